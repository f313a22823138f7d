import pytest

from driver.playing import seat
from driver.program import Program
from driver.waiting import pause, until
from driver.wayland import Mutter


@pytest.fixture(scope="module")
def mutter(tmp_path_factory):
    with Mutter(tmp_path_factory.mktemp("mutter")) as compositor:
        yield compositor


def await_focus(program, name):
    def active():
        return [window.name for window in program.windows() if window.has("active")]

    until(lambda: active() == [name], lambda: f"focus on {name}, not {active()}")


@pytest.mark.parametrize("names", [["Ada", "Ben"], list("ABCDEFGH")])
def test_the_focus_starts_with_the_first_player_and_follows_the_turn(mutter, tmp_path, names):
    with Program(tmp_path, *seat(*names), env=mutter.client, animated=True) as program:
        await_focus(program, names[0])
        pause(1)
        for name in names * 2:
            await_focus(program, name)
            mutter.keys("r", "Down", "Return")
        for name in names:
            assert program.window(name).find("Twos, scored")


def test_a_game_from_the_new_game_window_starts_in_focus(mutter, tmp_path):
    with Program(tmp_path, env=mutter.client, animated=True) as program:
        await_focus(program, "New Game")
        mutter.keys("Return")
        await_focus(program, "Player 1")
        pause(1)
        mutter.keys("r")
        assert program.window("Player 1").find("Die 1, shows")
