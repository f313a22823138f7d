"""The score pad, and how the table grows with its window."""

import subprocess

import pytest

from driver.late_games import leave_only_chance_open
from driver.playing import await_sheets, open_history, quick_game, roll, seat, stock_history
from driver.program import keys, prefer
from driver.waiting import until

EIGHT = seat("Ada", "Ben", "Cy", "Di", "Ed", "Gil", "Hannelore-Marie", "Flo")


def start_at(launch, home, size, *options):
    prefer(home, window_size=str(size))
    program = launch(*options, "--seed", 1)
    ada = program.window("Ada").await_focus()
    until(lambda: ada.size() == size, ada.size)
    return program, ada


def test_a_wide_window_has_a_column_for_everybody_and_buttons_in_its_own(launch, tmp_path):
    program, ada = start_at(launch, tmp_path, (720, 600), *seat("Ada", "Ben"))
    roll(ada)
    assert len(ada.matching(".*, would score", "button")) == 13
    assert len(ada.matching("Ben, .*, open$", "label")) == 13
    assert ada.lacks("Ben, .*, open$", "button") and ada.lacks("Ada, .*, (open|would)")
    assert ada.box("Sixes").bounds.x > ada.die(5).bounds.x + ada.die(5).bounds.width
    ben = program.window("Ben")
    assert ben.find("Ada, Sixes, open$", "label")
    ada.click(ada.box("Sixes"))
    theirs = ben.await_focus().find("Ada, Sixes, scored 12$", "label").bounds
    own = ben.box("Sixes").bounds
    assert abs(theirs.y - own.y) <= 1 and theirs.x < own.x
    assert (ada.total, ben.total) == (12, 0) and ben.find("Ada, Total: 12$")


@pytest.mark.parametrize("size", [(1366, 768 - 32), (1920, 1080 - 32), (800, 600)])
def test_eight_players_and_fifteen_boxes_need_no_scrolling(launch, tmp_path, size):
    _, ada = start_at(launch, tmp_path, size, *EIGHT, "--rules", "yatzy")
    roll(ada)
    last = ada.find("Flo, Total: 0").bounds
    assert last.x + last.width <= size[0] and size[1] * 0.9 < last.y + last.height <= size[1]


def test_on_a_television_a_die_is_large_and_the_rows_are_high(launch, tmp_path):
    prefer(tmp_path, window_size="(1920, 1048)")
    program = launch(*EIGHT[:12], "--seed", 1)
    ada = program.window("Ada").await_focus()
    roll(ada)

    def width_of_white():
        at, shot = ada.die(1).bounds, tmp_path / "shot.png"
        ada.photograph(shot)
        crop = ["-crop", f"{at.width}x{at.height}+{at.x + 5}+{at.y + 5}", "+repage"]
        measure = ["-colorspace", "gray", "-threshold", "80%", "-trim", "-format", "%w", "info:"]
        return int(subprocess.run(["convert", shot, *crop, *measure], capture_output=True).stdout)

    until(lambda: width_of_white() >= 130, width_of_white)
    assert ada.box("Aces").bounds.height >= 48


def test_a_tall_window_uses_its_height(launch, tmp_path):
    _, ada = start_at(launch, tmp_path, (560, 1100), *seat("Ada", "Ben"))
    assert ada.find("Ben, 0 points").bounds.y > 1000 and ada.box("Aces").bounds.height > 55


def test_in_a_narrow_window_the_pad_is_one_press_away(duel):
    _, ada, ben = duel
    keys("r", "Down", "Down")
    assert ada.lacks("Ben, Aces")
    ada.click(ada.find("Score Pad", "toggle button"))
    ada.find("Ben, Aces, open")
    until(lambda: until(ada.focus).name == "Twos, would score 4", ada.focus)
    keys("p")
    until(lambda: ada.lacks("Ben, Aces"))
    keys("p", "Return")
    ben.await_focus()
    assert ada.find("Twos, scored 4", "button")


def test_a_finished_game_shows_the_pad(launch, tmp_path):
    leave_only_chance_open(tmp_path, "Ada", "Ben")
    program = launch()
    ada, ben = program.window("Ada"), program.window("Ben")
    quick_game([ada, ben], ["Chance"])
    assert len(ada.matching("Ben, .*, scored", "label")) == 13
    assert ada.find(f"Ben, Total: {ben.total}$")


def test_the_history_shows_the_same_pad_with_nothing_to_press(launch, tmp_path):
    stock_history(tmp_path, "official")
    history = open_history(launch(), "New Game")
    assert history.find("Ada wins! Ada, 265 points. Computer, 159 points$", "list item")
    history.click(history.find("Classic", "label"))
    await_sheets(history)
    assert history.find("Ada, Total: 265") and history.find("Computer, Total: 159")
    assert len(history.matching(".*, scored", "label")) == 26
    assert history.lacks(".*, scored", "button")
