import pytest

from driver.playing import await_sheets, open_history, seat
from driver.program import BOXES, keys, prefer
from driver.waiting import pause, until


def choose(window, score):
    window.find("", "dialog").find(f"{score}$", "button").activate()
    until(lambda: window.lacks("", "dialog"), "the scores to close")


def write(window, box, score):
    until(lambda: window.box(box).has("sensitive"), f"the turn of {window.name}")
    window.box(box).activate()
    choose(window, score)


def test_faces_are_typed_tapped_and_corrected(launch):
    program = launch(*seat("Ada", "Ben"), "--real-dice")
    ada = program.window("Ada").await_focus()
    keys("4", "KP_4", "6", "BackSpace")
    until(lambda: ada.dice() == "44---")
    assert ada.box("Fours").name == "Fours, open"
    ada.click(ada.find("Enter 2", "button"), times=3)
    until(lambda: ada.box("Full House").name == "Full House, would score 25")
    ada.click(ada.die(3))
    keys("4")
    until(lambda: ada.dice() == "44422")
    ada.find("2 rolls left")
    keys("h")
    ada.find("Keep These", "button").activate()
    until(lambda: ada.dice() == "444--")
    keys("4", "1")
    ada.find("1 roll left")
    assert not program.window("Ben").find("Enter 2", "button").has("sensitive")
    ada.click(ada.box("Fours"))
    program.window("Ben").await_focus()
    assert ada.total == 16


def test_a_turn_is_two_taps_with_a_further_yahtzee(launch):
    program = launch(*seat("Ada", "Ben"), "--real-dice", "--rules", "official")
    ada, ben = program.window("Ada").await_focus(), program.window("Ben")
    ada.click(ada.box("Yahtzee"))
    ada.click(ada.find("", "dialog").find("50", "button"))
    ben.await_focus()
    write(ben, "Chance", 17)
    ada.await_focus().click(ada.box("Sixes"))
    ada.click(ada.find(r"30 \+ 100", "button"))
    ben.await_focus()
    assert (ada.total, ben.total) == (180, 17)

    ben.perform("win.correct-score")
    ben.click(ben.find("Score to change", "combo box"))
    ben.choose(1)
    ben.find("Yahtzee 50")
    ben.find("", "dialog").find("0$", "button").activate()
    ben.find(r"New total: 30 \(was 180\)")
    # Undo in another window would leave the dialog out of date.
    ada.find("Undo$", "button").activate()
    until(lambda: ben.lacks("", "dialog") and ada.total == 50)
    ada.await_focus()
    keys("ctrl+z")
    ben.await_focus()
    keys("ctrl+z")
    until(lambda: (ada.total, ben.total) == (0, 0))


@pytest.mark.animated
def test_a_correction_shows_what_follows_from_it_and_makes_it_in_one_step(launch, ear):
    ada = launch(*seat("Ada"), "--real-dice", "--rules", "free-joker").window("Ada").await_focus()
    for box, score in [("Yahtzee", 0), ("Twos", 10), ("Chance", 20)]:
        write(ada, box, score)
    ada.click(ada.box("Yahtzee"))
    ada.click(ada.find("", "dialog").find("50$", "button"), times=2)
    ada.find("Twos", "combo box").find(r"10 \+ 100")
    ear.await_saying(r"Twos 10 becomes 10 \+ 100. New total: 180 \(was 30\)")
    assert ada.total == 30
    last_row = ada.find("Chance", "combo box")
    until(lambda: last_row.bounds.y + last_row.bounds.height < ada.find("New total").bounds.y)

    # Those 20 were five fours.
    until(lambda: ada.find("Apply Correction", "button").has("focused"))
    keys("shift+Tab", "Return")
    ada.choose(1)
    ada.find(r"New total: 280 \(was 30\)")
    keys("Tab", "Return")
    until(lambda: ada.lacks("", "dialog") and ada.total == 280)
    ada.find("Score corrected")
    ada.matching("Undo$", "button")[-1].activate()
    until(lambda: ada.total == 30)


def test_a_whole_game_is_resumed_corrected_and_counted(launch, tmp_path):
    prefer(tmp_path, players="[('Ada', 'person')]")
    program = launch()
    setup = program.window("New Game").await_focus()
    setup.click(setup.find("Real dice", "label"))
    setup.click(setup.find("Start Game", "button"))
    ada = program.window("Ada").await_focus()
    write(ada, "Aces", 3)
    keys(*"66666")
    until(lambda: len(program.saved()["moves"]) == 2)
    program.stop()

    program = launch()
    ada = program.window("Ada").await_focus()
    assert (ada.dice(), ada.total) == ("66666", 3)
    ada.box("Twos").activate()
    for box in BOXES[2:]:
        write(ada, box, 30 if box == "Chance" else 0)
    ada.find("Ada finishes with 33 points")
    assert ada.lacks("Review")
    ada.click(ada.box("Aces"))
    choose(ada, 5)
    ada.find("Ada finishes with 35 points")
    until(lambda: program.saved()["moves"][0]["points"] == 5)

    history = open_history(program, "Ada")
    history.find("Statistics", "page tab$").activate()
    history.find("35$", "label")
    history.find(".*Real dice")
    history.find("Dice", "page tab$").activate()
    history.find("Roll a few")
    history.find("Games", "page tab$").activate()
    history.click(history.find("Simple.*Real dice", "label"))
    await_sheets(history)
    assert history.find("Ada, Total: 35") and history.lacks("Review")


def test_five_alike_move_nothing_on_a_laptop(launch, tmp_path):
    prefer(tmp_path, one_window="true", window_size="(1366, 768)")
    window = launch(*seat("Ada", "Ben"), "--real-dice", "--rules", "official").window("Ada")

    def layout():
        pause(0.4)
        return [window.find(name).bounds for name in ("Enter 6", "Chance, ", "Total: ")]

    window.await_focus()
    before = layout()
    keys(*"66666")
    take = window.find(".*50", "button")
    assert layout() == before
    take.activate()
    until(lambda: window.name == "Ben")
    write(window, "Aces", 3)
    until(lambda: window.name == "Ada")
    assert layout() == before


def test_another_player_s_box_is_corrected_by_pressing_it(launch, tmp_path):
    prefer(tmp_path, window_size="(1000, 700)")
    program = launch(*seat("Ada", "Ben"), "--real-dice")
    write(program.window("Ada").await_focus(), "Chance", 17)
    ben = program.window("Ben").await_focus()
    pause(0.5)  # A click at once would be half of a double one.
    ben.click(ben.find("Ada, Chance, scored 17"))
    assert ben.find("", "dialog").find("17$", "button").description == "On the sheet now"
    ben.find("", "dialog").find("18$", "button").activate()
    ben.find("Ada, Chance, scored 18")
