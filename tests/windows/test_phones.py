"""Whole games and accidents, in real browsers beside the real window."""

import json
import re
import signal

import pytest
from selenium.webdriver import ActionChains, Keys

from driver.guest import INVITE, Guest, link_of
from driver.late_games import quick_record
from driver.locales import speaking
from driver.phone import DOUBLE_TAP, WebKitPhone
from driver.playing import leave_a_game_open, quick_turn, seat
from driver.program import BOXES, GAMES, TOP, keys, prefer
from driver.waiting import pause, until

EIGHT = ["Maria", "Marie", "Mario", "Marianne", "Maximiliane", "Max", "Mo", "Mia van der Meer"]


@pytest.fixture
def table(launch, phone):
    """Ada, who rolls 16226, 44215 and 22121, holds a phone."""

    def start(*options):
        program = launch(*seat("Ada", "Ben"), "--seed", 1, *INVITE, *options)
        return program, phone().join(link_of(program), "Ada")

    return start


def turn(phone, box):
    phone.press("Roll")
    phone.press(f"{box}, would score")
    phone.button(f"{box}, scored", enabled=False)


def test_two_phones_the_desktop_and_a_computer_play_a_whole_game(launch, phone, tmp_path):
    prefer(tmp_path, pace="'instant'")
    program = launch(*seat("Ada", "Ben", "Cy"), "--computer=easy", "--seed=1", *INVITE)
    link = link_of(program)
    ada, ben = phone().join(link, "Ada"), phone().open(link)
    ben.button("Play as Ben")
    offered = [name for name, is_enabled in ben.buttons().items() if is_enabled]
    assert offered == ["Play as Ben", "Play as Cy", "Join as a New Player"]
    ben.join(link, "Ben")
    for box in BOXES:
        until(lambda: ada.browser.title == "Ada · Your turn")
        enabled = [name for name, is_enabled in ben.buttons().items() if is_enabled]
        assert enabled == ["Undo"] * (box != "Aces") + ["Score Pad", "Leave…"]
        turn(ada, box)
        turn(ben, box)
        quick_turn(program.window("Cy"), box)
    (desktop,) = program.windows()
    outcome = desktop.find(".* wins!").name
    totals = [node.name for node in desktop.matching(r"Place \d: ")]
    for guest in (ada, ben):
        guest.find(re.escape(outcome))
        guest.find("Place 4: ")
        for name, points in re.findall(r": (\w+), (\d+) points", " ".join(totals)):
            guest.find(f"{name}, Total: {points}\n")
    assert len(totals) == 4

    ada.press("Rematch")
    ben.find("A rematch is wanted by Ada")
    desktop.find("A rematch is wanted by Ada")
    ben.press("Rematch")
    ada.find("The rematch has begun. Ben’s turn")
    turn(ben, "Chance")
    ada.find("Cy’s turn")
    assert ada.browser.title == "Ada"


def test_the_page_has_the_accessible_names_and_works_by_keyboard(table):
    program, ada = table()
    tree = ada.tree()
    assert tree["button", "Die 3, not rolled"].items() >= {"disabled": True}.items()
    assert ("button", "Full House, open") in tree and ("StaticText", "Total: 0") in tree
    assert tree["button", "Roll 5 Dice"]["focused"]
    ActionChains(ada.browser).send_keys(Keys.ENTER).perform()
    ada.find("1, 6, 2, 2, 6. 2 rolls left")
    pause(DOUBLE_TAP)
    ada.tools("Input.dispatchKeyEvent", type="keyDown", key="Enter", text="\r", autoRepeat=True)
    ActionChains(ada.browser).key_down(Keys.SHIFT).send_keys(Keys.TAB).key_up(Keys.SHIFT).perform()
    ActionChains(ada.browser).send_keys(Keys.SPACE).perform()
    ada.button("Roll 4 Dice")
    tree = ada.tree()
    assert [tree["button", f"Die {n}, shows 6"]["pressed"] for n in (2, 5)] == ["true", "false"]
    assert tree["button", "Die 5, shows 6"]["focused"] and program.window("Ada").kept() == [5]
    ada.press("Sixes, would score 12")
    ada.find("Ada scores 12 in Sixes")
    assert ada.run("return document.activeElement.id") == "status"
    ada.press("Score Pad")
    assert {("cell", "Ada, Sixes, scored 12"), ("cell", "Ben, Full House, open")} <= {*ada.tree()}


def test_quick_taps_on_dice_all_count_and_a_double_tap_rolls_once(table):
    program, ada = table()
    ada.double_tap("Roll")
    assert ada.dice() == "16226"
    taps = [ada.button(name) for name in ("Die 2", "Die 5", "Roll", "Roll")]
    ada.run("for (const button of arguments) button.click()", *taps)
    until(lambda: ada.dice() == "46216")
    program.window("Ada").find("1 roll left")
    assert program.window("Ada").kept() == [2, 5]


def test_only_the_owner_of_a_box_takes_it_back(table, phone):
    program, ada = table()
    ben = phone().join(link_of(program), "Ben")
    turn(ada, "Aces")
    ben.button("Roll")
    assert not ben.buttons()["Undo"]
    ada.press("Undo")
    ada.button("Aces, would score 1")
    assert program.window("Ada").dice() == ben.dice() == "16226"


def test_a_reload_and_a_lost_network_come_back_to_the_seat_and_the_true_state(table):
    program, ada = table()
    ada.press("Roll")
    ada.press("Die 2")
    ada.button("Roll 4 Dice")
    ada.browser.refresh()
    ada.button("Roll 4 Dice")
    assert ada.dice() == "16226" and "Cut off" not in ada.text()

    ada.set_offline(True)
    ada.find("Cut off from the game")
    ada.press("Sixes")
    desktop = program.window("Ada")
    desktop.roll.activate()
    until(lambda: desktop.dice() == "46215")
    ada.set_offline(False)
    until(lambda: ada.dice() == "46215" and "Cut off" not in ada.text())
    ada.button("Sixes, would score 6")

    # As when the Wi-Fi goes without a word.
    program.process.send_signal(signal.SIGSTOP)
    try:
        ada.find("Cut off from the game")
    finally:
        program.process.send_signal(signal.SIGCONT)
    until(lambda: "Cut off" not in ada.text())


def test_another_tab_shares_the_seat_and_an_old_link_does_not_lose_it(table):
    program, ada = table()
    link = link_of(program)
    address = link.partition("#")[0]
    ada.browser.switch_to.new_window("tab")
    ada.open(address + "#AAAAAA").find("This link is from an earlier invitation. To play, scan")
    for typed in (link, address):
        ada.open(typed).button("Roll")

    first, second = ada.browser.window_handles
    ada.browser.switch_to.window(first)
    ada.set_offline(True)
    ada.find("Cut off")
    ada.browser.switch_to.window(second)
    for name in ("Leave…", "Play on Another Phone", "Play as Ben"):
        ada.press(name)
    until(lambda: ada.browser.title == "Ben")
    ada.browser.switch_to.window(first)
    ada.set_offline(False)
    until(lambda: ada.browser.title == "Ben")


def test_a_personal_best_is_not_sent(launch, tmp_path):
    prefer(tmp_path, pace="'instant'")
    leave_a_game_open(tmp_path, rounds=12)
    (tmp_path / GAMES / "earlier.json").write_text(
        json.dumps(quick_record("Ada", rules="official"))
    )
    program = launch(*INVITE)
    desktop, ada = program.window("Ada").await_focus(), Guest(link_of(program)).sit("Ada")
    keys("r", "Down", "Return")
    desktop.find("A personal best")
    sent = json.dumps(ada.state())
    assert "Ada wins!" in sent and "personal best" not in sent


def test_each_typed_code_is_answered_truly(launch, phone):
    program = launch(*seat("Ada", "Ben"), *INVITE)
    address, code = link_of(program).split("#")
    laptop = phone(size=(1280, 720)).open(address)
    laptop.find("Type the code")
    for typed, answer in [
        ("aeiouü", "AEIOUU\nThis code is not the one"),
        ("ВСДФГХ", "only the letters A to Z"),
        ("BBBBB", "BBBBB\nThis code is not the one"),
    ]:
        laptop.type_code(typed)
        laptop.find(answer)
    assert "Ada" not in laptop.browser.page_source
    laptop.type_code(f" {code[:3].lower()}-{code[3:]} ")
    laptop.button("Play as Ben")
    assert laptop.run("return document.activeElement.id") == "messages"
    laptop.press("Play as Ben")
    laptop.find("Ada, Full House, open")


def test_after_too_many_wrong_codes_the_right_one_gets_the_next_try(launch, phone):
    address, code = link_of(launch(*seat("Ada"), *INVITE)).split("#")
    laptop, guesser = phone().open(address), Guest(address + "#AAAAAA")
    laptop.find("Type the code")
    until(lambda: guesser.ask("GET", "/state").status == 429)
    laptop.type_code("CCCCCC")
    laptop.find("Too many wrong codes have been tried. Wait")
    laptop.type_code(code)
    laptop.find("Yours will be checked in a moment")
    laptop.button("Play as Ada")


def test_a_double_tap_on_join_or_on_close_does_nothing_behind_it(launch, phone):
    program = launch(*seat(*"ABCDEFGH"), "--real-dice", *INVITE)
    address, code = link_of(program).split("#")
    guest = phone().open(address)
    guest.run("document.querySelector('#code').value = arguments[0]", code)
    guest.run("window.taps = 0; addEventListener('click', () => taps++)")
    guest.double_tap("Join$")
    guest.press("Play as A$")
    guest.press("Chance, open")
    guest.double_tap("Close")
    assert guest.run("return [taps, document.querySelector('dialog').open]") == [4, False]


def test_a_guest_stays_seated_in_the_next_game_or_is_told_that_it_is_without_them(launch, phone):
    program = launch(*INVITE)
    ada = phone().open(link_of(program))
    ada.button("Join as a New Player")
    program.launch_again(*seat("Ada", "Ben"))
    ada.press("Play as Ada")
    ada.button("Full House, open", enabled=False)
    program.launch_again(*seat("Cy", "Ada"), "--rules=yatzy")
    ada.button("Two Pairs, open", enabled=False)
    ada.find("A new game has begun. Cy’s turn")
    program.launch_again(*seat("Ada", "Cy"))
    ada.button("Roll")
    ada.press("Score Pad")
    program.launch_again(*seat("Ada"))
    ada.button("Full House, open", enabled=False)
    program.launch_again(*seat("Di"))
    ada.find("The computer has gone on to a game without you")
    ada.press("Join as a New Player")
    until(lambda: ada.browser.title == "Ada")


def test_a_name_stays_text(launch, phone):
    name, too_long = "<img src=x onerror=a()>", "<img src=x onerror=alert(1)>"
    program = launch(*seat(name, "{cut-off} &amp;", too_long), *INVITE)
    guest = phone().open(link_of(program))
    guest.button("Play as <img src=x onerror=aler…")
    guest.join(link_of(program), name)
    turn(guest, "Aces")
    guest.press("Score Pad")
    assert guest.text().count(name) > 13 and "{cut-off} &amp;’s turn" in guest.text()
    assert guest.run("return document.images.length") == 1 and guest.fits()


def test_real_dice_are_entered_and_a_score_is_written_and_corrected(table):
    program, ada = table("--real-dice", "--rules=official")
    for face in "33356":
        ada.button(f"Enter {face}").click()
    until(lambda: ada.dice() == "33356")
    pause(DOUBLE_TAP)
    ada.press("Erase the Last Die")
    ada.press("Enter 5")
    ada.press("Full House, would score 25")
    quick = program.window("Ben")
    quick.box("Aces").activate()
    quick.find("3$", "button").activate()
    pause(DOUBLE_TAP)
    for name in ("Full House, scored 25", "0$", "Chance, open", "22$"):
        ada.press(name)
        pause(DOUBLE_TAP)
    ada.find("Total: 22")
    program.window("Ben").find("Ada, 22 points")


def test_a_correction_shows_what_follows_from_it_before_it_is_made(launch, phone):
    program = launch(*seat("Ada"), "--real-dice", "--rules=official", *INVITE)
    ada = phone().join(link_of(program), "Ada")
    for name in ("Yahtzee, open", "0$", "Twos, open", "10$", "Yahtzee, scored 0", "50$"):
        ada.press(name)
        pause(DOUBLE_TAP)
    ada.find(r"Twos 10 becomes 10 \+ 100\s+New total: 160 \(was 10\)")
    assert program.window("Ada").total == 10
    ada.press("Apply Correction")
    ada.find("Total: 160")


def test_real_dice_half_entered_and_open_dialogs_outlast_the_moves_of_others(table):
    program, ada = table("--real-dice", "--rules=official")
    ben = Guest(link_of(program)).sit("Ben")
    for name in ("Aces, open", "3$"):
        ada.press(name)
    until(lambda: ben.play("face-6") == 200)
    assert ben.play("face-5") == 200
    until(lambda: ada.dice() == "65---")
    for name in ("Undo", "Twos, open", "4$"):
        ada.press(name)
    until(lambda: ada.dice() == "65---")

    desktop = program.window("Ben")
    desktop.box("Chance").activate()
    twenty = desktop.find("20$", "button")
    for name in ("Twos, scored 4", "Move to Another Box", "Fours", "4$"):
        ada.press(name)
    ada.button("Fours, scored 4")
    twenty.activate()
    ada.press("Chance, open")
    ada.button("22$")
    assert ben.play("correct/chance/chance-21") == 200
    ada.find("Ben, 21 points")
    ada.press("22$")
    ada.find("Total: 26")


def test_house_rules_need_nothing_of_the_page(table, tmp_path):
    rules = json.loads((TOP / "tests/data/house-rules.json").read_text()) | {"rolls": 4}
    (tmp_path / "rules.json").write_text(json.dumps(rules))
    _, ada = table("--rules-file=rules.json")
    for left in ("3 rolls", "2 rolls", "1 roll", "No rolls"):
        ada.press("Roll")
        ada.find(f"{left} left")
    ada.button("Roll", enabled=False)


@pytest.mark.parametrize(
    ("wanted", "language", "direction"),
    [("en-GB", "en", "ltr"), ("ru-RU", "ru", "ltr"), ("ar-EG", "ar", "rtl"), ("cy", "de", "ltr")],
)
def test_the_page_speaks_the_guest_s_language_or_else_the_host_s_and_fits_with_eight(
    launch, phone, wanted, language, direction
):
    program = launch(*seat(*EIGHT), "--rules=colors", *INVITE, env=speaking("de"))
    guest = phone(size=(320, 568), language=wanted).open(link_of(program))
    guest.press(f".*{EIGHT[0]}")
    until(lambda: guest.browser.title.startswith(EIGHT[0]))
    root = guest.run("return [document.documentElement.lang, document.dir]")
    assert root == [language, direction]
    words = {"en": "Your turn", "ru": "Ваш ход", "ar": "دورك", "de": "Du bist dran"}
    assert [own for own in words if words[own] in guest.text()] == [language]
    check_every_shape(guest, [(320, 568), (568, 320), (844, 390)])
    loaded = guest.run("return performance.getEntries().filter(e => e.initiatorType)")
    assert all(entry["name"].startswith("http://127.0.0.1:") for entry in loaded)
    files = [entry["decodedBodySize"] for entry in loaded if entry["initiatorType"] != "fetch"]
    assert len(files) > 9 and sum(files) < 100_000


def check_every_shape(guest, sizes):
    for size in sizes:
        guest.resize(*size)
        for _sheet_and_pad in range(2):
            assert guest.fits() and guest.faults_in_layout() == [], size
            pause(DOUBLE_TAP)
            guest.run("document.querySelector('#show-pad').click()")


def test_sideways_every_box_and_the_dice_are_in_sight_and_five_alike_break_no_word(table):
    _, ada = table("--real-dice")
    for _ in range(5):
        ada.button("Enter 6").click()
    ada.button("Yahtzee, would score 50")
    check_every_shape(ada, [(320, 568), (568, 320)])
    lowest = "return Math.max(...[...document.querySelectorAll('#sheet .line, .die, .key')]"
    assert ada.run(lowest + ".map(one => one.getBoundingClientRect().bottom))") <= 320


def test_in_webkit_eight_fit_a_dialog_works_and_a_turn_is_noticed_without_vibration(launch, phone):
    program = launch(*seat(*EIGHT), "--real-dice", *INVITE)
    link = link_of(program)
    guest = phone(WebKitPhone).join(link, EIGHT[1])
    check_every_shape(guest, [(320, 568), (568, 320)])
    assert (
        guest.run("return getComputedStyle(arguments[0]).webkitUserSelect", guest.select("#roll"))
        == "none"
    )
    assert guest.run("return navigator.vibrate") is None
    guest.run("Element.prototype.animate = function () { window.moved = this.innerText; }")
    assert Guest(link).sit(EIGHT[0]).play("write/aces/aces-3") == 200
    until(lambda: guest.run("return window.moved") == "Your turn")
    for name in ("Chance, open", "22$"):
        guest.press(name)
    guest.find("Total: 22")
