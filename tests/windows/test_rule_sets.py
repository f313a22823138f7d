from driver.late_games import leave_only_chance_open
from driver.locales import speaking
from driver.playing import choose_from_more_rules, close_dialog, quick_turn, roll, seat, take
from driver.program import BOXES, keys
from driver.waiting import until

# The first player's first two turns open with 33333 and 11111.
TWO_YAHTZEES = 356410


def test_a_forced_joker_enables_one_box_and_says_why(launch):
    ada = launch(*seat("Ada"), "--rules", "Official", "--seed", TWO_YAHTZEES).window("Ada")
    roll(ada.await_focus())
    take(ada, "Yahtzee")
    roll(ada)
    assert [box for box in BOXES if ada.box(box).has("sensitive")] == ["Aces"]
    ada.find(".*Joker rule: these dice must go in Aces")
    ada.click(ada.box("Aces"))
    until(lambda: ada.total == 155)
    ada.find("Yahtzee bonus: 100")
    ada.find("Upper boxes: 5 of 63. 2 points ahead of the pace for the bonus")
    keys("ctrl+z")
    until(lambda: ada.total == 50 and ada.lacks("Yahtzee bonus"))


def test_a_kniffel_joker_scores_the_most_in_any_box(launch):
    program = launch(*seat("Ada"), "--rules", "kniffel", "--seed", TWO_YAHTZEES)
    ada = program.window("Ada")
    roll(ada.await_focus())
    take(ada, "Yahtzee")
    roll(ada)
    assert [ada.box(box).name for box in ("Fives", "Chance", "Large Straight")] == [
        "Fives, would score 25",
        "Chance, would score 30",
        "Large Straight, would score 40",
    ]
    ada.click(ada.box("Sixes"))
    until(lambda: ada.total == 130)
    ada.find("Yahtzee bonus: 50")
    assert program.saved()["format"] == 2


def test_the_usual_rules_of_the_country_come_next_to_the_plain_game(launch):
    setup = launch(env=speaking("de") | {"LANGUAGE": "en"}).window("New Game")
    setup.await_focus().click(setup.find("Simple Yahtzee", "label"))
    setup.find("Usual in your country · The German rules")
    # A row and the radio button in it have the same name.
    rows = list(dict.fromkeys(row.name for row in setup.matching("", "radio")))
    assert rows[:4] == ["Simple Yahtzee", "Kniffel", "Classic Yahtzee", "Short Game"]
    assert setup.find("Scandinavian Yatzy, .*, Yahtzee with Free Joker$")


def test_undo_from_another_window_returns_to_the_same_turn(duel):
    _, ada, ben = duel
    undo = ben.find("Undo$", "button")
    keys("r", "2", "5", "r", "1")
    until(lambda: ada.kept() == [1, 2, 5])
    assert not undo.has("sensitive")
    before = ada.names()
    for way in (lambda: ben.click(undo), lambda: keys("ctrl+z")):
        ada.click(ada.box("Sixes"))
        ben.await_focus()
        way()
        ada.await_focus()
        assert (ada.names(), ada.kept()) == (before, [1, 2, 5])
    roll(ada)
    assert ada.dice() == "46126"
    take(ada, "Sixes")
    quick_turn(ben.await_focus(), "Chance")
    roll(ada.await_focus())
    keys("ctrl+z")
    assert ben.await_focus().box("Chance").name.startswith("Chance, would score")
    assert not undo.has("sensitive")


def test_the_last_box_can_be_undone_and_chosen_again(launch, tmp_path):
    leave_only_chance_open(tmp_path, "Ada")
    ada = launch().window("Ada").await_focus()
    quick_turn(ada, "Chance")
    ada.find("Ada finishes")
    keys("ctrl+z")
    until(lambda: ada.lacks("Ada finishes"))
    keys("Down", "Return")
    assert ada.find("Ada finishes")


def test_the_chosen_rules_are_explained_played_and_remembered(launch):
    program = launch()
    setup = program.window("New Game").await_focus()
    setup.click(setup.find("Simple Yahtzee", "label"))
    choose_from_more_rules(setup, "Scandinavian Yatzy")
    until(lambda: setup.lacks("Colors"))
    keys("F1")
    assert "For example, 1, 2, 3, 4, 5: 15 points" in setup.find("Small Straight").description
    close_dialog(setup)
    setup.click(setup.find("Start Game", "button"))
    first = program.window("Player 1").await_focus()
    assert len(first.matching(".*, open$", "button")) == 15
    assert first.box("Yatzy").description == "Five alike. Scores 50."
    keys("ctrl+q")
    program.process.wait(20)
    assert launch(*seat("Ada")).window("Ada").find("Round 1 of 15")
