"""The game beside 1,000 and 10,000 stored games."""

import shutil
import tempfile
import time
from pathlib import Path

from measure import compare, first_frame, resident_mib

from driver.program import BINARY, GAMES, TOP, Program, keys, xdotool
from driver.tree import pause, until
from driver.wayland import Mutter

SIZES = (0, 1_000, 10_000)


def stock(home, count):
    (home / GAMES).mkdir(parents=True)
    for number in range(count):
        shutil.copy(TOP / "tests/data/format-1/official.json", home / GAMES / f"{number}.json")


def measure(window, key, sign):
    """Until `sign` appears after `key`: the time, and the longest wait for an answer meanwhile."""
    start, stall = time.perf_counter(), 0
    keys(key)
    while True:
        asked = time.perf_counter()
        assert window.name
        stall = max(stall, time.perf_counter() - asked)
        if not window.lacks(sign):
            return f"{(time.perf_counter() - start) * 1000:.0f} ms, stall {stall * 1000:.0f} ms"


def first_rows(program):
    """Reads one path of the tree, since walking all of it takes longer than the game does."""
    start = time.perf_counter()
    keys("ctrl+h")
    history = program.window("History")
    rows = history.find("", "list")
    until(lambda: rows.accessible.get_child_count(), "rows")
    return history, time.perf_counter() - start


def frame_rate(program, history):
    """Frames a second, as GTK logs them, while the wheel turns steadily."""
    xdotool("mousemove", "--window", history.xid, 300, 300)
    before, start = program.log.read_text().count("paint_start"), time.perf_counter()
    xdotool("click", "--repeat", 300, "--delay", 10, 5)
    frames = program.log.read_text().count("paint_start") - before
    return frames / (time.perf_counter() - start)


def browse(home, count):
    with Program(home, env={"GDK_DEBUG": "frames,no-portals"}) as program:
        program.window("New Game").await_focus()
        pause(1)
        history, seconds = first_rows(program)
        print(f"{count} games: first rows {seconds * 1000:.0f} ms")
        print("  reading all, to the high scores:", measure(history, "alt+b", "Ada$"))
        print("  statistics:", measure(history, "alt+s", "Best score"))
        print("  dice:", measure(history, "alt+d", "Faces 1 to 6"))
        keys("alt+g")
        pause(1)
        print(f"  scrolling: {frame_rate(program, history):.0f} frames a second")
        print(f"  {resident_mib(program):.0f} MiB resident", flush=True)


with tempfile.TemporaryDirectory() as folder:
    homes = {count: Path(folder, str(count)) for count in SIZES}
    for count, home in homes.items():
        stock(home, count)
    with Mutter(folder):
        starts = {
            f"start-up with {count} games": lambda home=home: first_frame([BINARY], home)
            for count, home in homes.items()
        }
        compare(starts, runs=15)
    for count in SIZES[1:]:
        browse(homes[count], count)
