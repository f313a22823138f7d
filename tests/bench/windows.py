"""Start-up, and memory over many games."""

import tempfile
from functools import partial
from pathlib import Path

from measure import compare, first_frame, resident_mib

from driver.playing import leave_a_game_open, quick_game, seat
from driver.program import BINARY, Program
from driver.waiting import pause
from driver.wayland import Mutter

EMPTY = BINARY.parent / "examples/empty-window"
EIGHT = list("ABCDEFGH")
AS_LAUNCHED = {"GSK_RENDERER": ""}


def start_up(home):
    paused = Path(home, "paused")
    leave_a_game_open(paused, rounds=6)
    starts = {
        "empty libadwaita window": ([EMPTY], home),
        "the same with a header bar": (["env", "HEADER_BAR=1", EMPTY], home),
        "New Game": ([BINARY], home),
        "a resumed game against a computer": ([BINARY], paused),
        "the mover's window, of two": ([BINARY, *seat("A", "B")], home, "A"),
        "the mover's window, of eight": ([BINARY, *seat(*EIGHT)], home, "A"),
    }
    with Mutter(home):
        for renderer in ("", "cairo", "opengl"):
            print(f"all drawn with {renderer}:" if renderer else "as launched:")
            timed = partial(first_frame, GSK_RENDERER=renderer)
            compare({name: partial(timed, *start) for name, start in starts.items()}, runs=41)


def fifty_games(home):
    """Every other game is a rematch; the rest open a new window."""
    with Program(home, *seat("0"), env=AS_LAUNCHED, animated=True) as program:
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


for benchmark in (start_up, fifty_games):
    with tempfile.TemporaryDirectory() as folder:
        benchmark(folder)
