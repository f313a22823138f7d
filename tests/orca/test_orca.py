"""A turn with the real screen reader. `build-aux/test --orca` finds one first."""

import os
import re
import subprocess

import pytest

from driver.playing import seat
from driver.program import Program, environment, keys
from driver.waiting import until

SPOKEN = re.compile(r"SPEECH OUTPUT: '(.*)' ?\{")
# Orca would write its log only in blocks, and talk to whichever speech server it finds.
CUSTOMIZATIONS = """
import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.speechServerFactory = None
orca.settings.speechFactoryModules = []
"""


class Orca:
    def __init__(self, log):
        self.log = log
        self.heard = 0

    def unheard(self):
        return SPOKEN.findall(self.log.read_text())[self.heard :]

    def speech_until(self, last):
        """All that Orca says, up to the first utterance that has `last`."""
        index = until(
            lambda: [index for index, said in enumerate(self.unheard()) if last in said],
            lambda: f"Orca to say {last!r} after {self.unheard()}",
        )[0]
        speech = self.unheard()[: index + 1]
        self.heard += len(speech)
        return speech


def in_its_root(command, home):
    """Runs `command` in a newer Debian, if the system's Orca is too old."""
    if not (root := os.environ.get("FIVEFOLD_ORCA_ROOT")):
        return command
    mounts = ["--ro-bind", root, "/", "--dev", "/dev", "--proc", "/proc", "--bind", "/tmp", "/tmp"]
    return ["bwrap", *mounts, "--unshare-pid", "--die-with-parent", "--chdir", home, *command]


@pytest.fixture
def orca(tmp_path):
    home = tmp_path / "orca"
    (home / ".local/share/orca").mkdir(parents=True)
    (home / ".local/share/orca/orca-customizations.py").write_text(CUSTOMIZATIONS)
    log = home / "log"
    log.touch()
    command = in_its_root(["/usr/bin/orca", f"--debug-file={log}"], home)
    with subprocess.Popen(command, env=environment(home, PATH="/usr/bin")) as process:
        try:
            reader = Orca(log)
            reader.speech_until("Screen reader on")
            yield reader
        finally:
            process.kill()


def test_a_turn_is_played_by_what_orca_says(orca, tmp_path):
    with Program(tmp_path, *seat("Ada", "Ben"), "--seed", 1, animated=True) as program:
        program.window("Ada").await_focus()
        speech = orca.speech_until("Round 1 of 13. Ada’s turn")
        assert any("Roll 5 Dice" in said for said in speech), speech
        for key, expected in [
            ("r", "1, 6, 2, 2, 6. 2 rolls left"),
            ("2", "Keeping 6"),
            ("5", "Keeping 6, 6"),
            ("r", "4, 6, 2, 1, 6. 1 roll left"),
            ("Down", "Aces, would score 1"),
            ("Return", "Ada scores 1 in Aces. Total: 1. Ben’s turn"),
            ("s", "Ada, 1 point. Ben, 0 points. Round 1 of 13"),
        ]:
            keys(key)
            speech += orca.speech_until(expected)
    print(*speech, sep="\n")
    assert [said for said in speech if "_" in said] == []
    for news in ("2 rolls left", "1 roll left", "Ada scores"):
        assert sum(news in said for said in speech) == 1, speech


def test_scores_around_computers_are_said_once_and_nothing_cuts_them_short(orca, tmp_path):
    computers = ["--computer", "hard", "--computer", "easy"]
    with Program(tmp_path, *seat("Ada"), *computers, "--seed", 1, animated=True) as program:
        program.window("Ada").await_focus()
        orca.speech_until("Ada’s turn")
        keys("r", "Down", "Return")
        *before, news = orca.speech_until("Round 2 of 13. Ada’s turn")
    assert [said for said in before if " scores " in said] == []
    assert "Roll 5 Dice" in before[-1]
    assert re.findall(r"(\w+) scores", news) == ["Ada", "Hard", "Easy"]
