"""House rules outlast a full disk, a damaged file and the move out of the settings."""

import json

import pytest

from driver.disk import SmallDisk
from driver.playing import open_rules
from driver.program import GAMES, keys, prefer, xdotool
from driver.tour import HOUSE_RULES
from driver.waiting import until

KEYFILE = ".config/glib-2.0/settings/keyfile"


@pytest.fixture
def settings_disk(tmp_path):
    disk = SmallDisk(tmp_path / ".config")
    if not disk.mount():
        pytest.skip("mounting a tmpfs needs root")
    yield disk
    disk.unmount()


def keep_in_the_settings(home, **more):
    """As version 1.1.0 did."""
    prefer(home, house_rules=repr([json.dumps(HOUSE_RULES)]), **more)


def record(home):
    return (home / GAMES).with_name("house-rules.json")


def start_a_game(program):
    setup = program.window("New Game").await_focus()
    setup.find("Start Game", "button").activate()
    program.window("Player 1")


def save_new_rules(program, name):
    setup = open_rules(program)
    setup.click(setup.find("New House Rules", "label"))
    until(lambda: setup.focus().role == "text")
    xdotool("type", name)
    keys("alt+s")
    return setup


@pytest.mark.parametrize("rubbish", ["", "this is no setting\n"], ids=["clean", "rubbish"])
def test_rules_move_out_of_the_settings_once(launch, tmp_path, rubbish):
    keep_in_the_settings(tmp_path)
    old_settings = (tmp_path / KEYFILE).read_text() + rubbish
    (tmp_path / KEYFILE).write_text(old_settings)
    program = launch(excused="keyfile")
    start_a_game(program)
    until(lambda: "Sunday" not in (tmp_path / KEYFILE).read_text())
    program.stop()

    program = launch()
    setup = open_rules(program)
    setup.click(setup.find("Options for “Sunday”", "toggle button"))
    setup.choose(2)
    setup.find("“.*” deleted")
    program.stop()

    # As if the game had been killed between its two writes.
    (tmp_path / KEYFILE).write_text(old_settings)
    setup = open_rules(launch(excused="keyfile"))
    until(lambda: "Sunday" not in (tmp_path / KEYFILE).read_text())
    assert setup.lacks("Sunday")


def test_a_full_disk_loses_neither_the_rules_nor_the_preferences(
    disk, settings_disk, launch, tmp_path
):
    keep_in_the_settings(tmp_path, coach="true")
    before = (tmp_path / KEYFILE).read_text()
    disk.fill()
    program = launch()
    settings_disk.fill()
    setup = open_rules(program)
    setup.find("Sunday")
    keys("alt+Left")
    start_a_game(program)
    assert (tmp_path / KEYFILE).read_text() == before

    disk.free()
    until(record(tmp_path).exists, "the record of house rules")
    program.stop()
    assert (tmp_path / KEYFILE).read_text() == before
    settings_disk.free()
    open_rules(launch()).find("Sunday")
    until(lambda: "Sunday" not in (tmp_path / KEYFILE).read_text())
    assert "coach=true" in (tmp_path / KEYFILE).read_text()


def test_save_says_that_it_failed_and_the_rules_come_back_all_the_same(disk, launch, tmp_path):
    program = launch()
    disk.set_writable(False)
    setup = save_new_rules(program, "Ours")
    setup.find("Cannot Save the House Rules").find("The disk is read-only")
    program.stop()
    disk.set_writable(True)
    open_rules(launch()).find("Ours")
    until(lambda: record(tmp_path).exists() and "Ours" in record(tmp_path).read_text())


def test_a_damaged_record_is_named_and_never_replaced(launch, tmp_path):
    record(tmp_path).parent.mkdir(parents=True)
    record(tmp_path).write_text('{"format": 1, "entries": [')
    program = launch()
    setup = open_rules(program)
    setup.find("“house-rules.json” cannot be opened. It is cut short")
    keys("alt+Left")
    until(lambda: setup.lacks("New House Rules"), "the first page")
    save_new_rules(program, "Ours").find(f".*repaired or removed {record(tmp_path)}")
    assert record(tmp_path).read_text() == '{"format": 1, "entries": ['
    record(tmp_path).unlink()
    until(lambda: record(tmp_path).exists() and "Ours" in record(tmp_path).read_text())
