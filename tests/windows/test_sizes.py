import pytest

from driver.playing import close_dialog, quick_game, roll, seat
from driver.program import BOXES, keys, prefer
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


def test_the_dialogs_fit_the_narrowest_window(duel):
    _, ada, _ = duel
    ada.resize(360, 660)
    for key, text in [("ctrl+comma", "Coach"), ("F1", "Aces"), ("ctrl+question", "Roll")]:
        keys(key)
        row = ada.find("", "dialog").find(text)
        until(lambda row=row: 0 < row.bounds.x + row.bounds.width <= 360, text)
        close_dialog(ada)
