"""Every screen on the oldest toolkit. `build-aux/test --floor` finds that first."""

import os
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from driver.program import BINARY, TARGET
from driver.screen_reader import faults_in
from driver.tour import PARTS, tour

GTK = Path(os.environ["FIVEFOLD_FLOOR_GTK"])
ADWAITA = os.environ["FIVEFOLD_FLOOR_ADWAITA"]
# Loaded first, these two stand in for the libraries that the game was built with.
FLOOR = {"LD_PRELOAD": f"{GTK}/lib/libgtk-4.so.1 {ADWAITA}", "LD_LIBRARY_PATH": f"{GTK}/lib"}
FLOOR["GDK_PIXBUF_MODULE_FILE"] = f"{GTK}/loaders.cache"
# GTK 4.14.1 says this of its own text fields, in any program, when a letter is typed after others.
GTK_S_OWN_FAULT = "gtk_accessible_text_get_contents: assertion 'end >= start' failed"
PICTURES = TARGET / "screenshots/floor"


def test_the_game_loads_that_toolkit_and_no_other():
    env = FLOOR | {"LD_TRACE_LOADED_OBJECTS": "1"}
    loaded = subprocess.check_output([BINARY], env=env, text=True).splitlines()
    toolkit = [line.split()[0] for line in loaded if "libgtk-4" in line or "libadwaita" in line]
    assert toolkit == FLOOR["LD_PRELOAD"].split()
    assert Path(toolkit[0]).resolve().name == "libgtk-4.so.1.1400.1"


@pytest.mark.parametrize("part", PARTS)
def test_every_screen_opens_without_a_warning_and_names_its_controls(tmp_path, part):
    PICTURES.mkdir(parents=True, exist_ok=True)
    faults = {}
    how = {"env": FLOOR, "animated": True, "excused": GTK_S_OWN_FAULT}
    with closing(tour(tmp_path, [part], **how)) as stops:
        for stop, window in stops:
            faults[stop] = faults_in(window)
            window.photograph(PICTURES / f"{stop}.png")
    assert faults
    assert {stop: found for stop, found in faults.items() if found} == {}
