"""Six dice, chips, and the wait for their solver."""

import json

from driver.guest import INVITE, link_of
from driver.late_games import MAXI_BOX_IDS, quick_record
from driver.playing import (
    close_dialog,
    focus_on,
    leave_open,
    open_rules,
    quick_turn,
    save_pdf_and_read,
    seat,
    take,
)
from driver.program import keys, prefer
from driver.waiting import pause, until

PLAIN, CHIPS = "maxi-yatzy", "maxi-yatzy-chips"
WORKING = "Working out the best moves"


def kept_tables(home):
    return list(home.glob(".cache/fivefold/tables/*"))


def leave_with_boxes(home, *names, boxes, rules=CHIPS, **changes):
    leave_open(home, json.dumps(quick_record(*names, boxes=boxes, rules=rules, **changes)))


def is_idle(program):
    def ticks():
        with open(f"/proc/{program.process.pid}/stat") as stat:
            return sum(map(int, stat.read().split()[13:15]))

    before = ticks()
    pause(0.5)
    return ticks() - before < 10


def test_one_entry_has_a_switch_for_chips_and_the_best_level_is_then_no_perfect_one(
    launch, tmp_path
):
    prefer(tmp_path, players="[('Ada', 'person'), ('', 'perfect')]")
    program = launch()
    setup = open_rules(program)
    setup.click(setup.find("More Rules", "label"))
    focus_on(setup, "Save unused rolls as chips")
    assert {row.name for row in setup.matching("Maxi Yatzy", "radio button")} == {"Maxi Yatzy"}
    keys("space")
    until(lambda: setup.find("Maxi Yatzy", "radio button").has("checked"))
    keys("alt+Left")
    setup.find("Expert", "button")
    assert setup.lacks("Perfect")
    until(lambda: setup.lacks("More Rules"), "the first page")
    for title in ("Maxi Yatzy$", "Maxi Yatzy with Chips"):
        setup.click(setup.find("Save unused rolls", "label"))
        setup.find(title, "label")
    setup.click(setup.find("Start Game", "button"))

    ada = program.window("Ada").await_focus()
    assert len(ada.matching(".*, open$", "button")) == 20
    quick_turn(ada, "Tower")
    ada.find(".*Round 2 of 20 · Your turn")
    assert ada.find("Computer, ", "button").description.endswith("Expert")
    assert program.saved()["rules"] == CHIPS
    keys("ctrl+e")
    ada.find("Add (a )?Computer", "toggle button").activate()
    ada.find("", "menu item")
    assert ada.lacks("Perfect")


def test_six_keys_keep_six_dice_and_people_never_wait_for_a_solver(launch, tmp_path):
    program = launch(*seat("Ada", "Ben"), "--rules", PLAIN, "--seed", 1)
    ada = program.window("Ada").await_focus()
    keys("r", "1", "6")
    until(lambda: ada.roll.name == "Roll 4 Dice")
    assert not ada.die(6).has("pressed") and ada.die(5).has("pressed")
    take(ada, "Villa")
    until(lambda: is_idle(program), "the game to rest")
    assert ada.lacks(WORKING) and kept_tables(tmp_path) == []


def test_a_chip_is_spent_on_purpose_only(launch):
    ada = launch(*seat("Ada"), "--rules", CHIPS, "--seed", 1).window("Ada").await_focus()
    quick_turn(ada, "Chance")
    ada.find(".*2 chips saved")
    ada.find("3 rolls left, 2 chips")
    keys("Return", "Return")
    ada.find("1 roll left, 2 chips")
    ada.click(ada.roll, times=2)
    ada.find(".*spend a chip")
    keys("Return", "h", "Return", "Escape")
    pause(0.6)
    ada.find("No rolls left, 2 chips")
    ada.click(ada.roll, times=2)
    ada.find("No rolls left, 1 chip$")
    pause(0.6)
    keys("r")
    ada.find("No rolls left$")
    until(lambda: not ada.roll.has("sensitive"))


def test_solving_starts_with_the_rules_can_be_cancelled_and_holds_up_no_person(launch, tmp_path):
    prefer(tmp_path, rules=repr(PLAIN), players="[('Ada', 'person'), ('', 'easy')]")
    program = launch()
    setup = program.window("New Game").await_focus()
    setup.find(WORKING, "progress bar")
    setup.find("Start Game", "button").activate()

    ada = program.window("Ada").await_focus()
    ada.find(WORKING, "progress bar")
    quick_turn(ada, "Chance")
    # The computer rolls before it needs the solver, and a roll moves the focus.
    until(lambda: len(program.saved()["moves"]) == 3, "the computer's roll")
    focus_on(ada, "Cancel")
    keys("Return")
    ada.find("This cannot go on until")
    until(lambda: is_idle(program), "the solver to stop")
    assert kept_tables(tmp_path) == [] and ada.lacks(".*Round 2")

    keys("Return")
    ada.find(WORKING, "progress bar")
    until(lambda: ada.roll.has("sensitive"), "the computer's turn", patience=180)
    assert ada.lacks(WORKING) and len(kept_tables(tmp_path)) == 1
    keys("r", "h")
    ada.find("Show the Figures", "button").activate()
    ada.find("The final score is exact")


def test_the_review_and_its_practice_call_an_estimate_one(launch, tmp_path):
    leave_with_boxes(tmp_path, "Ada", boxes=MAXI_BOX_IDS[:-1])
    program = launch()
    ada = program.window("Ada").await_focus()
    ada.find("3 rolls left, 38 chips")
    quick_turn(ada, "Maxi Yatzy")
    ada.find("Review", "button").activate()
    until(lambda: ada.matching(".*are estimates", "label"), "the review", patience=60)
    assert ada.lacks("Perfect")
    close_dialog(ada)


def test_real_dice_are_six_and_earn_chips(launch):
    ada = launch(*seat("Ada"), "--rules", CHIPS, "--real-dice").window("Ada").await_focus()
    keys(*"22255")
    ada.find("Die 6, not rolled")
    keys("5")
    take(ada, "Villa")
    assert ada.total == 21
    ada.find("3 rolls left, 2 chips")


def test_the_pad_for_four_fits_a_laptop_and_the_sheet_a_narrow_window(launch, tmp_path):
    leave_with_boxes(tmp_path, "Ada", "Ben", "Cy", "Mia", boxes=MAXI_BOX_IDS[:3])
    prefer(tmp_path, one_window="true")
    ada = launch().window("Ada").await_focus()
    keys("r")
    for width, height, last in [(1366, 700, "Mia, Total"), (360, 660, "Total")]:
        ada.resize(width, height)

        def is_inside(name, width=width, height=height):
            x, y, own_width, own_height = ada.find(name).bounds
            return x >= 0 and x + own_width <= width and y + own_height <= height

        until(lambda last=last: all(map(is_inside, ["Die 6", "Maxi Yatzy, ", last])), "all to fit")


def test_a_phone_has_six_dice_and_its_double_tap_spends_no_chip(launch, phone, tmp_path):
    leave_with_boxes(tmp_path, "Ada", boxes=["chance"])
    program = launch(*INVITE)
    window = program.window("Ada")
    ada = phone().join(link_of(program), "Ada")
    for rolls_left in ("2 rolls left", "1 roll left"):
        ada.press("Roll")
        window.find(rolls_left)
    pause(0.5)
    ada.double_tap("Roll")
    ada.find("spend a chip")
    ada.button("Die 6, shows")
    assert ada.select("#saved-rolls").text == "2" and window.find("No rolls left, 2 chips")
    assert ada.faults_in_layout() == []


def test_twenty_boxes_are_printed_on_one_page(launch, tmp_path):
    leave_with_boxes(tmp_path, "Ada", boxes=MAXI_BOX_IDS[:3], rules=PLAIN)
    program, pdf = launch(), tmp_path / "sheets.pdf"
    ada = program.window("Ada").await_focus()
    ada.perform("game.save-pdf")
    text = save_pdf_and_read(program, ada, pdf)
    assert text.count("\f") == 1
    assert text.index("Three Pairs") < text.index("Tower") < text.index("Total")
