import pytest

from driver.playing import quick_game, roll, seat
from driver.program import BOXES, prefer
from driver.tree import rereading, until


@rereading
def out_of_reach(window):
    """The buttons that need scrolling to, or are too small for a finger."""
    _, bottom = window.size()
    nodes = [*window.matching("(?!Close)", "button"), window.find("Total: ")]
    places = [(node.name, node.bounds) for node in nodes]
    return [
        name for name, at in places if at.y + at.height > bottom or min(at.width, at.height) < 34
    ]


def await_all_in_reach(window):
    """A new widget has a name a frame before it has a size."""
    until(lambda: out_of_reach(window) == [], lambda: out_of_reach(window))


@pytest.mark.parametrize("size", [None, (1024, 568)])
def test_a_game_for_six_needs_no_scrolling(launch, tmp_path, size):
    prefer(tmp_path, pace="'instant'")
    program = launch(*seat("Ada"), *["--computer", "easy"] * 5, "--rules", "official", "--seed", 1)
    ada = program.window("Ada").await_focus()
    if size:
        ada.resize(*size)
    assert ada.size()[1] <= 768 - 32
    roll(ada)
    await_all_in_reach(ada)
    ada.box("Chance").activate()
    ada.find("Round 2 of 13 · Your turn")
    await_all_in_reach(ada)
    quick_game([ada], BOXES[:-1])
    ada.find("Rematch")
    await_all_in_reach(ada)
