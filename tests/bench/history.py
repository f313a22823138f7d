"""The game beside 1,000 and 10,000 stored games."""

import re
import shutil
import tempfile
import time
from pathlib import Path

from measure import FRAME, compare, first_frame, resident_mib

from driver.program import BINARY, GAMES, TOP, Program
from driver.tree import pause
from driver.wayland import Mutter

SIZES = (0, 1_000, 10_000)
LOGGING = {"WAYLAND_DEBUG": "client", "G_MESSAGES_DEBUG": "fivefold"}


def stock(home, count):
    (home / GAMES).mkdir(parents=True)
    for number in range(count):
        shutil.copy(TOP / "tests/data/format-1/official.json", home / GAMES / f"{number}.json")


def stamp(line):
    """The seconds at the start of a line of the Wayland log, in its old form or its new."""
    parts = re.match(r"\[ *([\d:.]+)\]", line)[1].split(":")
    if len(parts) == 1:
        return float(parts[0]) / 1000
    return sum(float(part) * 60**power for power, part in enumerate(reversed(parts)))


def first_rows(mutter, home):
    """From the key to the first frame that is drawn after games have been listed."""
    with Program(home, env=mutter.client | LOGGING) as program:
        program.front()
        pause(0.7)
        mutter.keys("Control+h")
        pause(1.5)
        lines = iter(program.log.read_text().splitlines())
    key = next(line for line in lines if re.search(r"wl_keyboard.*\.key\(.*, 35, 1\)", line))
    assert any("games listed" in line for line in lines)
    return stamp(next(line for line in lines if FRAME.search(line))) - stamp(key)


def measure(mutter, window, key, sign):
    """Until `sign` appears after `key`: the time, and the longest wait for an answer meanwhile."""
    start, stall = time.perf_counter(), 0
    mutter.keys(key)
    while window.lacks(sign):
        for _ in range(20):
            asked = time.perf_counter()
            assert window.name
            stall = max(stall, time.perf_counter() - asked)
            time.sleep(0.005)
    return f"{(time.perf_counter() - start) * 1000:.0f} ms, stall {stall * 1000:.0f} ms"


def frame_rate(mutter, program):
    """While two fingers scroll steadily."""
    for step in (-5000, 400):
        mutter.notify("PointerMotionRelative", "(dd)", step, step)
        pause(0.2)
    before, start = len(FRAME.findall(program.log.read_text())), time.perf_counter()
    while time.perf_counter() - start < 3:
        mutter.notify("PointerAxis", "(ddu)", 0, 5, 0)
        time.sleep(0.008)
    return (len(FRAME.findall(program.log.read_text())) - before) / 3


def browse(mutter, home):
    with Program(home, env=mutter.client | LOGGING) as program:
        program.front()
        pause(1)
        mutter.keys("Control+h")
        history = program.window("History")
        pause(0.3)
        for what, key, sign in [
            ("reading all, to the high scores", "b", "Ada$"),
            ("statistics", "s", "Best score"),
            ("points lost", "s", "Points Lost over Time"),
            ("dice", "d", "Faces 1 to 6"),
        ]:
            print(f"  {what}:", measure(mutter, history, f"Alt+{key}", sign))
        mutter.keys("Control+w", "Control+h")
        history = program.window("History")
        pause(0.5)
        print("  points lost again:", measure(mutter, history, "Alt+s", "Points Lost over Time"))
        mutter.keys("Alt+g")
        print(f"  scrolling: {frame_rate(mutter, program):.0f} frames a second")
        print(f"  {resident_mib(program):.0f} MiB resident", flush=True)


with tempfile.TemporaryDirectory() as folder, Mutter(folder) as mutter:
    homes = {count: Path(folder, str(count)) for count in SIZES}
    for count, home in homes.items():
        stock(home, count)
    starts = {f"start-up, {n} games": lambda n=n: first_frame([BINARY], homes[n]) for n in SIZES}
    compare(starts, runs=15)
    rows = {f"first rows, {n} games": lambda n=n: first_rows(mutter, homes[n]) for n in SIZES}
    compare(rows, runs=5)
    for count in SIZES[1:]:
        print(count, "games")
        browse(mutter, homes[count])
