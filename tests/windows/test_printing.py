import json
import subprocess

import pytest

from driver.listening import await_earlier_input
from driver.playing import (
    await_sheets,
    open_history,
    pick_file,
    save_pdf_and_read,
    seat,
    stock_history,
)
from driver.program import keys
from driver.tour import HOUSE_RULES, act
from driver.waiting import until


def assert_one_page(pdf, total):
    to_text = ["pdftotext", "-layout", pdf, "-"]
    text = until(lambda: subprocess.run(to_text, capture_output=True, text=True).stdout, "a PDF")
    assert text.count("\f") == 1
    assert ["Total", total] in [line.split()[:2] for line in text.splitlines()]


@pytest.fixture
def print_through_portal(portal, launch):
    def start(behaviour):
        portal(behaviour)
        ada = launch(*seat("Ada"), env={"GDK_DEBUG": "portals"}).window("Ada").await_focus()
        keys("ctrl+p")
        return ada

    return start


def test_a_finished_game_opens_and_is_saved_as_one_page(launch, tmp_path):
    stock_history(tmp_path, "official")
    program = launch()
    history = open_history(program, "New Game")
    history.click(history.find(".*Classic", "label"))
    history.find("Ada, Total: 265")
    await_sheets(history)
    history.click(history.find("Print or Save", "toggle button"))
    history.choose(1)
    pdf = tmp_path / "<b>&sheets.pdf"
    pick_file(program, "Save a File", pdf)
    history.find(f"Saved “{pdf.name}”")
    assert_one_page(pdf, "265")


def test_a_pdf_is_saved_through_a_symbolic_link(launch, tmp_path):
    pdf, link = tmp_path / "sheets.pdf", tmp_path / "link.pdf"
    pdf.write_text("earlier")
    link.symlink_to(pdf)
    program = launch(*seat("Ada"))
    ada = program.window("Ada").await_focus()
    ada.perform("game.save-pdf")
    pick_file(program, "Save a File", link, replace=True)
    ada.find("Saved “link.pdf”")
    assert link.is_symlink() and pdf.read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("position, paper", [(0, "(A4)"), (1, "(letter)")])
def test_a_blank_pad_has_the_rules_of_the_game(launch, tmp_path, position, paper):
    (tmp_path / "rules.json").write_text(json.dumps(HOUSE_RULES))
    program, pdf = launch(*seat("Ada"), "--rules-file", "rules.json"), tmp_path / "pad.pdf"
    ada = program.window("Ada").await_focus()
    act("blank-pad")
    ada.click(ada.find("Paper size", "combo box"))
    ada.choose(position)
    ada.click(ada.find("Save as PDF", "button"))
    text = save_pdf_and_read(program, ada, pdf)
    assert paper in subprocess.check_output(["pdfinfo", pdf], text=True)
    lines = [" ".join(line.split()) for line in text.splitlines()]
    assert {"Sunday", "Full House 30", "Yahtzee Bonus", "Total"} <= set(lines)
    assert text.count("\f") == 1 and "4 rolls a turn" in text


def test_the_game_can_be_ended_behind_the_print_dialog(duel):
    program, _, _ = duel
    keys("r", "ctrl+p")
    program.window("Score Sheets")
    program.stop()
    assert len(program.game_files()) == 1


def test_closing_the_print_dialog_says_nothing(duel):
    program, ada, _ = duel
    keys("ctrl+p")
    program.window("Score Sheets").await_focus()
    keys("Escape")
    until(lambda: program.titles() == ["Ada", "Ben"], program.titles)
    ada.bring_up()
    await_earlier_input()
    # Where there is no system bus, GTK's search for printers says so.
    said = program.log.read_text().splitlines()
    assert [line for line in said if "avahi printers will not be available" not in line] == []
    assert ada.lacks("Cannot Print")


@pytest.mark.parametrize(
    "behaviour, cause", [("refuses", "Printing disabled"), ("fails", "Operation failed")]
)
def test_a_portal_that_does_not_print_gets_a_message(print_through_portal, behaviour, cause):
    print_through_portal(behaviour).find("Cannot Print").find(f"The system refused: {cause}")


def test_a_portal_is_given_one_page(print_through_portal, tmp_path):
    print_through_portal("prints")
    assert_one_page(tmp_path / "out.pdf", "0")
