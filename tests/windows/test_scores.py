"""Which scores are marked, and whose they are."""

import json

import pytest

from driver.late_games import skip_to_the_last_round
from driver.locales import speaking
from driver.playing import (
    await_sheets,
    close_dialog,
    leave_a_game_open,
    open_history,
    quick_turn,
    seat,
    stock_history,
    take,
)
from driver.program import GAMES, keys, prefer
from driver.waiting import until


def high_scores(program):
    keys("ctrl+h")
    history = program.window("History").await_focus()
    keys("alt+b")
    history.find("Rules")
    return history


def rename(path, names, to=None):
    game = json.loads(path.read_text())
    for player, name in zip(game["players"], names, strict=True):
        player["name"] = name
    (to or path).write_text(json.dumps(game))


@pytest.mark.parametrize(
    "steps, marked",
    [
        (["review"], False),
        (["undo"], False),
        (["review", "undo"], True),
        (["review in the history", "undo"], True),
    ],
)
def test_a_last_turn_played_again_after_the_review_is_marked(launch, tmp_path, steps, marked):
    prefer(tmp_path, pace="'instant'")
    leave_a_game_open(tmp_path, rounds=12, hints=[])
    program = launch()
    ada = program.window("Ada").await_focus()
    last_box = ada.find(".*, open", "button").name.split(",")[0]
    quick_turn(ada, last_box)
    ada.find("Rematch", "button")
    for step in steps:
        if step == "undo":
            keys("ctrl+z")
            until(lambda: ada.box(last_box).has("sensitive"))
            take(ada, last_box)
            ada.find("Rematch", "button")
            continue
        window = ada
        if step == "review in the history":
            window = open_history(program, "Ada")
            window.click(window.find(".*Classic", "label"))
            await_sheets(window)
        window.find("Review", "button").activate()
        window.find("Every Turn")
        close_dialog(window)
        if window is not ada:
            keys("ctrl+w")
            ada.await_focus()
    details = high_scores(program).find("Ada", "list item").description
    assert details.endswith("With hints") == marked


def test_a_game_on_chosen_dice_is_marked_and_sets_no_record(launch):
    program = launch(*seat("Ada"), "--seed", 8)
    quick_turn(program.window("Ada"), "Aces")
    skip_to_the_last_round(program)
    program = launch()
    quick_turn(program.window("Ada").await_focus(), "Chance")
    history = high_scores(program)
    row = history.find("Ada", "list item")
    assert row.description.endswith("Chosen dice") and "–" in row.names()
    keys("alt+s")
    assert history.find("Best score", "list item").description == "–"
    keys("alt+g")
    assert history.find(r"Ada, \d", "list item").description.endswith("Chosen dice")


@pytest.mark.parametrize(
    "names, shown",
    [(["Player 1", "Spieler 1", ""], "Player 1"), (["Zoë", "ZOE\u0308 ", " zoë"], "(?i)Zoë")],
)
def test_one_person_under_several_spellings_has_one_record(launch, tmp_path, names, shown):
    stock_history(tmp_path, "official")
    original = tmp_path / GAMES / "official.json"
    for number, name in enumerate(names):
        rename(original, [name, "Computer"], to=original.with_name(f"{number}.json"))
    original.unlink()
    history = open_history(launch(), "New Game")
    keys("alt+s")
    assert history.find("Games", "list item").description == "3"
    assert history.find(shown + "$", "label")


def test_blank_names_are_shown_as_default_names_and_stored_as_they_were(launch, tmp_path):
    leave_a_game_open(tmp_path, rounds=3)
    rename(tmp_path / GAMES / "open.json", ["", " \u200b"])
    program = launch(env=speaking("de"))
    program.window("Spieler 1").await_focus().find("Computer, ", "button").activate()
    program.window("Computer · Mittel").await_focus()
    program.window("Spieler 1").bring_up()
    before = len(program.saved()["moves"])
    keys("r")
    until(lambda: len(program.saved()["moves"]) > before)
    assert [player["name"] for player in program.saved()["players"]] == ["", " \u200b"]


def test_a_name_among_the_best_scores_is_no_markup(launch, tmp_path):
    stock_history(tmp_path, "simple")
    game = tmp_path / GAMES / "simple.json"
    game.write_text(game.read_text().replace("Ada", "<b>&Ada"))
    history = open_history(launch(), "New Game")
    history.find("Best", "page tab$").activate()
    history.find("High Scores")
    assert history.find("<b>&Ada$", "label")
