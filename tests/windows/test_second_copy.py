"""Something else changes the file of the game in play."""

import json
import subprocess

import pytest

from driver.playing import quick_game, quick_turn, roll, seat
from driver.program import BINARY, BOXES
from driver.waiting import until

NEWS = "This game’s file was changed elsewhere. Both versions are kept"


@pytest.fixture
def begun(launch):
    program = launch(*seat("Ada"))
    ada = program.window("Ada").await_focus()
    quick_turn(ada, "Aces")
    until(lambda: len(program.saved()["moves"]) == 2)
    return program, ada, program.game_files()[0]


def moves(path):
    return len(json.loads(path.read_text())["moves"])


def test_both_survive_when_another_login_finishes_the_game(begun, launch):
    program, ada, path = begun
    # On a bus of its own it is a second copy, and not a second launch.
    ask = "gdbus call -e -d org.a11y.Bus -o /org/a11y/bus -m org.a11y.Bus.GetAddress".split()
    reader_bus = subprocess.check_output(ask, text=True).split("'")[1]
    with subprocess.Popen(
        ["dbus-daemon", "--session", "--nofork", "--print-address"],
        stdout=subprocess.PIPE,
        text=True,
    ) as bus:
        try:
            env = {"DBUS_SESSION_BUS_ADDRESS": bus.stdout.readline().strip()}
            other = launch(command=[BINARY], env=env | {"AT_SPI_BUS_ADDRESS": reader_bus})
            quick_game([other.window("Ada")], BOXES[1:])
            other.stop()
        finally:
            bus.terminate()
    ada.bring_up()
    roll(ada)
    ada.find(NEWS)
    program.stop()
    assert moves(path) == 26 and sorted(map(moves, program.game_files())) == [3, 26]
    launch().window("Ada").find("Round 2 of 13")


@pytest.mark.parametrize("content", ['{"format": 2}', '{"format": 1, "rul'], ids=["newer", "cut"])
def test_both_survive_when_the_file_cannot_be_read_any_more(begun, content):
    program, ada, path = begun
    path.write_text(content)
    roll(ada)
    ada.find(NEWS)
    program.stop()
    (own,) = set(program.game_files()) - {path}
    assert (path.read_text(), moves(own)) == (content, 3)
