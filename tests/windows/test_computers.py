import pytest

from driver.playing import open_the_whole_review, quick_game, quick_turn, seat
from driver.program import BOXES, keys, prefer
from driver.waiting import until


@pytest.fixture
def against(launch, tmp_path):
    def start(level, pace, *people):
        prefer(tmp_path, pace=f"'{pace}'")
        program = launch(*seat("Ada", *people), "--computer", level, "--seed", 1)
        ada = program.window("Ada").await_focus()
        assert program.titles() == ["Ada", *people]
        ada.find("Computer, 0 points", "button").activate()
        computer = program.window(f"Computer · {level.title()}").await_focus()
        return program, ada.bring_up(), computer

    return start


def moves(program):
    return program.saved()["moves"]


def test_a_turn_is_followed_in_the_person_s_window_and_then_summed_up(against):
    program, ada, computer = against("perfect", "slow")
    keys("r", "Down", "Return")
    ada.find("Round 1 of 13 · Computer’s turn")
    until(lambda: ada.kept(), "the computer's keep")
    assert ada.has_focus() and not ada.roll.has("sensitive")
    said = ada.find(r"Round 2 of 13 · Your turn. Computer scores").name
    box = said.split(" in ")[-1]
    assert computer.box(box).name == f"{box}, scored {computer.total}"
    assert f"scores {computer.total} in" in said
    assert ada.has_focus() and ada.roll.has("focused")


@pytest.mark.parametrize("how", ["click", "r", "Return"])
def test_a_click_or_a_key_skips_ahead_and_makes_no_move(ear, launch, tmp_path, how):
    prefer(tmp_path, pace="'slow'")
    levels = ["easy", "hard", "hard"]
    computers = [word for level in levels for word in ("--computer", level)]
    program = launch(*seat("Ada"), *computers, "--seed", 1)
    ada = program.window("Ada").await_focus()
    names = [node.name.split(",")[0] for node in ada.matching(".*, 0 points")]
    assert (names, program.titles()) == (["Ada", "Easy", "Hard I", "Hard II"], ["Ada"])
    keys("r", "Down", "Return")
    ada.find("Round 1 of 13 · Easy’s turn")
    ada.click(ada.roll) if how == "click" else keys(how)
    ada.find("Round 2 of 13 · Your turn. Hard II scores")
    # At the slow pace, each roll would have been announced on its own.
    assert not any("Hard II rolls" in said for said in ear.all())
    assert ada.dice() == "-----" and sum("score" in move for move in moves(program)) == 4


def test_a_computer_s_own_window_makes_no_move(against):
    program, ada, computer = against("easy", "slow")
    keys("r", "Down", "Return")
    until(lambda: computer.box("Aces").name.startswith("Aces, would score"))
    computer.bring_up().click(computer.box("Yahtzee"))
    keys("1", "r", "h")
    assert not any(node.has("sensitive") for node in [computer.roll, computer.die(1)])
    ada.find("Round 2")
    assert [window.box("Yahtzee").name for window in (ada, computer)] == ["Yahtzee, open"] * 2
    assert program.saved()["hints"] == []


def test_undo_in_the_middle_of_its_turn_drops_its_next_move(against):
    program, ada, computer = against("hard", "slow")
    keys("r", "Down", "Return")
    until(lambda: computer.box("Aces").name.startswith("Aces, would score"))
    keys("ctrl+z")
    until(lambda: ada.box("Aces").name == "Aces, would score 1")
    assert (ada.dice(), computer.total) == ("16226", 0)
    # A move left over from the first turn would be due before the second turn ends.
    keys("Down", "Down", "Return")
    until(lambda: sum("score" in move for move in moves(program)) == 2)
    assert next(move["score"] for move in moves(program) if "score" in move) == "twos"
    assert ada.box("Aces").name == "Aces, open" and ada.dice() == "-----"
    assert len(computer.matching(".*, scored", "button")) == 1


def test_quitting_or_another_game_stops_its_turn_and_resuming_goes_on(against, launch):
    program, _, _ = against("medium", "slow")
    keys("r", "Down", "Return")
    until(lambda: len(moves(program)) >= 3)
    program.stop()
    stopped_at = len(moves(program))

    again = launch()
    again.window("Ada").await_focus()
    until(lambda: len(moves(again)) > stopped_at)
    (old_game,) = again.game_files()
    again.launch_again(*seat("Ben"), "--computer", "hard")
    ben = again.window("Ben").await_focus()
    keys("r")
    until(lambda: len(again.game_files()) == 2)
    left_at = old_game.read_text()
    # The old computer's next move would be due before the new one's first.
    keys("Down", "Return")
    until(lambda: ", scored" in ben.box("Aces").name and ben.dice() != "-----")
    assert again.titles() == ["Ben"]
    again.stop()
    assert old_game.read_text() == left_at


def test_the_next_person_gets_the_focus_and_a_closed_computer_comes_back(against):
    program, ada, computer = against("easy", "fast", "Ben")
    computer.bring_up()
    keys("ctrl+w")
    until(lambda: program.titles() == ["Ada", "Ben"])
    ada.bring_up()
    keys("r", "Down", "Return")
    program.window("Ben").await_focus()
    keys("r", "Down", "Return")
    ada.await_focus().find("Round 2")
    assert program.titles() == ["Ada", "Ben"]
    ada.click(ada.find(r"Computer, \d+ point", "button"))
    assert program.window("Computer · Easy").await_focus().total > 0


@pytest.mark.parametrize("level, least, most", [("perfect", 100, 100), ("easy", 20, 80)])
def test_a_first_game_is_played_at_the_level_s_strength(against, level, least, most):
    _, ada, _ = against(level, "instant")
    quick_game([ada])
    ada.find("Computer wins!")
    ada.find("Review", "button").activate()
    open_the_whole_review(ada)
    accuracy = ada.find("Computer$", "list item").description
    assert least <= int(accuracy.partition("%")[0]) <= most


def test_new_game_seats_computers_but_not_only_computers(launch):
    def choose(name, steps):
        setup.click(setup.find(f"Options for {name}", "toggle button"))
        until(lambda: setup.focus().role == "menu item")
        keys("Down", "Return")
        # The submenu opens at its title.
        setup.choose(1 + steps)

    program = launch()
    setup = program.window("New Game").await_focus()
    assert setup.lacks("Person|Hard")
    choose("Player 1", 3)
    choose("Player 2", 1)
    setup.find("Hard", "toggle button")
    setup.find("A game needs at least one person")
    assert not setup.find("Start Game", "button").has("sensitive")
    choose(r"Computer \(2\)", 0)
    setup.click(setup.find("Start Game", "button"))
    person = program.window("Player 2").await_focus()
    quick_turn(person, BOXES[0])
    program.stop()
    assert launch("--seed", 1).window("Player 2").find("Computer, ").description == "Hard"
