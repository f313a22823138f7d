"""Photographs every screen in the modes named, or in all, and makes the manual's pictures.

A language's code is a mode too, and a plus joins modes: de+phone.
Each mode gets a folder and contact sheets.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from driver.locales import speaking
from driver.program import TARGET, TOP
from driver.tour import tour
from driver.waiting import pause

OUT = TARGET / "screenshots"
MODES = {
    "light": {},
    "dark": {"env": {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark"}},
    "high-contrast": {"env": {"ADW_DEBUG_HIGH_CONTRAST": "1"}},
    "large-text": {"dpi": 192},
    "no-animations": {"animated": False},
    "smallest": {"size": (360, 294)},
    "phone": {"size": (360, 660)},
    "netbook": {"size": (1024, 568)},
    "laptop": {"size": (1366, 736)},
    "television": {"size": (1920, 1080)},
}
PICTURES = {
    "game": ["light/four-on-the-pad", "dark/mid-game"],
    "coach": ["light/hint-to-keep", "light/figures", "light/review"],
    "phones": ["light/lobby", "light/phone-turn", "dark/phone-result"],
}


def photograph(mode):
    how = {"env": {}, "animated": True}
    for part in mode.split("+"):
        more = MODES[part] if part in MODES else {"env": speaking(part)}
        how |= more | {"env": how["env"] | more.get("env", {})}
    size = how.pop("size", None)
    resources = ["-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER"]
    subprocess.run(["xprop", "-root", *resources, f"Xft.dpi: {how.pop('dpi', 96)}"], check=True)
    shutil.rmtree(OUT / mode, ignore_errors=True)
    (OUT / mode).mkdir(parents=True)
    shots = []
    with tempfile.TemporaryDirectory() as folder:
        for name, window in tour(Path(folder), **how):
            if size:
                window.resize(*size)
                pause(0.3)
            shots.append(OUT / mode / f"{name}.png")
            window.photograph(shots[-1])
    sheet = ["-label", "%t", *shots, "-tile", "7x2", "-geometry", "420x>+4+4"]
    subprocess.run(["montage", *sheet, "-background", "gray", OUT / f"{mode}-%d.png"], check=True)
    print(*sorted(OUT.glob(f"{mode}-?.png")), flush=True)


def make_pictures():
    for name, parts in PICTURES.items():
        shots = []
        for part in parts:
            # Without a compositor, GTK draws a frame in place of the shadow.
            frame = "0x0" if "/phone-" in part else "5x5"
            shots += ["(", OUT / f"{part}.png", "-shave", frame, ")"]
        row = ["-bordercolor", "none", "-border", "6", "-background", "none"]
        row += ["-gravity", "center", "+append"]
        subprocess.run(["convert", *shots, *row, "-strip", TOP / f"docs/{name}.png"], check=True)


chosen = sys.argv[1:] or [*MODES, "de", "de+phone", "ar"]
for mode in chosen:
    photograph(mode)
if {"light", "dark"} <= set(chosen):
    make_pictures()
