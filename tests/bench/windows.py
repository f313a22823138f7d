"""Start-up, memory and idle use of the game."""

import tempfile
import time
from functools import partial
from pathlib import Path

from measure import compare, cpu_ms, first_frame, resident_mib

from driver.playing import leave_a_game_open, quick_game, quick_turn, seat
from driver.program import BINARY, Program
from driver.tree import pause
from driver.wayland import Mutter

EMPTY = BINARY.parent / "examples/empty-window"
SIX = list("ABCDEF")
AS_LAUNCHED = {"GSK_RENDERER": ""}


def start_up(home):
    paused = Path(home, "paused")
    leave_a_game_open(paused, rounds=6)
    starts = {
        "empty libadwaita window": ([EMPTY], home),
        "the same with a header bar": (["env", "HEADER_BAR=1", EMPTY], home),
        "New Game": ([BINARY], home),
        "first of two players' windows": ([BINARY, *seat("A", "B")], home),
        "first of six players' windows": ([BINARY, *seat(*SIX)], home),
        "first window of a resumed game": ([BINARY], paused),
    }
    with Mutter(home):
        for renderer in ("", "cairo", "opengl"):
            print(f"all drawn with {renderer}:" if renderer else "as launched:")
            timed = partial(first_frame, GSK_RENDERER=renderer)
            compare({name: partial(timed, *start) for name, start in starts.items()}, runs=41)


def six_windows(home):
    with Program(home, *seat(*SIX), env=AS_LAUNCHED) as program:
        windows = [program.window(name) for name in SIX]
        for window in windows:
            quick_turn(window, "Chance")
        pause(6)
        before = cpu_ms(program)
        time.sleep(10)
        print(f"six windows: {resident_mib(program):.0f} MiB resident")
        print(f"ten idle seconds: {cpu_ms(program) - before:.1f} ms of CPU")


def fifty_games(home):
    """Every other game is a rematch; the rest open a new window."""
    with Program(home, *seat("0"), env=AS_LAUNCHED) as program:
        window = program.window("0")
        for game in range(1, 51):
            quick_game([window])
            if game % 2:
                window.find("Rematch", "button").activate()
            else:
                program.launch_again(*seat(str(game)))
                window = program.window(str(game))
            if game % 10 == 0:
                pause(1)
                print(f"after {game} games: {resident_mib(program):.1f} MiB", flush=True)


for benchmark in (start_up, six_windows, fifty_games):
    with tempfile.TemporaryDirectory() as folder:
        benchmark(folder)
