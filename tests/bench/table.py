"""How quickly the table answers, drawn in software on a screen of 1920×1080."""

import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

from measure import Watched, compare, cpu_ms, resident_mib

from driver.playing import quick_turn, seat
from driver.program import BOXES, Program, prefer
from driver.waiting import pause, until
from driver.wayland import Mutter

SIX = list("ABCDEF")
SHAPES = {
    "400×660": {},
    "1366×736": {"window_size": "(1366, 736)"},
    "full screen": {"window_fullscreen": "true"},
}


def presses(game):
    rolls = []

    def roll():
        rolls.append(game.frames_after("r"))
        return rolls[-1][0]

    def first_frame(key):
        return game.frames_after(key)[0]

    steps = {"  moving the focus to a box": "Down", "  scoring, to the next window": "Return"}
    trials = {"  rolling": roll, "  keeping a die": partial(first_frame, "1")}
    compare(trials | {name: partial(first_frame, key) for name, key in steps.items()}, runs=18)
    rate = median((len(frames) - 1) / (frames[-1] - frames[0]) for frames in rolls)
    print(f"  a roll has {rate:.0f} frames a second")
    pause(5)
    before = cpu_ms(game)
    time.sleep(10)
    print(f"  {resident_mib(game):.0f} MiB, and {cpu_ms(game) - before:.0f} ms of CPU in 10 idle s")


def rounds_against_three(home):
    computers = ["--computer", "easy", "--computer", "hard", "--computer", "perfect"]
    with Program(
        home, *seat("A"), *computers, "--seed", 1, env=Mutter.client, animated=True
    ) as program:
        window, waits = program.window("A"), []
        for box in BOXES[:-1]:
            quick_turn(window, box)
            start = time.perf_counter()
            until(lambda: window.roll.has("sensitive"), "the next round")
            waits.append(time.perf_counter() - start)
    print(f"three computers take {median(waits):.1f} s, and at most {max(waits):.1f} s")


with tempfile.TemporaryDirectory() as folder, Mutter(folder, "1920x1080") as mutter:
    for name, shape in SHAPES.items():
        print(f"six players, {name}:")
        prefer(Path(folder, name), one_window_offered="true", **shape)
        with Watched(mutter, Path(folder, name), *seat(*SIX), "--seed", "1") as game:
            presses(game)
    rounds_against_three(Path(folder, "computers"))
