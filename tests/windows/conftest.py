from contextlib import ExitStack

import pytest

from driver.listening import Ear
from driver.playing import seat
from driver.program import Program, xdotool


@pytest.fixture
def launch(tmp_path):
    """Starts the game; the test fails if it logs a warning."""
    xdotool("mousemove", 1900, 1190)
    with ExitStack() as running:
        yield lambda *options, **more: running.enter_context(Program(tmp_path, *options, **more))


@pytest.fixture
def duel(launch):
    """Ada, who rolls 16226, 44215 and 22121, against Ben."""
    program = launch(*seat("Ada", "Ben"), "--seed", 1)
    return program, program.window("Ada").await_focus(), program.window("Ben")


@pytest.fixture
def ear():
    with Ear() as listening:
        yield listening
