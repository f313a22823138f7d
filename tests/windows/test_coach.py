import json
import re
import subprocess

import pytest

from driver.late_games import skip_to_the_last_round
from driver.listening import await_earlier_input
from driver.playing import (
    THREE_SIXES,
    await_sheets,
    open_history,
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
    ada.find("Likely to end in Sixes 66%, 3 of a Kind 17%, Yahtzee 9%")
    ada.find("(?s).*Take 25 in Full House: costs 11.2 points")
    marked = [number for number in range(1, 6) if "hint" in ada.die(number).description]
    assert (ada.dice(), marked, ada.kept()) == ("11666", [3, 4, 5], [])

    ada.click(ada.find("Keep These", "button"))
    until(lambda: ada.kept() == [3, 4, 5])
    roll(ada)
    assert ada.lacks("Keep 6") and ada.total == 0
    until(lambda: program.saved()["hints"] == [{"player": 1, "round": 1}])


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
    remark = ada.find("Better for Ada: Keep 6, 6, 6")
    until(lambda: 0 < remark.bounds.y + remark.bounds.height < ada.die(1).bounds.y)
    keys("Escape")
    until(lambda: ada.lacks("Better for"))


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
    keys("alt+b")
    assert history.find("Ada", "list item").description.endswith("With hints")


def test_a_hint_that_is_overtaken_by_a_roll_is_dropped(launch, tmp_path):
    prefer(tmp_path, coach="true")
    program = launch(*seat("Ada"), "--rules", "colors", "--seed", 1)
    ada = program.window("Ada").await_focus()
    keys("r", "h", "r")
    until(lambda: ada.dice() == "44215")
    # The coach waits for the same solver as the hint did.
    ada.find("Better for")
    await_earlier_input()
    assert ada.lacks("Likely|Leaves|Working")


def test_the_coach_is_silent_until_it_is_turned_on(sixes, tmp_path):
    prefer(tmp_path, pace="'instant'")
    program, ada = sixes("--computer", "perfect")
    roll(ada)
    take(ada, "Full House")
    await_the_computer_s_score(program)
    assert ada.lacks("Better for") and program.saved()["hints"] == []
    keys("ctrl+z", "ctrl+comma")
    ada.click(ada.find("Coach"))
    keys("Escape")
    until(lambda: ada.lacks("Preferences"))
    take(ada, "Full House")
    ada.find("Better for Ada: Keep 6, 6, 6, worth 11.2 points more")
    until(lambda: program.saved()["hints"])


def test_the_coach_lets_a_good_move_pass(sixes, tmp_path):
    prefer(tmp_path, coach="true", pace="'instant'")
    program, ada = sixes("--computer", "perfect")
    keys("r", "3", "4", "5", "r", "r")
    until(lambda: ada.box("Sixes").name.endswith("24") and not ada.roll.has("sensitive"))
    take(ada, "Sixes")
    await_the_computer_s_score(program)
    assert ada.lacks("Better for") and program.saved()["hints"] == []


def test_the_history_reviews_every_player_as_the_command_line_does(launch, tmp_path):
    stock_history(tmp_path, "official", times=3)
    program = launch()
    review = [BINARY.with_name("fivefold-cli"), "review", "--json", program.game_files()[0]]
    ada, computer = json.loads(subprocess.check_output(review))["players"]
    history = open_history(program, "New Game")
    keys("alt+s")
    charted = history.find("Points Lost over Time. Newest first: ").name.split()[-1]
    keys("alt+g")
    history.click(history.find("Classic", "label"))
    await_sheets(history)
    history.click(history.find("Review", "button"))
    luck = round(ada["luck"] - computer["luck"])
    answer = history.find(f"Ada beat Computer by luck. The dice favored Ada by {luck} points")
    until(lambda: answer.has("focused"))
    history.find("Points$", "button").activate()
    history.find("How the Game Went. Ada: 255, .*, 265. Computer: 255, .*, 159$")
    lost, spent = (
        float(re.match(r"−(\d+\.\d)", history.find(line, "list item").description)[1])
        for line in ("Points lost", "Playing to win")
    )
    assert abs(lost + spent - ada["lost"]) <= 0.1 and abs(lost - int(charted)) <= 0.55
    history.find(r"Round \d+, roll \d. [\d, ]+. Played: .*. Best: .*. Points lost: ")

    keys("Tab", "space")
    history.choose(1)
    assert history.find("Computer lost to Ada by bad luck")
