"""Maxi Yatzy: the solve against that of five dice, and the play with chips against the reference.

RIVAL, if set, is another solver's command for `maxi-yatzy` on two threads. It is timed once.
"""

import json
import os
import shlex
import subprocess
import tempfile
import time
from statistics import mean, median

from driver.program import BINARY, TOP

CLI = BINARY.with_name("fivefold-cli")
EXAMPLES = BINARY.parent / "examples"
ROUNDS = 3


def measure(*command, **how):
    """The seconds that a command takes, and its peak memory in MiB."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, **how) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def solve(rules, threads=1):
    return measure(CLI, "solve", "--rules", rules, "--threads", str(threads))


def five_dice():
    return median(solve("official")[0] for _ in range(11))


def compare_with_five_dice():
    """Gives the seconds of the solve on two threads."""
    times = []
    for _ in range(ROUNDS):
        before = five_dice()
        seconds, memory = solve("maxi-yatzy")
        usual = mean([before, five_dice()])
        times.append(seconds)
        against = f"{seconds / usual:.0f} × official's {usual * 1000:.0f} ms"
        print(f"one thread: {seconds:.1f} s, {against}, {memory:.0f} MiB", flush=True)
    seconds = solve("maxi-yatzy", 2)[0]
    print(f"two threads: {seconds:.1f} s, {median(times) / seconds:.2f} × as fast")
    return seconds


def compare_with_the_reference(rules):
    path = TOP / f"tests/data/positions-{rules}.jsonl"
    lines = path.read_text()
    answers = subprocess.check_output([CLI, "advise", "--batch"], input=lines, text=True)
    errors, losses, gaps = [], [], []
    for line, answer in zip(lines.splitlines(), answers.splitlines(), strict=True):
        true, answer = json.loads(line)["moves"], json.loads(answer)
        off = {move: answer["moves"][move] - value for move, value in true.items()}
        if answer["exact"]:
            errors += map(abs, off.values())
            continue
        best = max(true.values())
        losses.append(best - true[answer["best"]])
        close = [move for move in true if best - true[move] < 5 and move != answer["best"]]
        gaps += [abs(off[move] - off[answer["best"]]) for move in close]
    print(f"{rules}: exact moves are off by at most {max(errors):.4f}")
    if losses:
        print(f"  the estimate's move loses {mean(losses):.3f}, at most {max(losses):.2f}")
        print(f"  a close move's cost is off by {mean(gaps):.2f}, at most {max(gaps):.2f}")
    with path.open() as positions:
        seconds, memory = measure(CLI, "advise", "--batch", stdin=positions)
    print(f"  all positions again: {seconds:.2f} s, {memory:.0f} MiB", flush=True)


own_seconds = compare_with_five_dice()
if rival := os.environ.get("RIVAL"):
    seconds, memory = measure(*shlex.split(rival))
    print(f"rival: {seconds:.0f} s, {seconds / own_seconds:.1f} ×, {memory:.0f} MiB", flush=True)
with tempfile.TemporaryDirectory() as cache:
    os.environ["XDG_CACHE_HOME"] = cache
    compare_with_the_reference("maxi-yatzy")
    compare_with_the_reference("maxi-yatzy-chips")
subprocess.run([EXAMPLES / "six-dice-bench"], check=True)
subprocess.run([EXAMPLES / "wins-bench", "maxi-yatzy", "8000"], check=True)
subprocess.run([EXAMPLES / "wins-bench", "maxi-yatzy-chips", "600"], check=True)
