import pytest

from driver.late_games import skip_to_the_last_round
from driver.playing import close_dialog, quick_turn, roll, seat
from driver.program import keys, prefer
from driver.waiting import rereading, until


@rereading
def out_of_reach(window, least):
    """The buttons that need scrolling to, or are too small to hit."""
    _, bottom = window.size()
    nodes = [*window.matching("(?!Close)", "button"), window.find("Total: ")]
    places = [(node.name, node.bounds) for node in nodes]
    return [
        name for name, at in places if at.y + at.height > bottom or min(at.width, at.height) < least
    ]


def await_all_in_reach(window, least):
    """A new widget has a name a frame before it has a size."""
    until(lambda: out_of_reach(window, least) == [], lambda: out_of_reach(window, least))


# WCAG's least size for a target. A netbook has no more for each of the pad's rows.
ON_THE_PAD = 24


@pytest.mark.parametrize("size, least", [(None, 34), ((1024, 568), ON_THE_PAD)])
def test_a_game_for_six_needs_no_scrolling(launch, tmp_path, size, least):
    prefer(tmp_path, pace="'instant'")
    program = launch(*seat("Ada"), *["--computer", "easy"] * 5, "--rules", "official", "--seed", 1)
    ada = program.window("Ada").await_focus()
    if size:
        ada.resize(*size)
    assert ada.size()[1] <= 768 - 32
    roll(ada)
    await_all_in_reach(ada, least)
    ada.box("Aces").activate()
    ada.find("Round 2 of 13 · Your turn")
    await_all_in_reach(ada, least)
    shape = ada.size()
    skip_to_the_last_round(program)
    ada = launch().window("Ada").await_focus()
    until(lambda: ada.size() == shape, ada.size)
    quick_turn(ada, "Chance")
    ada.find("Rematch")
    await_all_in_reach(ada, ON_THE_PAD)


def test_the_dialogs_fit_the_narrowest_window(duel):
    _, ada, _ = duel
    ada.resize(360, 660)
    for key, text in [("ctrl+comma", "Coach"), ("F1", "Aces"), ("ctrl+question", "Roll")]:
        keys(key)
        row = ada.find("", "dialog").find(text)
        until(lambda row=row: 0 < row.bounds.x + row.bounds.width <= 360, text)
        close_dialog(ada)
