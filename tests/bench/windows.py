"""Start-up, memory and idle use of the game."""

import tempfile
import time
from functools import partial

from measure import compare, cpu_ms, first_frame, resident_mib

from driver.playing import quick_game, quick_turn, seat
from driver.program import BINARY, Program
from driver.tree import pause
from driver.wayland import Mutter

EMPTY = BINARY.parent / "examples/empty-window"
SIX = list("ABCDEF")


def start_up(home):
    commands = {
        "empty libadwaita window": [EMPTY],
        "the same with a header bar": ["env", "HEADER_BAR=1", EMPTY],
        "New Game": [BINARY],
        "first of two players' windows": [BINARY, *seat("A", "B")],
        "first of six players' windows": [BINARY, *seat(*SIX)],
    }
    with Mutter(home):
        for renderer in ("", "cairo"):
            print(f"with the {renderer or 'default'} renderer:")
            start = partial(first_frame, home=home, GSK_RENDERER=renderer)
            compare({name: partial(start, command) for name, command in commands.items()}, runs=21)


def six_windows(home):
    with Program(home, *seat(*SIX)) as program:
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
    with Program(home, *seat("0")) as program:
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
