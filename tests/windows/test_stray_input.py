"""One gesture makes one move."""

import signal
import time

import pytest

from driver.listening import await_earlier_input
from driver.playing import roll
from driver.program import BOXES, keys, xdotool
from driver.tour import ask_who_plays_daily
from driver.waiting import pause, until

pytestmark = pytest.mark.animated


def scored(window):
    return [box for box in BOXES if ", scored" in window.box(box).name]


@pytest.mark.parametrize("under_the_pointer", ["roll", "box", "standings"])
def test_a_double_click_on_a_box_does_nothing_to_the_next_player(duel, under_the_pointer):
    _, ada, ben = duel
    roll(ada)
    beneath = {"roll": ben.roll, "box": ben.box("Twos"), "standings": ben.find("Ada, 0")}
    top, below = ada.box("Twos").bounds, beneath[under_the_pointer].bounds
    xdotool("windowmove", ada.xid, 500, 400)
    xdotool("windowmove", ben.xid, 500 + top.x - below.x, 400 + top.y - below.y)
    pause(0.3)
    ada.click(ada.box("Twos"), times=2)
    pause(0.6)
    await_earlier_input()
    assert (scored(ada), scored(ben), ben.dice()) == (["Twos"], [], "-----")
    assert ben.has_focus()


def test_a_double_click_leaves_the_focus_with_the_next_player(duel):
    _, ada, ben = duel
    roll(ada)
    xdotool("windowmove", ada.xid, 0, 0, "windowmove", ben.xid, 600, 0)
    ada.click(ada.box("Twos"), times=2)
    pause(0.6)
    await_earlier_input()
    assert ben.has_focus()


def test_a_double_click_on_roll_spends_one_roll(duel):
    _, ada, _ = duel
    ada.click(ada.roll, times=2)
    pause(0.6)
    await_earlier_input()
    assert ada.dice() == "16226"
    ada.click(ada.roll)
    until(lambda: ada.dice() == "44215")


def test_a_double_click_spends_one_roll_however_late_the_game_gets_to_its_second_half(duel):
    program, ada, _ = duel
    ada.point_at(ada.roll)
    # From outside, so that the signal follows the first click at once.
    stop = ["exec", "--sync", "--args", 3, "kill", "-STOP", program.process.pid]
    xdotool("click", 1, *stop, "click", 1)
    pause(0.6)
    program.process.send_signal(signal.SIGCONT)
    await_earlier_input()
    assert ada.dice() == "16226"


def test_no_quick_click_is_dropped(duel):
    """Left to GTK, about one in a hundred is, when a frame is drawn between press and release."""
    _, ada, _ = duel
    roll(ada)
    ada.point_at(ada.die(1))
    for kept in [[1], []] * 8:
        xdotool(*["mousedown", 1, "sleep", 0.012, "mouseup", 1, "sleep", 0.02] * 15)
        await_earlier_input()
        assert ada.kept() == kept


def test_steady_clicking_goes_on_rolling(duel):
    _, ada, _ = duel
    ada.point_at(ada.roll)
    xdotool("click", "--repeat", 8, "--delay", 300, 1)
    until(lambda: ada.dice() == "22121", ada.dice)


@pytest.mark.parametrize("key", ["r", "Return", "space"])
def test_a_held_key_spends_one_roll(duel, key):
    _, ada, _ = duel
    xdotool("keydown", key, "sleep", 1.2, "keyup", key)
    await_earlier_input()
    assert ada.dice() == "16226"


def test_enter_held_on_a_box_does_not_roll_for_the_next_player(duel):
    _, ada, ben = duel
    keys("r", "Down")
    xdotool("keydown", "Return", "sleep", 1.2, "keyup", "Return")
    await_earlier_input()
    assert (scored(ada), ben.dice()) == (["Aces"], "-----")


def daily_window(program):
    until(lambda: program.front().matching("Daily Game · "))
    return program.front()


def test_enter_that_closes_a_window_does_not_cost_the_next_enter(duel):
    program, _, _ = duel
    ask_who_plays_daily(program)
    pressed = time.monotonic()
    # The release comes while no window has the keyboard, as between the old one and the new.
    xdotool("keydown", "Return", "windowfocus", 0, "keyup", "Return")
    window = daily_window(program)
    pause(pressed + 1.2 - time.monotonic())
    keys("Return")
    until(lambda: "-" not in window.dice())


def test_enter_held_while_its_window_closes_rolls_nothing(duel):
    program, _, _ = duel
    ask_who_plays_daily(program)
    xdotool("keydown", "Return", "sleep", 2, "keyup", "Return")
    await_earlier_input()
    assert daily_window(program).dice() == "-----"


def test_one_key_too_many_after_the_third_roll_scores_nothing(duel):
    _, ada, _ = duel
    keys("Return", "Return", "Return", "Return", "space", "r")
    pause(0.5)
    await_earlier_input()
    assert (ada.dice(), scored(ada)) == ("22121", [])


def test_only_the_primary_button_scores(duel):
    _, ada, _ = duel
    roll(ada)
    for button in (2, 3):
        ada.click(ada.box("Twos"), button=button)
        pause(0.3)
        keys("Escape")
    await_earlier_input()
    assert scored(ada) == []


@pytest.mark.parametrize(
    "key, title", [("ctrl+question", "Keyboard Shortcuts"), ("F1", "How to Play")]
)
def test_a_dialog_after_the_third_roll_leaves_the_game_as_it_was(duel, key, title):
    _, ada, _ = duel
    keys("r", "r", "r")
    until(lambda: ada.dice() == "22121")
    before = ada.names()
    keys(key)
    ada.find(title, "dialog")
    keys("r", "1", "Escape")
    until(lambda: ada.names() == before, ada.names)
    keys("r")
    await_earlier_input()
    assert ada.dice() == "22121" and not ada.roll.has("sensitive")
    keys("Down", "Return")
    until(lambda: scored(ada) == ["Aces"])
