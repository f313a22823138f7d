import json

import pytest

from driver.clock import Clock
from driver.late_games import quick_record
from driver.playing import await_sheets, open_history, roll, seat, stock_history
from driver.program import BOXES, GAMES, TOP, Window, keys, prefer
from driver.waiting import until

QUESTION = "What is the best move here"


def table(program):
    """Each position has new widgets."""
    window = program.window("Practice").await_focus()
    window.find(QUESTION)
    return Window(window.address)


def position(window):
    return window.dice(), window.total


def go_on(program, button="Next"):
    before = position(Window(program.window("Practice").address))
    program.window("Practice").find(button, "button").activate()
    until(lambda: position(table(program)) != before, "another position")
    return table(program)


def test_without_a_history_the_solver_finds_a_round_and_a_miss_comes_back(launch, ear):
    program = launch()
    program.window("New Game").await_focus()
    keys("alt+i")
    window = table(program)
    window.find("A position to learn from")
    ear.await_saying(QUESTION)
    missed = position(window)
    offers = window.matching(f"({'|'.join(BOXES)}), would score", "button")
    max(offers, key=lambda box: int(box.name.split()[-1])).activate()
    window.find(r"“Take \d+ in .*” costs about \d+ points in the long run")
    ear.await_saying(r"in the long run\. Hint: ")
    until(lambda: window.find("Next", "button").has("focused"))
    keys("d")
    ear.await_saying("^" + ", ".join(window.dice()))
    assert position(window) == missed
    window.find("1 of 5$")
    skipped = [position(go_on(program, button)) for button in ("Next", "Skip", "Skip", "Skip")]
    window = table(program)
    window.find("5 of 5$")
    window.find("Skip", "button").activate()
    ear.await_saying("0 of 5 right")
    until(lambda: program.window("Practice").find("Another Round", "button").has("focused"))
    keys("Return")
    assert position(table(program)) == missed
    assert position(go_on(program, "Skip")) not in skipped and program.game_files() == []


def test_a_topic_is_chosen_by_keyboard_even_if_the_rules_lack_it(launch):
    program = launch()
    program.window("New Game").await_focus()
    keys("alt+i")
    assert table(program).lacks(".* of 63")
    keys("alt+t")
    program.window("Practice").choose(1)
    program.window("Practice").find("The bonus$")
    table(program).find(".* of 63")


def test_own_mistakes_come_costliest_first_until_they_are_mastered(launch, tmp_path):
    stock_history(tmp_path, "official")
    prefer(tmp_path, players="[('ada', 'person')]")
    clock = Clock(tmp_path, "2026-12-25 12:00")
    program = launch(env=clock.env())

    def first_on(day):
        clock.set(f"2026-12-{day} 12:00")
        program.window("New Game").bring_up().find("Practice", "button").activate()
        window = table(program)
        window.find("From your game of 12/25/26")
        return window

    def answer(window, box, verdict):
        window.box(box).activate()
        window.find(verdict)
        keys("ctrl+w")
        until(lambda: "Practice" not in program.titles())

    window = first_on(25)
    costliest = position(window)
    assert costliest == ("11132", 64)
    answer(window, "3 of a Kind", "“Take 8 in 3 of a Kind” costs about 13 points")
    answer(first_on(25), "Aces", "Right! “Take 3 in Aces” is the best move")
    assert position(first_on(25)) != costliest
    keys("ctrl+w")
    until(lambda: "Practice" not in program.titles())
    answer(first_on(26), "Aces", "Right! “Take 3 in Aces”")
    assert position(first_on(27)) != costliest


def test_the_first_position_waits_for_no_rules_but_its_own(launch, tmp_path):
    (tmp_path / GAMES).mkdir(parents=True)
    for bonus in range(1, 31):
        rules = {"base": "simple", "upper_bonus": [{"from": 63, "points": bonus}]}
        game = quick_record("Ada", format=2, rules=rules, seed=bonus)
        (tmp_path / GAMES / f"{bonus}.json").write_text(json.dumps(game))
    prefer(tmp_path, players="[('Ada', 'person')]")
    program = launch(env={"G_MESSAGES_DEBUG": "fivefold"})
    program.window("New Game").find("Practice", "button").activate()
    table(program).find("From your game of")
    assert program.log.read_text().count("games reviewed") == 1


def test_try_again_sets_up_the_mistake_and_leaves_the_game_in_play_alone(launch, tmp_path):
    stock_history(tmp_path, "official")
    program = launch(*seat("Cy", "Di"), "--seed", 1)
    cy = program.window("Cy").await_focus()
    roll(cy)
    until(lambda: len(program.game_files()) == 2)
    before = [path.read_text() for path in program.game_files()]
    history = open_history(program, "Cy")
    history.click(history.find("Classic", "label"))
    await_sheets(history)
    history.click(history.find("Review", "button"))
    history.click(history.find("Round 4, roll 3$"))
    history.find("Try Again", "button").activate()
    assert history.lacks("Best: ")
    window = table(program)
    assert (window.dice(), window.total) == ("11132", 64)
    window.find("Computer, 51 points", "button").activate()
    window.find("Computer, Total: 51")
    window.box("Aces").activate()
    window.find("Right! ")
    keys("ctrl+z", "Return")
    until(lambda: "Practice" not in program.titles())
    assert [path.read_text() for path in program.game_files()] == before
    assert cy.dice() == "16226" and not (program.games.parent / "practice.json").exists()


def test_a_keep_is_chosen_by_keyboard_and_judged_by_the_chance_to_win(launch, tmp_path):
    (tmp_path / GAMES).mkdir(parents=True)
    game = json.loads((TOP / "tests/data/last-turn.json").read_text())
    game["moves"].append({"kept": game["kept"], "score": "chance"})
    (tmp_path / GAMES / "lost.json").write_text(json.dumps(game | {"kept": []}))
    prefer(tmp_path, players="[('Ben', 'person')]")
    program = launch()
    program.window("New Game").find("Practice", "button").activate()
    window = table(program)
    assert window.dice() == "55465"
    keys("1", "2", "3", "r")
    window.find("“Keep 4, 5, 5” wins 18% of the time, and the best move 62%")
    window.find("Keep 5, 5, 5, 6$")
    assert window.dice() == "55465"


@pytest.mark.parametrize(
    ("text", "cause"), [('{"format": 1, "entr', "cut short"), ('{"format": 9}', "newer version")]
)
def test_a_damaged_record_is_named_and_kept_and_practice_goes_on(launch, tmp_path, text, cause):
    record = (tmp_path / GAMES).with_name("practice.json")
    record.parent.mkdir(parents=True)
    record.write_text(text)
    program = launch()
    program.window("New Game").find("Practice", "button").activate()
    window = table(program)
    window.find(f"Your progress is not being saved. “practice.json” cannot .*{cause}")
    window.find(".*, would score", "button").activate()
    go_on(program)
    program.stop()
    assert record.read_text() == text
