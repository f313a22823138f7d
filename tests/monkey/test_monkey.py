"""Random keys and clicks on every screen. `FIVEFOLD_MONKEY_SEED` gives another run.

gdb leaves a backtrace in `target/monkey/` at a GTK critical, a crash or a main loop that has stopped
answering. The game has no network and can write only to its own folders, whatever is clicked.
"""

import os
import random
import re
import signal
import subprocess
from contextlib import closing, contextmanager
from itertools import count, islice

import dbus
import pytest

from driver.guest import INVITE
from driver.playing import seat
from driver.program import APP_ID, APP_PATH, BINARY, TARGET, Program, keys, xdotool
from driver.tour import PARTS, a_lobby, act, on_phones, six_dice_on_a_phone, tour
from driver.waiting import until

SEED = os.environ.get("FIVEFOLD_MONKEY_SEED", "1")
BURSTS = 8
INPUTS_IN_A_BURST = 20
SECONDS_TO_ANSWER = 30
BACKTRACES = TARGET / "monkey"
WITH_A_BROWSER = on_phones, a_lobby, six_dice_on_a_phone
KEYS = [
    *["Tab"] * 12,
    *["shift+Tab", "Return", "space", "Down"] * 3,
    *"Up Left Right Home End Next BackSpace Delete Escape Menu F1 F10 r h p a".split(),
    *"0123456789",
    *[f"ctrl+{key}" for key in ("a", "z", "h", "n", "comma")],
]


def an_invitation(home, **how):
    """In place of the tour's parts with a browser, which could not reach the game."""
    with Program(home, *seat("Ada", "Ben"), *INVITE, **how) as program:
        program.window("Ada").await_focus()
        act("play-on-phones")
        program.front().find("", "dialog")
        yield "invitation", program.front()
    with Program(home, *INVITE, **how) as program:
        program.window("New Game").await_focus()
        act("play-on-phones")
        yield "lobby", program.front()


def confined_to(folder):
    command = [
        "bwrap",
        "--ro-bind",
        "/",
        "/",
        "--dev",
        "/dev",
        "--unshare-net",
        "--die-with-parent",
    ]
    for own in (folder, os.environ["XDG_RUNTIME_DIR"]):
        command += ["--bind", own, own]
    return [*command, BINARY]


def game_s_process():
    bus = ("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus")
    return int(dbus.SessionBus().call_blocking(*bus, "GetConnectionUnixProcessID", "s", [APP_ID]))


def is_running(gdb):
    """False once the game has been closed or has crashed. One that hangs raises an exception."""
    try:
        call = (APP_ID, APP_PATH, "org.gtk.Actions", "List", "", ())
        dbus.SessionBus().call_blocking(*call, timeout=SECONDS_TO_ANSWER)
    except dbus.DBusException:
        gdb.wait(timeout=10)
    return gdb.poll() is None


@contextmanager
def watched(backtrace):
    """Fails if the game stops at a signal, or hangs."""
    process = game_s_process()
    steps = ["handle SIGPIPE nostop", "echo watching\\n", "continue", "backtrace", "kill"]
    command = ["gdb", "--batch", "--pid", str(process), *(f"--eval-command={s}" for s in steps)]
    with backtrace.open("w") as output:
        gdb = subprocess.Popen(command, stdout=output, stderr=output)
    try:
        until(lambda: "watching" in backtrace.read_text(), backtrace.read_text, patience=60)
        yield gdb
        if is_running(gdb):
            os.kill(process, signal.SIGKILL)
    except subprocess.TimeoutExpired:
        os.kill(process, signal.SIGABRT)
    gdb.wait(timeout=60)
    assert "received signal" not in backtrace.read_text(), f"see {backtrace}"
    backtrace.unlink()


def burst(chance):
    """Faster than a person could."""
    window = xdotool("getactivewindow")
    size = re.search(r"(\d+)x(\d+)", xdotool("getwindowgeometry", window))
    width, height = map(int, size.groups()) if size else (1, 1)
    for _ in range(INPUTS_IN_A_BURST):
        # Drawn alike for every input, so that a seed gives the same inputs in any window.
        key, x, y = chance.choice(KEYS), chance.random(), chance.random()
        if chance.random() < 0.3:
            xdotool("mousemove", "--window", window, int(x * width), int(y * height), "click", 1)
        else:
            xdotool("key", "--delay", 0, key)
    # GTK's file chooser and print dialog are not the game's to test.
    hints = ["xprop", "-id", xdotool("getactivewindow"), "WM_TRANSIENT_FOR"]
    if "window id" in subprocess.run(hints, capture_output=True, text=True).stdout:
        keys("Escape")


@pytest.mark.parametrize(
    "part", [*(part for part in PARTS if part not in WITH_A_BROWSER), an_invitation]
)
def test_random_input_brings_no_critical_and_no_freeze(tmp_path, part):
    BACKTRACES.mkdir(parents=True, exist_ok=True)
    how = {
        "command": confined_to(tmp_path),
        "env": {"G_DEBUG": "fatal-criticals"},
        "animated": True,
    }
    # Each screen gets a start of its own, since nobody knows where the input before has led.
    for index in count():
        (tmp_path / str(index)).mkdir()
        with closing(tour(tmp_path / str(index), [part], **how)) as stops:
            name, _ = next(islice(stops, index, None), (None, None))
            if not name:
                break
            chance = random.Random(f"{SEED} {name}")
            with watched(BACKTRACES / f"{name}-{SEED}.txt") as gdb:
                for _ in range(BURSTS):
                    if is_running(gdb):
                        burst(chance)
    assert index > 0
