import os
import re
from pathlib import Path

import pytest

from driver.playing import leave_a_game_open, open_rules, type_number
from driver.program import keys, prefer
from driver.waiting import until

# More, such as 80, show a smaller leak.
OPENINGS = int(os.environ.get("FIVEFOLD_OPENINGS", 15))


def heap_mib(program):
    status = Path(f"/proc/{program.process.pid}/status").read_text()
    return int(re.search(r"RssAnon:\s+(\d+)", status)[1]) / 1024


@pytest.mark.parametrize(
    "key, sign, close",
    [
        ("F1", "A Turn", "Escape"),
        ("alt+v", "Worth a Second Look", "Escape"),
        ("ctrl+n", "Start Game", "ctrl+w"),
    ],
)
def test_opening_and_closing_leaves_memory_flat(launch, tmp_path, key, sign, close):
    prefer(tmp_path, pace="'instant'")
    leave_a_game_open(tmp_path, rounds=12)
    program = launch()
    ada = program.window("Ada").await_focus()
    keys("r", "Down", "Return")
    ada.find("Rematch")

    def open_and_close(times):
        for _ in range(times):
            keys(key)
            window = program.window("New Game").await_focus() if key == "ctrl+n" else ada
            # A window that is closed before it is drawn takes less memory.
            until(lambda window=window: window.find(sign).bounds.width)
            keys(close)
            ada.await_focus()
            until(lambda: ada.lacks("", "dialog"))
        return heap_mib(program)

    before = open_and_close(6)
    after = open_and_close(OPENINGS)
    print(f"{before:.1f} to {after:.1f} MiB")
    assert after - before < 2.5


def test_edits_of_house_rules_leave_no_tables_behind(launch, tmp_path):
    prefer(tmp_path, rules="'official'")
    program = launch()
    setup = open_rules(program, "Classic Yahtzee")
    setup.click(setup.find("New House Rules", "label"))
    average = setup.find("Perfect play averages")
    type_number(setup, "Full House", 1)
    before = heap_mib(program)
    for _ in range(OPENINGS):
        earlier = average.name
        keys("Up")
        until(lambda earlier=earlier: average.name != earlier, "another average")
    print(f"{before:.1f} to {heap_mib(program):.1f} MiB")
    assert heap_mib(program) - before < 10
