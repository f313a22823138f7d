import subprocess
import sys
from contextlib import ExitStack

import pytest

from driver.disk import SmallDisk
from driver.listening import Ear
from driver.phone import Phone
from driver.playing import seat
from driver.program import GAMES, TOP, Program, xdotool
from driver.waiting import until


@pytest.fixture
def launch(tmp_path, request):
    """Starts the game; the test fails if it logs a warning."""
    xdotool("mousemove", 1900, 1190)
    animated = request.node.get_closest_marker("animated") is not None
    with ExitStack() as running:
        yield lambda *options, **more: running.enter_context(
            Program(tmp_path, *options, animated=animated, **more)
        )


@pytest.fixture
def duel(launch):
    """Ada, who rolls 16226, 44215 and 22121, against Ben."""
    program = launch(*seat("Ada", "Ben"), "--seed", 1)
    return program, program.window("Ada").await_focus(), program.window("Ben")


@pytest.fixture
def disk(tmp_path):
    disk = SmallDisk((tmp_path / GAMES).parent)
    if not disk.mount():
        pytest.skip("mounting a tmpfs needs root")
    yield disk
    disk.unmount()


@pytest.fixture
def phone():
    """Starts a browser; the test fails if its page logs an error."""
    with ExitStack() as running:
        yield lambda kind=Phone, **how: running.enter_context(kind(**how))


@pytest.fixture
def portal(tmp_path):
    """Starts a stand-in for the desktop's portals, and gives a reader of its last line."""
    log = tmp_path / "portal.log"

    def start(behaviour="prints"):
        command = [sys.executable, TOP / "tests/driver/portal.py", behaviour, tmp_path / "out.pdf"]
        process = running.enter_context(subprocess.Popen(command, stdout=output))
        running.callback(process.terminate)
        until(log.read_text, "the portal")
        return lambda: log.read_text().splitlines()[-1]

    with log.open("w") as output, ExitStack() as running:
        yield start


@pytest.fixture
def ear():
    with Ear() as listening:
        yield listening
