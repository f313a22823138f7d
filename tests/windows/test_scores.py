"""Which scores are marked, and whose they are."""

import json
import re

import pytest

from driver.late_games import leave_only_chance_open, quick_record, skip_to_the_last_round
from driver.locales import speaking
from driver.playing import (
    await_sheets,
    close_dialog,
    leave_a_game_open,
    open_history,
    quick_game,
    quick_turn,
    roll,
    seat,
    stock_history,
    take,
)
from driver.program import GAMES, keys, prefer
from driver.waiting import until


def high_scores(program):
    keys("ctrl+h")
    history = program.window("History").await_focus()
    keys("alt+s")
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
        window.find("Worth a Second Look")
        close_dialog(window)
        if window is not ada:
            keys("ctrl+w")
            ada.await_focus()
    details = high_scores(program).find("Ada", "list item").description
    assert ("With hints" in details) == marked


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


def test_copies_of_a_game_count_once_and_go_when_it_is_deleted(launch, tmp_path):
    game = quick_record("Ada", "Ben")
    (tmp_path / GAMES).mkdir(parents=True)
    files = {
        "game": game,
        "game.sync-conflict-20261229-101010-ABCDEFG": game,
        "went-another-way": quick_record("Ada", "Ben", boxes=["chance"]),
    }
    for name, content in files.items():
        (tmp_path / GAMES / f"{name}.json").write_text(json.dumps(content))
    program = launch()
    history = open_history(program, "New Game")
    history.find(".*Copy, not counted", "label")
    assert len(history.matching("Delete Game", "button")) == 2
    keys("alt+s")
    assert history.find("Games", "list item").description == "1"
    assert len(program.game_files()) == 3
    keys("alt+g")
    history.find(".* wins!", "list item").find("Delete Game", "button").activate()
    history.find("Dismiss", "button").activate()
    until(lambda: [path.stem for path in program.game_files()] == ["went-another-way"])


def test_two_spellings_at_one_table_keep_their_names_in_a_rematch(launch, tmp_path):
    leave_only_chance_open(tmp_path, "ada", "Ada")
    program = launch()
    windows = [program.window(name) for name in ("ada (2)", "Ada")]
    quick_game(windows, ["Chance"])
    windows[0].find("Rematch", "button").activate()
    quick_turn(windows[1], "Aces")
    until(lambda: len(program.game_files()) == 2)
    rematch = json.loads(program.game_files()[0].read_text())
    assert [player["name"] for player in rematch["players"]] == ["Ada", "ada (2)"]


def test_the_last_box_is_scored_again_without_reading_the_history_again(launch, tmp_path):
    stock_history(tmp_path, "simple", times=20)
    leave_only_chance_open(tmp_path, "Ada")
    program = launch(env={"G_MESSAGES_DEBUG": "fivefold"})
    ada = program.window("Ada").await_focus()

    def files_read():
        return list(map(int, re.findall(r"(\d+) game files read", program.log.read_text())))

    roll(ada)
    until(lambda: files_read() == [21], files_read)
    for times in range(2, 5):
        take(ada, "Chance")
        until(lambda times=times: len(files_read()) == times, files_read)
        ada.perform("win.undo")
        until(lambda: ada.box("Chance").has("sensitive"))
    assert files_read() == [21, 1, 1, 1]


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
    history.find("Statistics", "page tab$").activate()
    history.find("High Scores")
    assert history.find("<b>&Ada$", "label")
