import json
import re
import subprocess

import pytest

from driver.late_games import skip_to_the_last_round
from driver.listening import await_earlier_input
from driver.playing import (
    THREE_SIXES,
    await_sheets,
    close_dialog,
    focus_on,
    open_history,
    open_the_whole_review,
    quick_turn,
    roll,
    seat,
    stock_history,
    take,
)
from driver.program import BINARY, keys, prefer
from driver.waiting import until


@pytest.fixture
def sixes(launch):
    def start(*more):
        program = launch(*seat("Ada"), *more, "--rules", "free-joker", "--seed", THREE_SIXES)
        return program, program.window("Ada").await_focus()

    return start


def await_the_computer_s_score(program):
    """It needs the solver too, so by then the coach has had its say on the moves before."""
    until(lambda: sum("score" in move for move in program.saved()["moves"]) == 2)


def test_the_hint_keeps_three_sixes_over_a_full_house(sixes):
    program, ada = sixes()
    hint = ada.find("Hint$", "button")
    assert not hint.has("sensitive")
    roll(ada)
    ada.click(hint)
    ada.find("Keep 6, 6, 6$")
    ada.find(r".*Your chance of the bonus is 76%, but only 67% if you take 25 in Full House\.$")
    marked = [number for number in range(1, 6) if "hint" in ada.die(number).description]
    assert (ada.dice(), marked, ada.kept()) == ("11666", [3, 4, 5], [])

    ada.click(ada.find("Keep These", "button"))
    until(lambda: ada.kept() == [3, 4, 5])
    roll(ada)
    assert ada.lacks("Keep 6") and ada.total == 0
    until(lambda: program.saved()["hints"] == [{"player": 1, "round": 1}])


def test_the_reason_follows_the_kept_dice_and_its_figures_are_one_press_away(sixes, ear):
    _, ada = sixes()
    keys("r", "1", "2", "h")
    ada.find(".* if you keep 1, 1")
    ear.await_saying("Hint: Keep 6, 6, 6. .* if you keep 1, 1")
    keys("1", "2")
    ada.find(".* if you take 25 in Full House")
    ada.find("Show the Figures", "button").activate()
    dialog = ada.find("Why This Move", "dialog")
    dialog.find("Compared with “Take 25 in Full House”")
    assert dialog.find("Full House", "list item").description == "−2.4. 22.6 instead of 25.0"
    assert dialog.find("Final score", "list item").description == "+11.2. 265.1 instead of 253.9"
    dialog.find("Take 25 in Full House: costs 11.2 points")
    close_dialog(ada)
    keys("w")
    ada.find("Why This Move", "dialog")


@pytest.mark.parametrize("size", [(400, 660), (360, 660), (1366, 736)])
def test_a_hint_moves_nothing_and_escape_or_the_bulb_closes_it(sixes, size):
    def places():
        return [(node.bounds.y, node.bounds.height) for node in (ada.box("Fours"), ada.roll)]

    _, ada = sixes(*seat("Ben"))
    ada.resize(*size)
    roll(ada)
    before = places()
    for close in (lambda: keys("Escape"), lambda: ada.click(ada.find("Hint$", "button"))):
        keys("h")
        until(lambda: ada.find("Keep These").bounds.height > 0)
        assert places() == before
        close()
        until(lambda: ada.lacks("Keep 6") and "hint" not in ada.die(3).description)


def test_the_coach_covers_nothing_and_is_put_away(sixes, tmp_path):
    prefer(tmp_path, coach="true")
    _, ada = sixes(*seat("Ben"))
    keys("r", "1", "r")
    ada.find("Ada: “Keep 6, 6, 6” was better")
    reason = ada.find(".* if you keep 1\\.$")
    status = ada.find("Round 1 of 13 · Your turn")
    until(lambda: 0 < reason.bounds.y + reason.bounds.height <= status.bounds.y)
    assert status.bounds.y + status.bounds.height <= ada.die(1).bounds.y
    keys("Escape")
    until(lambda: ada.lacks(".* was better"))


def test_the_computer_waits_for_the_coach_and_its_roll_takes_the_card_away(sixes, tmp_path):
    prefer(tmp_path, coach="true", pace="'instant'")
    program, ada = sixes("--computer", "perfect")
    roll(ada)
    take(ada, "Yahtzee")
    ada.find("With 2 rolls left, there is no need to take a 0 yet")
    await_earlier_input()
    assert len(program.saved()["moves"]) == 2
    assert ada.lacks("Ada took 0")
    ada.click(ada.find("Go On", "button"))
    await_the_computer_s_score(program)
    assert ada.lacks(".* was better")


def test_a_hinted_box_is_scored_only_by_the_player_and_marks_the_high_score(sixes, launch):
    program, ada = sixes()
    keys("r", "3", "4", "5", "r", "r", "h")
    ada.find("Take 24 in Sixes")
    keys("Return", "space", "Return")
    await_earlier_input()
    assert ada.total == 0
    keys("Down", "Return")
    until(lambda: ada.box("Sixes").name == "Sixes, scored 24")
    skip_to_the_last_round(program)
    program = launch()
    quick_turn(program.window("Ada"), "Chance")
    history = open_history(program, "Ada")
    keys("alt+s")
    assert history.find("Ada", "list item").description.endswith("With hints")


def test_a_hint_that_is_overtaken_by_a_roll_is_dropped(launch, tmp_path):
    prefer(tmp_path, coach="true")
    program = launch(*seat("Ada"), "--rules", "colors", "--seed", 1)
    ada = program.window("Ada").await_focus()
    keys("r", "h", "r")
    until(lambda: ada.dice() == "44215")
    # The coach waits for the same solver as the hint did.
    ada.find(".* was better")
    await_earlier_input()
    assert ada.lacks("Keep These|Working")


def test_the_coach_is_silent_until_it_is_turned_on(sixes, tmp_path):
    prefer(tmp_path, pace="'instant'")
    program, ada = sixes("--computer", "perfect")
    roll(ada)
    take(ada, "Full House")
    await_the_computer_s_score(program)
    assert ada.lacks(".* was better") and program.saved()["hints"] == []
    keys("ctrl+z", "ctrl+comma")
    ada.click(ada.find("Coach"))
    keys("Escape")
    until(lambda: ada.lacks("Preferences"))
    take(ada, "Full House")
    ada.find("“Keep 6, 6, 6” was better")
    until(lambda: program.saved()["hints"])


def test_the_coach_lets_a_good_move_pass(sixes, tmp_path):
    prefer(tmp_path, coach="true", pace="'instant'")
    program, ada = sixes("--computer", "perfect")
    keys("r", "3", "4", "5", "r", "r")
    until(lambda: ada.box("Sixes").name.endswith("24") and not ada.roll.has("sensitive"))
    take(ada, "Sixes")
    await_the_computer_s_score(program)
    assert ada.lacks(".* was better") and program.saved()["hints"] == []


def test_the_history_reviews_every_player_as_the_command_line_does(launch, tmp_path):
    stock_history(tmp_path, "official", times=3)
    program = launch()
    review = [BINARY.with_name("fivefold-cli"), "review", "--json", program.game_files()[0]]
    ada, computer = json.loads(subprocess.check_output(review))["players"]
    history = open_history(program, "New Game")
    history.click(history.find("Classic", "label"))
    await_sheets(history)
    history.click(history.find("Review", "button"))
    luck = round(ada["luck"] - computer["luck"])
    answer = history.find(
        "You won, with the dice on your side. You finished 106 points ahead of Computer. "
        f"The dice favored you by {luck} points. Your choices brought {106 - luck} points more"
    )
    until(lambda: answer.has("focused"))
    history.find(r"Well played in round \d+: ", "list item")
    history.find("To learn: ", "list item")
    assert len(history.matching(r"Round \d+, roll \d. [\d, ]+. Played: ", "list item")) == 3
    assert history.lacks("Best: |How the Game Went")

    open_the_whole_review(history)
    history.find("Points$", "button").activate()
    history.find("How the Game Went. Ada: 255, .*, 265. Computer: 255, .*, 159$")
    for line, key in [("Points lost", "lost_by_mistakes"), ("Playing to win", "spent_to_win")]:
        shown = re.match(r"−(\d+\.\d)", history.find(line, "list item").description)[1]
        assert abs(float(shown) - ada[key]) <= 0.05
    keys("Escape")
    focus_on(history, "Player")
    keys("space")
    history.choose(1)
    history.find("Ada wins! Computer and Ada finished 106 points apart")
    assert history.lacks("Well played|To learn")


def test_a_moment_hides_its_answer_until_asked_and_the_lesson_leads_to_practice(launch, tmp_path):
    stock_history(tmp_path, "official")
    program = launch()
    history = open_history(program, "New Game")
    history.click(history.find("Classic", "label"))
    await_sheets(history)
    history.click(history.find("Review", "button"))
    focus_on(history, "Round 4, roll 3")
    keys("Return")
    focus_on(history, "Answer")
    assert history.lacks("Best: ")
    keys("Return")
    answer = history.find(
        "Best: Take 3 in Aces. It saves 3 of a Kind for later, when it should score"
    )
    until(lambda: answer.has("focused"))
    history.click(history.find("Figures", "button"))
    history.find("Compared with “Take 8 in 3 of a Kind”")
    keys("Escape")
    topic = history.find("To learn: ").name.removeprefix("To learn: ")
    history.find("Practice This", "button").activate()
    program.window("Practice").find(f"{topic}$")
