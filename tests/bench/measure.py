"""What the benchmarks share."""

import os
import re
import subprocess
import time
from pathlib import Path
from statistics import median, quantiles
from subprocess import DEVNULL, PIPE
from threading import Thread

from driver.program import BINARY, environment, look_like_gnome
from driver.waiting import pause, until
from driver.wayland import Mutter

FRAME = re.compile(r"wl_surface.(\d+)\.attach\(wl_buffer")
NEW_WINDOW = re.compile(r"get_xdg_surface\(.*wl_surface.(\d+)")
SURFACE = re.compile(r"wl_surface.(\d+)")


class Watched:
    """The game, and when it hands the compositor a frame of which window."""

    def __init__(self, mutter, home, *options):
        self.mutter, self.frames, self.focused = mutter, [], None
        look_like_gnome(home)
        env = environment(home, WAYLAND_DEBUG="client", **Mutter.client)
        self.process = subprocess.Popen(
            [BINARY, *options], env=env, stdout=PIPE, stderr=PIPE, text=True
        )
        Thread(target=self.watch).start()

    def __enter__(self):
        until(lambda: self.focused, "a window")
        pause(4)
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def watch(self):
        for line in self.process.stderr:
            if FRAME.search(line):
                self.frames.append((time.perf_counter(), SURFACE.search(line)[1]))
            elif re.search(r"wl_keyboard.\d+\.enter", line):
                self.focused = SURFACE.search(line)[1]

    def frames_after(self, key):
        """Seconds from the press to each frame of the window that has the focus afterwards."""
        start = time.perf_counter()
        self.mutter.keys(key)
        time.sleep(1.3)
        return [at - start for at, surface in self.frames if at > start and surface == self.focused]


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
    with subprocess.Popen(command, env=env, stdout=DEVNULL, stderr=PIPE, text=True) as process:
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
