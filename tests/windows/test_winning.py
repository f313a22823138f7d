import json
import re

import pytest

from driver.playing import (
    close_dialog,
    focus_on,
    leave_the_last_turn_open,
    open_history,
    open_the_whole_review,
    roll,
    seat,
    start_time,
    take,
)
from driver.program import GAMES, keys, prefer
from driver.waiting import until


@pytest.fixture
def last_turn(launch, tmp_path):
    def start(**preferences):
        prefer(tmp_path, **preferences)
        leave_the_last_turn_open(tmp_path)
        program = launch()
        return program, program.window("Ben").await_focus()

    return start


def open_review(window):
    until(lambda: window.find("Review", "button").has("sensitive"))
    window.bring_up().perform("win.review")
    window.find("Worth a Second Look")


def roll_on_and_win(ben):
    keys("1")
    until(lambda: ben.kept() == [1, 2, 3, 5])
    roll(ben)
    take(ben, "Chance")


def test_the_hint_rolls_on_rather_than_lose_by_a_point_and_prices_the_kept_dice(last_turn, ear):
    _, ben = last_turn()
    keys("h")
    ben.find("Keep 4, 5, 5, 6$")
    ben.find(
        "You need 26 more points to win. You win 25% of the time, but only 6% if you keep 4, 5, 5.$"
    )
    keys("4")
    ben.find(".* You win 25% of the time, and never if you keep 4, 4, 5, 5.$")
    ear.await_saying(r"Your choice \(4, 4, 5, 5\): cannot win$")
    ben.find("Keep These", "button").activate()
    ear.await_saying(r"Your choice \(4, 5, 5, 6\): the best move")
    ben.find(".* and never if you take 24 in Chance.$")


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "perfect"])
def test_no_computer_takes_the_certain_loss(launch, tmp_path, level):
    prefer(tmp_path, pace="'instant'")
    leave_the_last_turn_open(tmp_path, computer=level)
    program = launch()
    program.window("Ada").find("Review", "button")
    until(lambda: "score" in program.saved()["moves"][-1])
    *_, before, last_roll, _ = program.saved()["moves"]
    assert before["roll"] == "65445" and "roll" in last_roll
    if level == "perfect":
        assert sorted(last_roll["roll"]) == list("45566")
        program.window("Ada").find("Ben wins")


def test_rolling_on_is_no_mistake_for_the_coach_or_the_review(last_turn):
    program, ben = last_turn(coach="true")
    roll_on_and_win(ben)
    open_review(ben)
    open_the_whole_review(ben)
    ben.find("Chance to Win. Ada: 50%, ", "image")
    ben.find(
        "The game turned for good in round 13, when Ben took 26 in Chance. "
        r"Ben’s chance to win went from \d+% to 100%"
    )
    assert ben.find("Playing to win", "list item").description.startswith("−")
    focus_on(ben, "Round 13")
    keys("Return")
    ben.find(r"Round 13, roll 2. .*Played: Keep 4, 5, 5, 6. Best move")
    assert ben.lacks(".* was better") and program.saved()["hints"] == []


def test_mistakes_are_ranked_by_the_chance_they_cost_and_show_the_sheet(last_turn):
    _, ben = last_turn(coach="true")
    take(ben, "Chance")
    ben.find("Ben: “Keep 4, 5, 5, 6” was better")
    ben.find("You win 25% of the time, and never if you take 24 in Chance")
    open_review(ben)
    first, second, third = ben.matching(r"Round \d+, roll \d\. ", "list item")
    assert re.match("Round 13, roll 1.* fell from 62% to 18%. Points lost: 4.3", first.name)
    assert re.match("Round 12, roll 3.* fell from 98% to 60%. Points lost: 8.5", second.name)
    assert third.name.startswith("Round 13, roll 2")
    assert third.name.endswith("The chance to win fell from 25% to 0%")
    focus_on(ben, "Round 13, roll 2")
    keys("Return")
    ben.find(".* 0%. Open: Chance. Filled: Aces .* Ada, 245 points. Ben, 220 points$")
    open_the_whole_review(ben)
    for name in ("Ada", "Ben"):
        figure, accurate, choices = map(
            int, re.findall(r"\d+", ben.find(f"{name}$", "list item").description)
        )
        assert 0 < accurate < choices and abs(figure - 100 * accurate / choices) <= 0.5
    ben.find("Points$", "button").activate()
    ben.find("How the Game Went. Ada: 255, .*, 245. Ben: 255, .*, 244$")


def test_the_statistics_count_the_accuracy_as_the_review_does(last_turn, tmp_path):
    program, ben = last_turn()
    roll_on_and_win(ben)
    open_review(ben)
    open_the_whole_review(ben)
    accuracy = ben.find("Ben$", "list item").description.partition(".")[0]
    ben.find("", "dialog").find("Close", "button").activate()
    until(lambda: ben.lacks("", "dialog"))
    game = program.saved()
    for number in range(2):
        again = game | {"started": start_time(number)}
        (tmp_path / GAMES / f"{number}.json").write_text(json.dumps(again))
    history = open_history(program, "Ben")
    keys("alt+s")
    history.click(history.find("Player$", "combo box"))
    history.choose(1)
    history.find("Accuracy$", "button").activate()
    history.find(f"Accuracy over Time. Newest first: {accuracy}, ")


def test_the_standings_show_the_chances_only_if_asked(launch):
    def chances():
        chips = (ada.find(f"{name}, \\d+ point", "button") for name in ("Ada", "Ben"))
        return [chip.description.partition("Chance to win: ")[2] for chip in chips]

    def switch():
        keys("ctrl+comma")
        ada.click(ada.find("Show chances to win"))
        close_dialog(ada)

    program = launch(*seat("Ada", "Ben"), "--rules", "official", "--seed", 356410)
    ada = program.window("Ada").await_focus()
    assert chances() == ["", ""]
    switch()
    until(lambda: chances() == ["50%", "50%"])
    roll(ada)
    take(ada, "Yahtzee")
    until(lambda: chances() == ["76%", "24%"])
    program.window("Ben").await_focus()
    keys("ctrl+z")
    take(ada.await_focus(), "Large Straight")
    until(lambda: chances()[0] < "50%")
    program.window("Ben").await_focus()
    keys("ctrl+z")
    until(lambda: chances() == ["76%", "24%"])
    ada.await_focus()
    switch()
    until(lambda: chances() == ["", ""])
    assert program.saved()["hints"] == []
