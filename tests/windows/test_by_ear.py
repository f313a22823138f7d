"""The game without sight or mouse."""

import re
from collections import Counter
from contextlib import closing

import pytest

from driver.playing import close_dialog, focus_on
from driver.program import keys, prefer
from driver.screen_reader import faults_in
from driver.tour import PARTS, tour
from driver.waiting import until


@pytest.mark.parametrize("part", PARTS)
def test_every_control_has_a_name_and_the_focus_is_never_lost(tmp_path, part):
    with closing(tour(tmp_path, [part], animated=True)) as stops:
        faults = {stop: faults_in(window) for stop, window in stops}
    assert faults
    assert {stop: found for stop, found in faults.items() if found} == {}


def test_a_widget_that_goes_away_while_the_tree_is_read_is_left_out(duel):
    def role_after_closing_dialogs(node):
        if node.role == "dialog":
            close_dialog(ada)
        return node.role

    _, ada, _ = duel
    before = ada.gather(role_after_closing_dialogs)
    keys("F1")
    ada.find("How to Play", "dialog")
    assert ada.gather(role_after_closing_dialogs) == before


def test_each_move_is_said_once_and_keys_repeat_the_state(ear, duel):
    _, ada, _ = duel
    assert ear.all() == ["Round 1 of 13. Ada’s turn"]
    for key, said in [
        ("d", "The dice have not been rolled."),
        ("r", "1, 6, 2, 2, 6. 2 rolls left"),
        ("2", "Keeping 6"),
        ("5", "Keeping 6, 6"),
        ("r", "4, 6, 2, 1, 6. 1 roll left"),
        ("d", "4, 6, 2, 1, 6. 1 roll left. Keeping 6, 6"),
        ("Down Return", "Ada scores 1 in Aces. Total: 1. Ben’s turn"),
        ("s", "Ada, 1 point. Ben, 0 points. Round 1 of 13"),
    ]:
        keys(*key.split())
        assert ear.all() == [said]
    ada.bring_up()
    keys("b")
    assert re.fullmatch("Open: Twos, .*, Chance. Filled: Aces 1. Subtotal: 1. Total: 1", ear.next())
    keys("ctrl+z")
    assert ear.next().startswith("Box taken back. Round 1 of 13. Ada’s turn. 4, 6, 2, 1, 6")
    # While it has the focus, the news has said this already.
    keys("Down")
    until(lambda: ada.roll.description == "1 roll left")
    assert [ada.die(number).description for number in (1, 2)] == ["Will be rolled", "Kept"]


def test_a_computer_s_moves_are_said(ear, launch, tmp_path):
    prefer(tmp_path, pace="'slow'")
    launch("--computer", "perfect", "--seed", 1).window("Player 1").await_focus()
    keys("r", "Down", "Return")
    heard = ""
    while "Round 2" not in heard:
        heard += ear.next() + "\n"
    assert re.search(r"Computer’s turn\nComputer rolls [\d, ]+\nKeeping", heard), heard
    assert re.search(r"Computer scores \d+ in .*. Round 2 of 13. Player 1’s turn\n$", heard), heard


def test_scores_wait_until_quick_computers_have_played(ear, launch):
    program = launch("--player", "Ada", "--computer", "hard", "--computer", "easy", "--seed", 1)
    ada = program.window("Ada").await_focus()
    keys("r", "Down", "Return")
    until(lambda: until(ada.focus).name == "Round 1 of 13 · Easy’s turn")
    news = ear.await_saying(" scores ")
    assert re.findall(r"(\w+) scores", news) == ["Ada", "Hard", "Easy"]
    assert news.endswith("Round 2 of 13. Ada’s turn")


@pytest.mark.animated
def test_a_whole_game_is_played_from_announcements_and_keys(ear, launch, tmp_path):
    def say(*pressed):
        keys(*pressed)
        return ear.next()

    prefer(tmp_path, pace="'instant'", players="[('Ada', 'person'), ('', 'hard')]")
    program = launch()
    setup = program.window("New Game").await_focus()
    keys("shift+Tab", "Return")
    until(lambda: setup.focus().name == "Simple Yahtzee" and setup.focus().has("checked"))
    focus_on(setup, "More Rules")
    keys("Return")
    focus_on(setup, "Yahtzee with Free Joker")
    keys("space")
    until(lambda: setup.focus().name == "Yahtzee with Free Joker" and setup.lacks("More Rules"))
    keys("Return")
    until(lambda: setup.focus().name == "Yahtzee with Free Joker" and setup.focus().has("checked"))
    focus_on(setup, "Simple Yahtzee")
    keys("space")
    until(lambda: setup.lacks("More Rules"))
    assert say("alt+s") == "Round 1 of 13. Ada’s turn"
    ada, total = program.window("Ada").await_focus(), 0
    for _ in range(13):
        faces = re.findall(r"\d", say("r"))[:5]
        commonest = Counter(faces).most_common(1)[0][0]
        for place in [place for place, face in enumerate(faces, 1) if face == commonest][:4]:
            assert say(str(place)).startswith(f"Keeping {commonest}")
        assert say("r").endswith("1 roll left")
        offers = re.match(r"Open: (.*?)\.", say("b"))[1].split(", ")
        best = max(offers, key=lambda offer: int(offer.split()[-1]))
        box, points = best.rsplit(" ", 1)
        total += int(points)
        heard = say(*["Down"] * (offers.index(best) + 1), "Return")
        assert heard.startswith(f"Ada scores {points} in {box}. Total: {total}.")
        while "Computer scores" not in heard:
            heard = ear.next()
    assert re.search("(wins|share the win)!$", heard)

    # Tab goes by places, which the buttons get with the next frame.
    until(lambda: ada.find("Review", "button").bounds.width)
    keys("Tab")
    until(lambda: ada.find("Review", "button").has("focused"), ada.focus)
    keys("Return")
    until(lambda: re.match(".* You finished .* Computer", until(ada.focus).name))


def test_the_focus_stays_put_when_the_layout_changes(duel):
    _, ada, _ = duel
    keys("r", "Down", "Down")
    for size in [(1024, 568), (360, 294)]:
        ada.resize(*size)
        until(lambda: ada.box("Twos").has("focused"), ada.focus)


def test_a_key_that_does_nothing_or_changes_the_view_says_so(ear, duel):
    _, ada, ben = duel
    ear.all()
    for pressed, said in [
        ("1", "The dice have not been rolled."),
        ("r 1 2 3 4 5 r", "All the dice are kept."),
        ("1 r r r", "No rolls are left."),
        ("h", "Down goes to that box"),
        ("h", "Hint hidden"),
        ("p", "Score Pad. Ada, 0 points. Ben, 0 points"),
    ]:
        keys(*pressed.split())
        ear.await_saying(said)
    keys("Up")
    until(lambda: ada.box("Chance").has("focused"), ada.focus)
    ben.bring_up()
    keys("r")
    ear.await_saying("Ada’s turn$")
