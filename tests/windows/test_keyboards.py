"""Every game key on every layout. Keys are sent by their codes, as a keyboard does."""

import subprocess

import pytest

from driver.listening import await_earlier_input
from driver.playing import seat, take
from driver.program import keys, xdotool
from driver.waiting import until

CONTROL = 37
DIGIT_ROW = [10, 11, 12, 13, 14]
KEYPAD = [87, 88, 89, 83, 84]
US = {"r": 27, "h": 43, "d": 40, "z": 52, "n": 57, ",": 59}


def use_layout(*options):
    subprocess.run(["setxkbmap", "-variant", "", *options], check=True)


@pytest.fixture(autouse=True)
def back_to_us():
    # X takes the layout of whichever keyboard types first, and xdotool has one of its own.
    keys("shift")
    yield
    use_layout("us")


def press(*codes, control=False):
    for code in codes:
        xdotool(*["keydown", CONTROL] * control, "key", code, *["keyup", CONTROL] * control)


@pytest.mark.parametrize(
    "layout, moved",
    [
        ("fr", {"z": 25, ",": 58}),
        ("cz", {"z": 29}),
        ("lt", {}),
        ("us(dvorak)", {"r": 32, "h": 44, "d": 43, "z": 61, "n": 46, ",": 25}),
        ("ru", {}),
        ("ru,us", {}),
        ("ara", {}),
        ("th", {}),
    ],
)
def test_the_game_s_keys_work(ear, launch, layout, moved):
    use_layout(layout)
    codes = US | moved
    program = launch(*seat("Ada"), "--seed", 1)
    ada = program.window("Ada").await_focus()
    press(codes["r"], *DIGIT_ROW[:2])
    until(lambda: (ada.dice(), ada.kept()) == ("16226", [1, 2]), ada.kept)
    press(*KEYPAD)
    until(lambda: ada.kept() == [3, 4, 5], ada.kept)
    press(*DIGIT_ROW[2:])
    until(lambda: ada.kept() == [], ada.kept)
    ear.all()
    press(codes["d"])
    assert "1, 6, 2, 2, 6" in ear.next()
    press(codes["h"])
    ada.find("Keep These")
    take(ada, "Aces")
    press(codes["z"], control=True)
    until(lambda: ada.dice() == "16226", "Undo")
    press(codes["n"], control=True)
    setup = program.window("New Game").await_focus()
    # This window has no Undo.
    press(codes["z"], codes[","], control=True)
    setup.find("Preferences", "dialog")


def test_a_held_keypad_key_keeps_its_die_once(ear, duel):
    _, ada, _ = duel
    keys("r")
    ear.all()
    xdotool("keydown", KEYPAD[0], "sleep", 1.2, "keyup", KEYPAD[0])
    assert len(ear.all()) == 1
    await_earlier_input()
    assert ada.kept() == [1]
