"""How many windows there are, where they stand and how large."""

import json
import subprocess

import pytest

from driver.playing import close_dialog, quick_turn, roll, seat
from driver.program import GAMES, keys, prefer, xdotool
from driver.tour import act
from driver.waiting import pause, until

FOUR = ["Ada", "Ben", "Cy", "Di"]


def state(window):
    return subprocess.check_output(["xprop", "-id", window.xid, "_NET_WM_STATE"], text=True)


def maximize(window):
    xdotool("mousemove", "--window", window.xid, 130, 28, "click", "--repeat", 2, "--delay", 60, 1)


def full_screen(_):
    keys("F11")


def test_all_windows_take_one_size_which_is_remembered(duel, launch):
    program, ada, ben = duel
    roll(ada)
    ada.resize(900, 700)
    until(lambda: ben.size() == (900, 700), ben.size)
    program.launch_again(*seat("Cy"))
    assert program.window("Cy").await_focus().size() == (900, 700)
    program.stop()
    assert launch(*seat("Di")).window("Di").await_focus().size() == (900, 700)


@pytest.mark.parametrize("enlarge, mark", [(maximize, "MAXIMIZED"), (full_screen, "FULLSCREEN")])
def test_the_next_window_takes_the_place_of_a_large_one(duel, launch, enlarge, mark):
    program, ada, ben = duel
    enlarge(ada)
    until(lambda: mark in state(ben) and ben.size() == ada.size() == (1920, 1200))
    ada.await_focus()
    # The size is there before the layout is, which then hands the focus back.
    until(lambda: ada.find("Ben, Aces, open").bounds.width and ada.roll.has("focused"))
    roll(ada)
    keys("Down")
    until(lambda: ada.box("Aces").has("focused"))
    keys("Return")
    assert ben.await_focus().find("Ada, Aces, scored 1")
    program.stop()

    again = launch()
    ada, ben = again.window("Ada"), again.window("Ben").await_focus()
    until(lambda: mark in state(ada) and mark in state(ben))
    enlarge(ben)
    until(lambda: ada.size() == ben.size() == (400, 660), lambda: (ada.size(), ben.size()))


def test_windows_stand_in_the_same_order_whoever_is_to_move(launch):
    def places(program, to_move):
        program.window(to_move).await_focus()
        assert program.titles() == FOUR
        return [program.window(name).position() for name in FOUR]

    program = launch(*seat(*FOUR))
    at_first = places(program, "Ada")
    assert len(set(at_first)) == 4
    for name in FOUR[:2]:
        quick_turn(program.window(name), "Chance")
    program.stop()
    assert places(launch(), "Cy") == at_first


def test_closing_one_of_several_windows_says_that_the_game_is_kept(duel, tmp_path):
    program, ada, ben = duel
    roll(ada)
    ben.bring_up()
    keys("ctrl+w")
    assert ben.find("Pause the Game").find(".*The game is kept")
    close_dialog(ben)
    assert program.titles() == ["Ada", "Ben"]
    keys("ctrl+w")
    ben.find("Pause Game", "button").activate()
    assert program.process.wait(20) == 0
    assert len(json.loads(next((tmp_path / GAMES).iterdir()).read_text())["moves"]) == 1


@pytest.mark.parametrize("size", [(400, 660), (1000, 700)])
def test_one_window_turns_to_whoever_is_to_move(launch, tmp_path, size):
    prefer(tmp_path, one_window="true", window_size=str(size), pace="'instant'")
    program = launch(*seat("Ada", "Ben"), "--computer", "easy", "--seed", 1)
    window = program.window("Ada").await_focus()
    blue = window.color_at(20, 100)
    keys("r", "Down", "Return")
    until(lambda: window.name == "Ben")
    assert (program.titles(), window.box("Aces").name, window.total) == (["Ben"], "Aces, open", 0)
    until(lambda: window.color_at(20, 100)[1] > window.color_at(20, 100)[2])
    assert blue[2] > blue[1]
    keys("ctrl+z")
    until(lambda: window.name == "Ada" and window.box("Aces").name == "Aces, would score 1")
    keys("Down", "Return", "r", "Down", "Down", "Return")
    window.find("Round 2 of 13 · Your turn")
    assert (window.name, window.box("Aces").name) == ("Ada", "Aces, scored 1")
    window.click(window.find(r"Ben, \d+ point", "button"))
    assert window.find("Remove Ben", "button") and program.titles() == ["Ada"]


def test_a_window_that_closes_with_a_tooltip_leaves_no_action_behind(duel):
    program, ada, ben = duel
    roll(ada)
    ada.point_at(ada.find("Main Menu", "button"))
    pause(1)
    xdotool("mousemove", 0, 0)
    ben.bring_up()
    act("one-window")
    until(lambda: program.titles() == ["Ada"], program.titles)
    program.window("Ada").await_focus()
    keys("1", "r", "Down", "Return")
    until(lambda: program.titles() == ["Ben"], program.titles)
    assert "CRITICAL" not in program.log.read_text()


def test_one_window_is_switched_during_a_game(duel):
    program, ada, ben = duel
    roll(ada)
    ben.bring_up()
    keys("ctrl+comma")
    ben.click(ben.find("One window for everybody"))
    until(lambda: program.titles() == ["Ada"], program.titles)
    only = program.window("Ada").await_focus()
    close_dialog(only)
    assert only.dice() == "16226"
    act("one-window")
    until(lambda: program.titles() == ["Ada", "Ben"], program.titles)
    only.await_focus()
    keys("Down", "Return")
    assert program.window("Ben").await_focus().roll.has("sensitive")
