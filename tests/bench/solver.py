"""The solver, from inside and as a whole process.

RIVAL, if set, is another solver's command for the free joker rule; it is timed in the same run.
"""

import json
import os
import shlex
import subprocess
import tempfile
import time
from pathlib import Path

from measure import compare

from driver.program import BINARY

CLI = BINARY.with_name("fivefold-cli")
GAMES = 50_000


def seconds(*command):
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


subprocess.run([BINARY.parent / "examples/advice-bench"], check=True)

solve = [CLI, "solve", "--rules", "free-joker", "--threads"]
trials = {
    "free-joker, whole process, one thread": lambda: seconds(*solve, "1"),
    "free-joker, whole process, two threads": lambda: seconds(*solve, "2"),
}
if rival := os.environ.get("RIVAL"):
    trials["rival"] = lambda: seconds(*shlex.split(rival))
compare(trials, runs=15)


def house_rules(folder, name, **changes):
    path = Path(folder, f"{name}.json")
    path.write_text(json.dumps({"base": "official"} | changes))
    return lambda: seconds(CLI, "solve", "--rules-file", path)


with tempfile.TemporaryDirectory() as folder:
    # The slowest that a random search found: bonuses far apart, which fall.
    tiers = [{"from": 30, "points": 30}, {"from": 55, "points": 20}, {"from": 80, "points": 10}]
    trials = {
        "official": lambda: seconds(CLI, "solve", "--rules", "official"),
        "four rolls": house_rules(folder, "four", rolls=4),
        "four rolls, three falling bonuses": house_rules(
            folder, "slowest", base="kniffel", rolls=4, upper_bonus=tiers
        ),
    }
    compare(trials, runs=31)

UPPER = ["aces", "twos", "threes", "fours", "fives", "sixes"]
# Those that score most often come first, since they cost the most.
LOWER = ["chance", "one-pair", "two-pairs", "three-of-a-kind", "small-straight", "large-straight"]
LOWER += ["full-house", "four-of-a-kind"]


def costly_sheets(length):
    """All upper boxes, and lower ones that add up the dice, with the bonuses of two bases."""
    for base in ("official", "colors"):
        lower = [box for box in LOWER if base != "colors" or box != "small-straight"]
        lower = [*[*lower, "flush"][: length - len(UPPER) - 1], "yahtzee"]
        yield {"base": base, "boxes": UPPER + lower, "points": dict.fromkeys(lower, "sum")}


def on_one_thread(*rules):
    return lambda: seconds(CLI, "solve", "--threads", "1", *rules)


with tempfile.TemporaryDirectory() as folder:
    for built_in, lengths in {"yacht": (11, 12), "official": (13,), "yatzy": (14, 15)}.items():
        trials = {built_in: on_one_thread("--rules", built_in)}
        for length in lengths:
            for sheet in costly_sheets(length):
                path = Path(folder, f"{length}-{sheet['base']}.json")
                path.write_text(json.dumps(sheet))
                name = f"{length} boxes from {sheet['base']}"
                trials[name] = on_one_thread("--rules-file", path)
        compare(trials, runs=15)

taken = seconds(CLI, "simulate", "--rules", "official", "--threads", "1", "--games", str(GAMES))
print(f"perfect games on one thread: {GAMES / taken:.0f} a second")
