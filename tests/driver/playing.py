"""Steps that many tests take."""

import json
import shutil
import subprocess
from datetime import datetime, timedelta
from pathlib import Path

from .program import BOXES, GAMES, TOP, keys, xdotool
from .waiting import pause, until

# The first player's first roll is 11666.
THREE_SIXES = 52045


def seat(*names):
    return [word for name in names for word in ("--player", name)]


def roll(window):
    """Rolls by key, and waits until the window says so."""
    pips = window.control(r"(\d|No) rolls? left")
    before = pips.name
    keys("r")
    until(lambda: pips.name != before, "a roll")


def take(window, box):
    """Scores as a screen reader's user would, which needs no focus."""
    window.box(box).activate()
    until(lambda: ", scored" in window.box(box).name, f"a score in {box}")


def quick_turn(window, box):
    until(lambda: window.roll.has("sensitive"), f"the turn of {window.name}")
    window.roll.activate()
    until(lambda: window.box(box).has("sensitive"), f"an offer in {box}")
    take(window, box)


def pass_the_turn(window, box):
    """A quick turn in the one window, which then shows the next person."""
    name = window.name
    until(lambda: window.roll.has("sensitive"), f"the turn of {name}")
    window.roll.activate()
    window.find(f"{box}, would score", "button").activate()
    until(lambda: window.name != name, f"a score in {box}")


def quick_game(windows, boxes=BOXES):
    for box in boxes:
        for window in windows:
            quick_turn(window, box)


def start_time(number):
    """Files that agree in this are copies of one game."""
    return f"{datetime(2026, 12, 1) + timedelta(seconds=number):%FT%TZ}"


def stock_history(home, *rule_sets, times=1):
    """Each game has been played so many `times`, with the same moves."""
    (home / GAMES).mkdir(parents=True, exist_ok=True)
    for rules in rule_sets:
        original = shutil.copy(TOP / f"tests/data/format-1/{rules}.json", home / GAMES)
        game = json.loads(Path(original).read_text())
        for number in range(1, times):
            again = game | {"started": start_time(number)}
            (home / GAMES / f"{rules}{number}.json").write_text(json.dumps(again))


def stock_daily_games(home):
    """Ada's, in December 2026: the 20th, the 21st played later, and the 23rd and 24th."""
    shutil.copytree(TOP / "tests/data/daily", home / GAMES, dirs_exist_ok=True)


def leave_a_game_open(home, rounds, **changes):
    """Ada, who is to roll, and a computer have played so many rounds."""
    game = json.loads((TOP / "tests/data/format-1/official.json").read_text())
    game |= {"started": start_time(0)} | changes
    boxes = [place for place, move in enumerate(game["moves"]) if "score" in move]
    game["moves"] = game["moves"][: boxes[2 * rounds - 1] + 1]
    leave_open(home, json.dumps(game))


def leave_the_last_turn_open(home, **ben):
    """Ben is 25 behind Ada with only Chance open. He has 6 5 4 4 5, and would roll a 6 for a 4."""
    game = json.loads((TOP / "tests/data/last-turn.json").read_text())
    game["players"][1] |= ben
    leave_open(home, json.dumps(game))


def leave_open(home, game):
    (home / GAMES).mkdir(parents=True, exist_ok=True)
    (home / GAMES / "open.json").write_text(game)
    (home / GAMES).with_name("open-game").write_text("open.json")


def add_player(setup, name, button="Add Player"):
    seats = len(setup.matching("", "^text$"))
    setup.click(setup.find(button, "button"))
    until(lambda: any(entry.has("focused") for entry in setup.matching("", "^text$")[seats:]))
    xdotool("type", name)


def close_dialog(window):
    keys("Escape")
    until(lambda: window.lacks("", "dialog"), "the dialog to close")


def focus_on(window, name):
    """By keyboard alone."""

    def tab_from(focus):
        keys("Tab")
        return until(
            lambda: window.focus() not in (None, focus) and window.focus(), "the next stop"
        )

    window.find(name)
    focus = until(window.focus, "the focus")
    for _ in range(60):
        if focus.name.startswith(name):
            return
        focus = tab_from(focus)
    raise AssertionError(f"Tab never reaches {name}")


def open_the_whole_review(window):
    focus_on(window, "The Whole Game")
    keys("Return")
    window.find("How the Game Went")


def open_history(program, from_title):
    program.window(from_title).await_focus()
    keys("ctrl+h")
    return program.window("History").await_focus()


def await_sheets(history):
    """The list and its tabs are there until a finished game's page has slid over them."""
    until(lambda: history.lacks("", "page tab$"), "the score sheets")


def pick_file(program, title, path, replace=False):
    """In GTK's own file chooser, which is opening."""
    chooser = program.window(title).await_focus()
    pause(1)  # For it to find its folder.
    keys("ctrl+l")
    entry = until(lambda: (focus := chooser.focus()) and focus.role == "text" and focus)
    # Typing would race with GTK's completion.
    entry.set_text(str(path))
    pause(1)
    keys("Return")
    if replace:
        until(lambda: not chooser.has("active"), "the question before a file is replaced")
        program.front().find("_?Replace$", "button").activate()
    until(lambda: title not in program.titles(), "the file chooser to close")


def save_pdf_and_read(program, window, pdf):
    """The text of the PDF for which the file chooser is opening."""
    pick_file(program, "Save a File", pdf)
    window.find(f"Saved “{pdf.name}”")
    return subprocess.check_output(["pdftotext", "-layout", pdf, "-"], text=True)


def open_rules(program, chosen="Simple Yahtzee"):
    setup = program.window("New Game").await_focus()
    setup.click(setup.find(chosen, "label"))
    setup.find("New House Rules")
    until(lambda: setup.lacks("Start Game"), "the rules page")
    return setup


def choose_from_more_rules(setup, title):
    setup.click(setup.find("More Rules", "label"))
    setup.click(setup.find(f"{title}$", "label"))
    until(lambda: setup.lacks("More Rules"), "the first page")


def type_number(setup, title, number):
    until(
        lambda: keys("Tab") or (focus := setup.focus()).name == title and focus.role != "check box",
        f"the focus on {title}",
    )
    xdotool("type", number)


def type_name(history, name, *then):
    """In the dialog that renames the player of the statistics."""
    history.click(history.find("Rename or Merge…", "button"))
    until(lambda: history.find("", "dialog").find("", "^text$").has("focused"))
    keys("ctrl+a")
    xdotool("type", name)
    keys(*then)
