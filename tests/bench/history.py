"""The game beside 1,000, 10,000 and 100,000 stored games."""

import json
import re
import tempfile
import time
from pathlib import Path
from subprocess import PIPE, STDOUT, Popen
from threading import Event, Thread

from measure import FRAME, compare, first_frame, resident_mib

from driver.late_games import leave_only_chance_open, quick_record
from driver.playing import start_time
from driver.program import APP_ID, APP_PATH, BINARY, GAMES, TOP, Program, environment, prefer
from driver.waiting import pause, until
from driver.wayland import Mutter

SIZES = (0, 1_000, 10_000, 100_000)
LOGGING = {"WAYLAND_DEBUG": "client", "G_MESSAGES_DEBUG": "fivefold"}


def stock(home, count):
    prefer(home, players="[('Ada', 'person')]")
    (home / GAMES).mkdir(parents=True)
    game = json.loads((TOP / "tests/data/format-1/official.json").read_text())
    for number in range(count):
        (home / GAMES / f"{number}.json").write_text(
            json.dumps(game | {"started": start_time(number)})
        )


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


def measure(mutter, key, wait):
    """Until `wait` returns after `key`: the time, and the main loop's slowest answer meanwhile."""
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
        wait()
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


def browse(mutter, home):
    with Program(home, env=mutter.client | LOGGING, animated=True) as program:

        def step(what, key, sign, title="History"):
            def await_sign():
                # Reading the most games on a busy machine takes longer than any test waits.
                until(lambda: program.window(title).matching(sign), sign, patience=120)

            print(f"  {what}:", measure(mutter, key, await_sign))
            # Until mutter moves the focus, keys go to the window before.
            until(lambda: program.window(title).has("active"), f"the focus in {title}")

        def close(title):
            mutter.keys("Control+w")
            until(lambda: title not in program.titles(), f"{title} to close")
            program.front()

        program.front()
        pause(1)
        step("opening", "Control+h", "Ada wins")
        step("reading all, to the statistics", "Alt+s", "Best score")
        step("accuracy", "Alt+s", "Accuracy$")
        step("dice", "Alt+d", "Faces 1 to 6")
        step("calendar", "Alt+y", "Previous Month")
        close("History")
        step("practice", "Alt+i", "From your game of", "Practice")
        close("Practice")
        step("who plays today", "Alt+d", "Not played", "New Game")
        step("today's game", "Return", "Daily Game", "Ada")
        step("opening again", "Control+h", "Ada wins")
        step("accuracy again", "Alt+s", "Accuracy$")
        mutter.keys("Alt+g")
        print(f"  scrolling: {frame_rate(mutter, program):.0f} frames a second")
        print(f"  {resident_mib(program):.0f} MiB resident", flush=True)


def finish_a_game(mutter, home):
    """Ada beats her one earlier score, takes the last box back, and scores it again."""
    earlier = quick_record("Ada", seed=1)
    (home / GAMES / "earlier.json").write_text(json.dumps(earlier))
    leave_only_chance_open(home, "Ada", seed=0)
    with Program(home, env=mutter.client | LOGGING, animated=True) as program:
        ada = program.front()
        start = time.perf_counter()
        mutter.keys("r")
        until(lambda: "game files read" in program.log.read_text(), "the history", patience=300)
        print(f"  reading it all during play: {time.perf_counter() - start:.1f} s")
        for _ in range(3):
            mutter.keys("Down")
            pause(1)
            print(
                "  personal best:", measure(mutter, "Return", lambda: ada.find("A personal best"))
            )
            mutter.keys("Control+z")
            until(lambda: ada.lacks("A personal best"))
        print(f"  {resident_mib(program):.0f} MiB resident", flush=True)
    (home / GAMES / "open.json").unlink()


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
    for count in SIZES:
        print(count, "games")
        with Mutter(folder) as mutter:
            finish_a_game(mutter, homes[count])
        if count == 0:
            continue
        # A mutter that has been scrolled in freezes at a new window, which would hide the reading.
        with Mutter(folder) as mutter:
            browse(mutter, homes[count])
