from driver.playing import quick_turn, seat
from driver.program import keys
from driver.waiting import until


def test_a_computer_of_a_chosen_level_is_three_presses_from_a_first_start(launch):
    program = launch()
    setup = program.window("New Game").await_focus()
    assert setup.find("Friends", "toggle button").has("pressed")
    setup.find("Simple Yahtzee")
    for button in ("Computer$", "Hard$", "Start Game"):
        setup.click(setup.find(button, "button"))
    quick_turn(program.window("Player 1").await_focus(), "Chance")
    assert [player.get("computer") for player in program.saved()["players"]] == [None, "hard"]


def test_the_names_of_earlier_games_are_offered(launch):
    program = launch(*seat("Ada", "<b>Ben", "", "Cy"), "--computer", "easy")
    quick_turn(program.window("Ada").await_focus(), "Chance")
    program.window("<b>Ben").await_focus()
    keys("ctrl+n")
    setup = program.window("New Game").await_focus()
    setup.find("Add Cy", "button")
    offered = [button.name for button in setup.matching("Add (?!Player$)", "button")]
    assert offered == ["Add Ada", "Add <b>Ben", "Add Cy"]
    for name in ("Cy", "Ada", "<b>Ben"):
        setup.find(f"Add {name}", "button").activate()
        until(lambda name=name: setup.lacks(f"Add {name}"))
    keys("Return")
    first = program.window("Cy").await_focus()
    until(lambda: program.titles() == ["<b>Ben", "Ada", "Cy"], program.titles)
    assert first.find("Round 1 of 13 · Your turn")
