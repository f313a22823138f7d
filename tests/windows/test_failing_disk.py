"""No game is lost to a disk that is full, read-only or slow."""

import fcntl
import json
import os

import pytest

from driver.playing import (
    open_history,
    pick_file,
    quick_game,
    quick_turn,
    roll,
    seat,
    stock_history,
)
from driver.program import BOXES, keys
from driver.waiting import pause, until

NOT_SAVED = "The game is not being saved. The disk is full."


@pytest.fixture
def alone(disk, launch):
    """Ada has scored one box, and that is saved."""
    program = launch(*seat("Ada"))
    ada = program.window("Ada").await_focus()
    quick_turn(ada, "Aces")
    until(lambda: len(program.saved()["moves"]) == 2)
    return program, ada


def start_another_game(program):
    keys("ctrl+n")
    program.window("New Game").await_focus()
    keys("Return")
    return program.window("Player 1").await_focus()


def delete(history, game):
    history.find(game, "list item").find("Delete Game", "button").activate()
    until(lambda: history.lacks(game, "list item"), "the row to go")


def test_an_unsaved_game_resumes_where_it_was_left(disk, alone):
    program, ada = alone
    disk.fill()
    quick_game([ada], BOXES[1:6])
    ada.find(NOT_SAVED)
    start_another_game(program)
    history = open_history(program, "Player 1")
    assert history.find("Ada", "list item").description.endswith("Round 7 of 13")
    history.find("Resume", "button").activate()
    program.window("Ada").await_focus().find("Round 7 of 13")
    assert len(program.saved()["moves"]) == 2
    disk.free()
    until(lambda: len(program.saved()["moves"]) == 12)


def test_moves_that_cannot_be_saved_at_a_signal_come_back(disk, alone, launch):
    program, ada = alone
    disk.fill()
    quick_game([ada], BOXES[1:4])
    program.stop()
    program = launch()
    program.window("Ada").find("Round 5 of 13")
    disk.free()
    until(lambda: len(program.saved()["moves"]) == 8)
    until(lambda: not list(program.home.glob("**/unsaved/*")), "the spare file to go")


def test_undo_brings_a_game_back_on_a_full_disk(disk, alone, tmp_path):
    program, ada = alone
    stock_history(tmp_path, "official")
    content = (program.games / "official.json").read_bytes()
    disk.fill()
    roll(ada)
    ada.find(NOT_SAVED)
    history = open_history(program, "Ada")
    delete(history, ".*Ada, 265")
    pause(3)  # Longer than the store waits between tries.
    history.find("Undo", "button").activate()
    history.find(".*Ada, 265", "list item")
    program.stop()
    assert (program.games / "official.json").read_bytes() == content


def test_a_game_deleted_on_a_full_disk_stays_deleted(disk, alone):
    program, ada = alone
    disk.fill()
    quick_turn(ada, "Twos")
    history = open_history(program, "Ada")
    delete(history, "Ada")
    until(lambda: program.titles() == ["History"], program.titles)
    disk.free()
    keys("ctrl+w")
    assert program.process.wait(20) == 0 and program.game_files() == []


def test_closing_the_last_window_asks_about_an_earlier_game(disk, alone):
    program, ada = alone
    disk.fill()
    quick_turn(ada, "Twos")
    roll(start_another_game(program))
    history = open_history(program, "Player 1")
    delete(history, "Player 1")
    until(lambda: program.titles() == ["History"], program.titles)
    keys("ctrl+w")
    history.find("Keep Playing", "button").activate()
    disk.free()
    until(lambda: len(program.saved()["moves"]) == 4)


def test_the_question_before_closing_goes_once_the_game_is_saved(disk, alone):
    _, ada = alone
    disk.fill()
    roll(ada)
    keys("ctrl+q")
    ada.find("Close Without Saving")
    disk.free()
    until(lambda: ada.lacks("Close Without Saving"))


def test_a_deletion_that_fails_is_told_and_tried_again(disk, launch, tmp_path):
    stock_history(tmp_path, "official")
    program = launch()
    history = open_history(program, "New Game")
    disk.set_writable(False)
    delete(history, "Ada")
    history.find("Dismiss", "button").activate()
    history.find("A deleted game is still on the disk. The disk is read-only.")
    disk.set_writable(True)
    until(lambda: program.game_files() == [] and history.lacks("A deleted game"))


def test_the_windows_answer_while_the_disk_does_not(launch):
    program = launch(*seat("Ada"))
    ada = program.window("Ada").await_focus()
    quick_turn(ada, "Aces")
    until(lambda: len(program.saved()["moves"]) == 2)
    start_another_game(program)
    history = open_history(program, "Player 1")
    resume, first = history.find("Resume", "button"), program.window("Player 1")
    # A writer waits for this lock, as it would for a disk that hangs.
    folder = os.open(program.games, os.O_RDONLY)
    try:
        fcntl.flock(folder, fcntl.LOCK_EX)
        quick_turn(first, "Aces")
        resume.activate()
        quick_turn(program.window("Player 2"), "Aces")
        assert len(program.game_files()) == 1
    finally:
        os.close(folder)
    program.window("Ada").find("Round 2 of 13")
    program.stop()
    assert sorted(len(json.loads(path.read_text())["moves"]) for path in program.game_files()) == [
        2,
        4,
    ]


def test_a_pdf_that_does_not_fit_leaves_the_earlier_file_whole(disk, launch):
    pdf = disk.folder / "sheets.pdf"
    pdf.write_text("earlier")
    program = launch(*seat("Ada"))
    ada = program.window("Ada").await_focus()
    disk.fill()
    ada.perform("game.save-pdf")
    pick_file(program, "Save a File", pdf, replace=True)
    ada.find("Cannot Save “sheets.pdf”").find("The disk is full.")
    assert pdf.read_text() == "earlier"
