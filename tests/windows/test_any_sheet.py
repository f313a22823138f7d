"""Yacht, the short game, a sheet of one's own, and the head start."""

import json

from driver.guest import INVITE, link_of
from driver.late_games import quick_record
from driver.playing import (
    choose_from_more_rules,
    close_dialog,
    focus_on,
    leave_open,
    open_history,
    open_rules,
    open_the_whole_review,
    quick_game,
    quick_turn,
    save_pdf_and_read,
    seat,
)
from driver.program import BOXES, keys, prefer, xdotool
from driver.tour import SHEETS, SHORT_GAME
from driver.waiting import until

SHORT_BOXES = ["Fours", "Fives", "Sixes", "One Pair", "3 of a Kind", "Chance"]
LOWER_YACHT = ["Choice", "4 of a Kind", "Full House", "Small Straight", "Large Straight", "Yacht"]


def open_boxes(window):
    return [button.name.removesuffix(", open") for button in window.matching(".*, open$", "button")]


def give_head_start(window, points):
    """In the question that is opening."""
    until(
        lambda: window.focus().name.startswith("Head Start for") and window.focus().role != "button"
    )
    window.find("Extra points")
    xdotool("type", points)
    keys("Return")
    until(lambda: window.lacks("Extra points"), "the question to close")


def test_yacht_is_found_among_the_other_rules_and_played_to_the_end(launch, tmp_path):
    prefer(tmp_path, players="[('Ada', 'person')]")
    program = launch()
    setup = open_rules(program)
    choose_from_more_rules(setup, "Yacht")
    setup.click(setup.find("Start Game", "button"))
    ada = program.window("Ada").await_focus()
    assert open_boxes(ada) == [*BOXES[:6], *LOWER_YACHT]
    assert ada.box("Full House").description.endswith("or five alike. Adds all the dice.")
    quick_game([ada], [*BOXES[:6], *LOWER_YACHT])
    ada.find("Ada finishes")
    assert program.saved()["rules"] == "yacht"


def test_a_head_start_wins_a_short_game_and_stays_out_of_the_high_scores(launch, tmp_path):
    prefer(tmp_path, players="[('Ada', 'person'), ('Mia', 'person')]", show_chances="true")
    program = launch()
    setup = open_rules(program)
    setup.click(setup.find("Short Game", "label"))
    until(lambda: setup.lacks("More Rules"), "the first page")
    assert len(setup.matching("Head Start for", "button")) == 2
    setup.click(setup.find("Options for Mia", "toggle button"))
    setup.choose(0)
    give_head_start(setup, 200)
    until(lambda: setup.find("Head Start for Mia", "button").description == "Head start: 200")
    setup.click(setup.find("Start Game", "button"))

    ada = program.window("Ada").await_focus()
    mia = program.window("Mia")
    assert open_boxes(ada) == SHORT_BOXES
    assert mia.find("Head start: 200") and mia.total == 200
    quick_game([ada, mia], SHORT_BOXES)
    ada.find("Mia wins!")
    ada.find("Mia, Head start: 200")
    earned = mia.total - 200
    mia.bring_up().perform("win.review")
    mia.find(".*You started 200 points ahead")
    open_the_whole_review(mia)
    mia.find("", "dialog").find("Head Start")
    keys("Escape")
    until(lambda: mia.lacks("How the Game Went"), "the review's first page")
    close_dialog(mia)

    history = open_history(program, "Mia")
    history.find("Statistics", "page tab$").activate()
    history.find(".*Head start not counted")
    history.find(f"{earned}$", "label")
    assert history.lacks(f"{earned + 200}$", "label")
    keys("ctrl+n")
    program.window("New Game").find("Head Start for Mia", "button")


def test_a_head_start_is_given_in_the_middle_of_a_game(launch):
    program = launch(*seat("Ada", "Mia"))
    ada = program.window("Ada").await_focus()
    quick_turn(ada, "Chance")
    mia = program.window("Mia").await_focus()
    keys("p", "ctrl+e")
    focus_on(mia, "Head Start for Mia")
    assert mia.lacks("Head start: ")
    keys("Return")
    give_head_start(mia, 35)
    mia.find("Mia has a head start of 35")
    mia.find("Players", "dialog").matching("Close$", "button")[0].activate()
    until(lambda: mia.lacks("", "dialog"), "the dialog to close")
    mia.find("Head start: 35")
    until(lambda: program.saved()["moves"][-1].get("points") == 35)


def test_a_sheet_is_edited_by_keyboard(launch, tmp_path):
    prefer(tmp_path, players="[('Ada', 'person')]")
    program = launch()
    setup = open_rules(program)
    setup.click(setup.find("Short Game", "label"))
    until(lambda: setup.lacks("More Rules"), "the first page")
    open_rules(program, "Short Game").click(setup.find("New House Rules", "label"))
    setup.find("Perfect play averages 100.3")
    setup.find("About 5 minutes for two players")
    for box in ["Fours", "Fives", "Sixes", "Two Pairs"]:
        focus_on(setup, box)
        keys("space")
    focus_on(setup, "Worth of Two Pairs")
    assert setup.focus().description == "Sum of the matching dice"
    keys("Return")
    setup.choose(2)
    keys("shift+Tab")
    until(lambda: setup.focus().name == "Two Pairs")
    xdotool("type", 22)
    setup.find("About 4 minutes")
    keys("alt+s")
    setup.find("Simple Yahtzee · 4 boxes · Two Pairs 22")
    until(lambda: setup.lacks("More Rules"), "the first page")
    setup.click(setup.find("Start Game", "button"))

    ada = program.window("Ada").await_focus()
    assert open_boxes(ada) == ["One Pair", "Two Pairs", "3 of a Kind", "Chance"]
    assert ada.lacks("Subtotal")
    keys("F1")
    assert ada.find("Two Pairs$", "list item").description.startswith(
        "Two different pairs. Scores 22."
    )
    assert ada.lacks("Fours")


def test_real_dice_take_a_short_sheet_and_five_alike_are_cheered_without_their_box(
    launch, tmp_path
):
    game = quick_record("Ada", boxes=[], format=2, rules=SHORT_GAME, real_dice=True)
    leave_open(tmp_path, json.dumps(game))
    ada = launch().window("Ada").await_focus()
    ada.box("One Pair").activate()
    ada.find("", "dialog").find("12$", "button").activate()
    until(lambda: ada.total == 12)
    keys("3", "3", "3", "3", "3")
    ada.find(".*Five alike!")


def test_a_guest_gets_a_head_start_in_the_lobby_and_a_short_sheet(launch, phone, tmp_path):
    prefer(tmp_path, rules="'house'", last_house_rules=repr(json.dumps(SHORT_GAME)))
    program = launch(*INVITE)
    lobby = program.window("New Game").await_focus()
    mia = phone().open(link_of(program)).join_as_new("Mia")
    lobby.find("Head Start for Mia", "button").activate()
    give_head_start(lobby, 25)
    until(lambda: lobby.find("Head Start for Mia", "button").description == "Head start: 25")
    lobby.find("", "^text$").set_text("Ada")
    lobby.find("Start Game", "button").activate()
    mia.press("Roll")
    mia.button("Chance, would score")
    offers = [name.partition(",")[0] for name in mia.buttons() if "would score" in name]
    assert offers == SHORT_BOXES
    mia.find("Head start: 25")
    assert mia.faults_in_layout() == []


def test_one_box_is_printed_with_its_head_start(launch, tmp_path):
    game = quick_record("Ada", "Mia", boxes=[], rules=SHEETS["one-box"])
    game["players"][1]["head_start"] = 30
    leave_open(tmp_path, json.dumps(game))
    program, pdf = launch(), tmp_path / "sheets.pdf"
    ada = program.window("Ada").await_focus()
    ada.perform("game.save-pdf")
    text = save_pdf_and_read(program, ada, pdf)
    lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    start = lines.index("Chance")
    assert lines[start : start + 3] == ["Chance", "Head Start 0 30", "Total 0 30"]


def test_practice_has_lessons_on_the_short_sheet(launch, tmp_path):
    prefer(tmp_path, rules="'house'", last_house_rules=repr(json.dumps(SHORT_GAME)))
    program = launch()
    program.window("New Game").await_focus()
    keys("alt+i")
    practice = program.window("Practice")
    practice.find("What is the best move here")
    assert practice.find("One Pair, ") and practice.lacks("Aces, ")
