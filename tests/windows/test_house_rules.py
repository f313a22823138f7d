import json

import pytest

from driver.playing import (
    close_dialog,
    focus_on,
    open_history,
    open_rules,
    pick_file,
    quick_game,
    roll,
    seat,
    take,
    type_number,
)
from driver.program import BOXES, keys, prefer, xdotool
from driver.tour import HOUSE_RULES
from driver.waiting import until


def from_menu(setup, name, position):
    setup.click(setup.find(f"Options for “{name}”", "toggle button"))
    setup.choose(position)


def kept(program):
    record = program.games.with_name("house-rules.json")
    entries = json.loads(record.read_text())["entries"]
    return [entry["name"] for entry in entries if "name" in entry]


def test_house_rules_are_made_played_and_outlive_their_deletion(launch, tmp_path):
    prefer(tmp_path, rules="'official'", players="[('Ada', 'person')]")
    program = launch()
    setup = open_rules(program, "Classic Yahtzee")
    setup.click(setup.find("New House Rules", "label"))
    setup.find("Perfect play averages 254.6")
    until(lambda: setup.focus().role == "text")
    xdotool("type", "<b>&Ours")
    type_number(setup, "Full House", 30)
    type_number(setup, "Rolls in a turn", 4)
    setup.find("Perfect play averages 333.7")
    setup.click(setup.find("Save", "button"))
    setup.find("Classic Yahtzee · 4 rolls a turn · Full House 30")
    until(lambda: setup.lacks("New House Rules"))
    setup.click(setup.find("Start Game", "button"))

    ada = program.window("Ada").await_focus()
    ada.find("4 rolls left")
    assert ada.box("Full House").description.endswith("Scores 30.")
    keys("F1")
    ada.find(".*up to 3 more times")
    close_dialog(ada)
    quick_game([ada])
    ada.find("Ada finishes")
    total = ada.total
    ada.perform("win.review")
    ada.find(r"Round \d+, roll 1\b")
    assert ada.lacks(r"Round \d+, roll 0")
    close_dialog(ada)

    keys("ctrl+n")
    setup = open_rules(program, "<b>&Ours")
    from_menu(setup, "<b>&Ours", 2)
    setup.find("“.*” deleted")
    until(lambda: setup.lacks("<b>&Ours") and kept(program) == [])
    history = open_history(program, "New Game")
    history.find("Statistics", "page tab$").activate()
    history.find("Classic Yahtzee · 4 rolls a turn · Full House 30")
    history.find(f"{total}$", "label")
    assert program.saved()["rules"]["points"]["full-house"] == 30


def test_house_rules_are_edited_and_a_deletion_is_undone(launch, tmp_path):
    prefer(tmp_path, house_rules=repr([json.dumps(HOUSE_RULES)]))
    setup = open_rules(launch())
    from_menu(setup, "Sunday", 0)
    type_number(setup, "Rolls in a turn", 2)
    keys("alt+s")
    setup.find("Classic Yahtzee · 2 rolls a turn · Full House 30")
    until(lambda: setup.lacks("", "dialog"))
    assert len(setup.matching("Sunday", "label")) == 1
    from_menu(setup, "Sunday", 2)
    until(lambda: setup.lacks("Sunday"))
    setup.find("Undo", "button").activate()
    setup.find("Classic Yahtzee · 2 rolls a turn")


def test_undo_brings_house_rules_back_to_a_page_that_was_opened_anew(launch, tmp_path):
    prefer(tmp_path, house_rules=repr([json.dumps(HOUSE_RULES)]))
    program = launch()
    setup = open_rules(program)
    from_menu(setup, "Sunday", 2)
    # A toast stays for as long as the pointer is on it.
    setup.point_at(undo := setup.find("Undo", "button"))
    keys("alt+Left")
    until(lambda: setup.lacks("New House Rules"), "the first page")
    keys("Return")
    setup.find("New House Rules")
    undo.activate()
    setup.find("Sunday")


def test_an_exported_file_is_imported_and_a_misspelt_key_is_named(launch, tmp_path):
    prefer(tmp_path, house_rules=repr([json.dumps(HOUSE_RULES)]))
    program, file = launch(), tmp_path / "ours.json"
    setup = open_rules(program)
    from_menu(setup, "Sunday", 1)
    pick_file(program, "Save a File", file)
    setup.find("Saved “ours.json”")
    exported = file.read_text().replace("Sunday", "Monday")

    file.write_text(exported.replace("rolls", "rols"))
    setup.await_focus().click(setup.find("Import from a File", "label"))
    pick_file(program, "Pick a File", file)
    setup.find("“ours.json” cannot be opened. “rols” is not a key")
    setup.await_focus()
    keys("Escape")
    until(lambda: setup.lacks("Cannot Import"))

    file.write_text(exported, encoding="utf-16")
    setup.click(setup.find("Import from a File", "label"))
    pick_file(program, "Pick a File", file)
    setup.find("Start Game")
    setup.find("Monday")
    until(lambda: kept(program) == ["Sunday", "Monday"])


def test_a_computer_and_the_hints_follow_the_rules_of_a_file(launch, tmp_path):
    prefer(tmp_path, pace="'instant'")
    (tmp_path / "rules.json").write_text('{"base": "simple", "in_order": true, "rolls": 2}')
    program = launch(
        *seat("Ada"), "--computer", "perfect", "--rules-file", "rules.json", "--seed", 1
    )
    ada = program.window("Ada").await_focus()
    roll(ada)
    assert [box for box in BOXES if ada.box(box).has("sensitive")] == ["Aces"]
    keys("h")
    ada.find("Keep 1$")
    roll(ada)
    assert not ada.roll.has("sensitive")
    take(ada, "Aces")
    ada.find("Round 2 of 13 · Your turn")
    until(lambda: [move.get("score") for move in program.saved()["moves"]].count("aces") == 2)


@pytest.mark.parametrize("way", ["key", "click"])
def test_leaving_an_impossible_number_of_bonuses_keeps_the_focus(launch, tmp_path, way):
    prefer(tmp_path, rules="'official'")
    setup = open_rules(launch(), "Classic Yahtzee")
    setup.click(setup.find("New House Rules", "label"))
    until(lambda: setup.focus().role == "text")
    # So that the next row is in view too.
    focus_on(setup, "Sum needed")
    keys("shift+Tab")
    until(lambda: setup.focus().name == "Number of bonuses")
    xdotool("type", 9)
    if way == "key":
        keys("Tab")
    else:
        setup.click(setup.find("Sum needed", "spin button"))
    setup.find(r"Sum needed \(3\)", "spin button")
    until(lambda: setup.focus().name == "Sum needed (1)")


def test_an_emptied_field_keeps_its_number(launch):
    setup = open_rules(launch())
    setup.click(setup.find("New House Rules", "label"))
    until(lambda: setup.focus().role == "text")
    type_number(setup, "Rolls in a turn", 4)
    keys("BackSpace", "alt+s")
    setup.find("Simple Yahtzee · 4 rolls a turn")
