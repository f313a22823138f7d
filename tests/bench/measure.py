"""What the benchmarks share."""

import os
import re
import subprocess
import time
from pathlib import Path
from statistics import median, quantiles

from driver.program import environment
from driver.wayland import Mutter

FRAME = re.compile(r"wl_surface.(\d+)\.attach\(wl_buffer")
NEW_WINDOW = re.compile(r"get_xdg_surface\(.*wl_surface.(\d+)")


def await_frame(lines, title):
    """Reads the Wayland protocol up to the first frame of a window whose title starts so."""
    newest, wanted = None, set()
    for line in lines:
        if window := NEW_WINDOW.search(line):
            newest = window[1]
        elif f'.set_title("{title}' in line:
            wanted.add(newest)
        elif (frame := FRAME.search(line)) and frame[1] in wanted:
            return True
    return False


def first_frame(command, home, title="", **more):
    """Seconds from the start of the process until it hands the compositor that window, drawn."""
    env = environment(home, WAYLAND_DEBUG="client", **Mutter.client, **more)
    if not env["GSK_RENDERER"]:
        del env["GSK_RENDERER"]
    start = time.perf_counter()
    with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as process:
        drawn = await_frame(process.stderr, title)
        seconds = time.perf_counter() - start
        process.kill()
    assert drawn, f"{command} drew nothing"
    time.sleep(0.25)
    return seconds


def compare(trials, runs):
    """Runs the trials in turn, and prints each one's times as ratios to the first's.

    A shared host changes speed from minute to minute, so ratios are taken within each round.
    """
    for trial in trials.values():
        trial()
    rounds = [[trial() for trial in trials.values()] for _ in range(runs)]
    for place, name in enumerate(trials):
        usual = median(times[place] for times in rounds)
        low, ratio, high = quantiles([times[place] / times[0] for times in rounds], n=4)
        figures = (
            f"median {usual * 1000:7.1f} ms {ratio:5.2f} ×   quartiles {low:.2f} to {high:.2f}"
        )
        print(f"{name:40} {figures}", flush=True)


def resident_mib(program):
    status = Path(f"/proc/{program.process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1024


def cpu_ms(program):
    user, system = Path(f"/proc/{program.process.pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) * 1000 / os.sysconf("SC_CLK_TCK")
