"""The game beside 1,000 and 10,000 stored games."""

import re
import shutil
import tempfile
import time
from pathlib import Path
from subprocess import PIPE, STDOUT, Popen
from threading import Event, Thread
from types import SimpleNamespace

from measure import FRAME, compare, first_frame, resident_mib

from driver.program import APP_ID, APP_PATH, BINARY, GAMES, TOP, Program, environment
from driver.tree import pause, until
from driver.wayland import Mutter

SIZES = (0, 1_000, 10_000)
LOGGING = {"WAYLAND_DEBUG": "client", "G_MESSAGES_DEBUG": "fivefold"}


def stock(home, count):
    (home / GAMES).mkdir(parents=True)
    for number in range(count):
        shutil.copy(TOP / "tests/data/format-1/official.json", home / GAMES / f"{number}.json")


def first_rows(mutter, home):
    """From the key until the window has been drawn and its list has been given its first rows."""
    env = environment(home, **mutter.client | LOGGING)
    with Popen([BINARY], env=env, stdout=PIPE, stderr=STDOUT, text=True) as process:

        def wait_for(*patterns):
            missing = set(patterns)
            while missing:
                line = process.stdout.readline()
                assert line, f"the game ended without {missing}"
                missing = {pattern for pattern in missing if not re.search(pattern, line)}
            return line

        wait_for(r"wl_keyboard.*\.enter")
        time.sleep(0.7)
        Thread(target=mutter.keys, args=["Control+h"]).start()
        wait_for(r"wl_keyboard.*\.key\(.*, 35, 1\)")
        start = time.perf_counter()
        surface = re.search(r"wl_surface.\d+", wait_for("get_xdg_surface"))[0]
        wait_for(surface + r"\.attach\(wl_buffer", "games listed")
        seconds = time.perf_counter() - start
        process.kill()
    time.sleep(0.5)
    return seconds


def measure(mutter, window, key, sign):
    """Until `sign` appears after `key`: the time, and the main loop's slowest answer meanwhile."""
    waits, found = [], Event()

    def ask():
        while not found.wait(0.005):
            asked = time.perf_counter()
            mutter.bus.call_sync(APP_ID, APP_PATH, "org.gtk.Actions", "List", None, None, 0, -1)
            waits.append(time.perf_counter() - asked)

    asker, start = Thread(target=ask), time.perf_counter()
    asker.start()
    try:
        mutter.keys(key)
        window.find(sign)
    finally:
        found.set()
        asker.join()
    return f"{(time.perf_counter() - start) * 1000:.0f} ms, stall {max(waits) * 1000:.0f} ms"


def frame_rate(mutter, program):
    """While two fingers scroll steadily."""
    mutter.keys("Super+Up")
    for step in (-5000, 500):
        mutter.notify("PointerMotionRelative", "(dd)", step, step)
        pause(0.2)
    before, start = len(FRAME.findall(program.log.read_text())), time.perf_counter()
    while time.perf_counter() - start < 3:
        mutter.notify("PointerAxis", "(ddu)", 0, 5, 0)
        time.sleep(0.008)
    return (len(FRAME.findall(program.log.read_text())) - before) / 3


def open_history(mutter, program):
    mutter.keys("Control+h")
    history = program.window("History")
    # Until mutter moves the focus, keys go to the window before.
    until(lambda: history.has("active"), "the focus in the history")
    return history


def browse(mutter, home):
    with Program(home, env=mutter.client | LOGGING) as program:
        program.front()
        pause(1)
        history = open_history(mutter, program)
        for what, key, sign in [
            ("reading all, to the high scores", "b", "Ada$"),
            ("statistics", "s", "Best score"),
            ("points lost", "s", "Points Lost over Time"),
            ("dice", "d", "Faces 1 to 6"),
            ("calendar", "y", "Previous Month"),
        ]:
            print(f"  {what}:", measure(mutter, history, f"Alt+{key}", sign))
        mutter.keys("Control+w")
        until(lambda: "History" not in program.titles(), "the history to close")
        program.front()
        history = open_history(mutter, program)
        print("  points lost again:", measure(mutter, history, "Alt+s", "Points Lost over Time"))
        practice = SimpleNamespace(find=lambda sign: program.window("Practice").find(sign))
        print("  practice:", measure(mutter, practice, "Alt+i", "From your game of"))
        mutter.keys("Control+w")
        until(lambda: history.has("active"), "the focus in the history")
        mutter.keys("Alt+g")
        print(f"  scrolling: {frame_rate(mutter, program):.0f} frames a second")
        print(f"  {resident_mib(program):.0f} MiB resident", flush=True)


with tempfile.TemporaryDirectory() as folder:
    homes = {count: Path(folder, str(count)) for count in SIZES}
    for count, home in homes.items():
        stock(home, count)
    with Mutter(folder) as mutter:
        starts = {
            f"start-up, {n} games": lambda n=n: first_frame([BINARY], homes[n]) for n in SIZES
        }
        compare(starts, runs=15)
        rows = {f"first rows, {n} games": lambda n=n: first_rows(mutter, homes[n]) for n in SIZES}
        compare(rows, runs=5)
    for count in SIZES[1:]:
        print(count, "games")
        # A mutter that has been scrolled in freezes at a new window, which would hide the reading.
        with Mutter(folder) as mutter:
            browse(mutter, homes[count])
