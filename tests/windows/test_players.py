"""People who come late, leave, slip, and play on for an evening."""

import pytest

from driver.guest import INVITE, link_of
from driver.late_games import leave_only_chance_open
from driver.listening import await_earlier_input
from driver.playing import (
    await_sheets,
    close_dialog,
    leave_a_game_open,
    leave_open,
    open_history,
    pass_the_turn,
    quick_game,
    quick_turn,
    roll,
    seat,
    take,
)
from driver.program import TOP, keys, prefer
from driver.tour import act, ask_who_plays_daily
from driver.waiting import until

EVENING = TOP / "tests/data/format-3/coming-and-going.json"


def open_players(window):
    window.bring_up()
    keys("ctrl+e")
    return window.find("Players", "dialog")


def press(dialog, name):
    dialog.find(name, "button").activate()


def close_players(window):
    window.find("Players", "dialog").matching("Close$", "button")[0].activate()
    until(lambda: window.lacks("Players", "dialog"), "the dialog to close")


def await_titles(program, *titles):
    until(lambda: program.titles() == list(titles), program.titles)


def changes(program):
    return [move["change"] for move in program.saved()["moves"] if "change" in move]


def test_a_latecomer_gets_a_window_and_catches_up(duel):
    program, ada, ben = duel
    quick_game([ada, ben], ["Aces", "Twos"])
    dialog = open_players(ada)
    dialog.find("Name of a new player", "^text$").set_text("<b>Cy")
    press(dialog, "Add Player")
    dialog.find("Remove <b>Cy", "button")
    close_players(ada)
    await_titles(program, "<b>Cy", "Ada", "Ben")
    cy = program.window("<b>Cy").await_focus()
    ada.find(".*<b>Cy is catching up")
    quick_game([cy], ["Aces", "Twos"])
    ada.await_focus().find("Round 3 of 13 · Your turn")


def test_whoever_leaves_keeps_a_column_and_can_come_back_after_a_restart(launch):
    program = launch(*seat("Ada", "Ben", "Cy"), "--seed", 1)
    ada, ben, cy = map(program.window, ["Ada", "Ben", "Cy"])
    quick_turn(ada, "Chance")
    roll(ben.await_focus())
    dice = ben.dice()
    keys("ctrl+w")
    press(ben, "Somebody Is Leaving")
    press(ben, "Remove Ben")
    ben.find("Bring Ben Back", "button")
    ben.find("Players", "dialog").find("Close$", "button").activate()
    await_titles(program, "Ada", "Cy")
    assert cy.await_focus().find("Ben, 0 points", "button").description == "Left early"
    program.stop()

    program = launch()
    cy = program.window("Cy").await_focus()
    await_titles(program, "Ada", "Cy")
    cy.click(cy.find("Ben, 0 points", "button"))
    press(cy, "Bring Ben Back")
    close_players(cy)
    assert program.window("Ben").await_focus().dice() == dice


def test_a_computer_stands_in_and_the_sheet_is_marked(launch, tmp_path):
    prefer(tmp_path, pace="'instant'")
    program = launch(*seat("Ada", "Ben"), "--seed", 1)
    ada, ben = program.window("Ada").await_focus(), program.window("Ben")
    quick_turn(ada, "Chance")
    dialog = open_players(ada)
    press(dialog, "Let a Computer Play for Ben")
    until(lambda: ben.total > 0 or ben.matching(".*, scored"), "the computer's turn")
    press(dialog, "Let Ben Take Over Again")
    close_players(ada)
    quick_game([ada], ["Aces"])
    assert ben.await_focus().roll.has("sensitive")
    assert ada.find(r"Ben, \d+ point", "button").description == "Computer helped"
    until(lambda: changes(program) == ["stand-in-medium", "helped", "returns"])


@pytest.mark.parametrize("button", ["Add Player", "Remove Ben", "Let a Computer Play for Ben"])
def test_each_change_of_players_can_be_undone(duel, button):
    program, ada, _ = duel
    roll(ada)
    dialog = open_players(ada)
    before = [node.name for node in dialog.matching("", "button")]
    press(dialog, button)
    press(dialog, "Undo")
    until(lambda: [node.name for node in dialog.matching("", "button")] == before, dialog.names)
    close_players(ada)
    await_titles(program, "Ada", "Ben")
    assert ada.await_focus().dice() == "16226"


def test_the_last_person_stays_and_a_ninth_has_no_seat(launch):
    ada = launch(*seat("Ada"), *["--computer", "easy"] * 7).window("Ada")
    dialog = open_players(ada)
    assert not dialog.find("Remove Ada", "button").has("sensitive")
    assert not dialog.find("Add Player", "button").has("sensitive")


def test_a_slip_is_pointed_out_and_mended_after_the_next_player_has_rolled(duel):
    _, ada, ben = duel
    quick_turn(ada, "Yahtzee")
    roll(ben.await_focus())
    keys("2")
    until(lambda: ben.kept() == [2])
    bens_dice = ben.dice()
    ben.find("Ada took 0 in Yahtzee with 2 rolls left")
    ben.click(max(ben.matching("Undo$", "button"), key=lambda button: button.bounds.y))
    ada.await_focus().find(".*Others have rolled since")
    ben.find(".*Ada has taken a turn back")
    assert ada.dice() == "16226"
    take(ada, "Sixes")
    ben.await_focus()
    assert (ben.dice(), ben.kept()) == (bens_dice, [2])
    assert ben.find("Ada, 12 points", "button").description == "Redid a turn"


def test_a_marked_score_and_one_who_left_set_no_record(launch, tmp_path):
    leave_only_chance_open(tmp_path, "Ada", "Ben", "Cy")
    program = launch()
    ada, ben = program.window("Ada"), program.window("Ben")
    press(open_players(ada), "Remove Cy")
    close_players(ada)
    quick_game([ada, ben], ["Chance"])
    press(open_players(ada), "Take Back Ada’s Last Turn")
    until(lambda: ada.box("Chance").has("sensitive"))
    take(ada, "Chance")
    ada.find("Rematch", "button")
    history = open_history(program, program.front().name)
    history.find("Statistics", "page tab").activate()
    assert history.find("Ada", "list item").description.endswith("Redid a turn")
    assert history.find("Ben", "list item") and history.lacks("Cy", "list item")


def test_a_look_is_one_press_and_follows_its_person(launch):
    def color(window):
        red, green, blue = window.color_at(20, 100)
        return "purple" if blue > red > green else "other"

    program = launch(*seat("Ada", "Ben"))
    ada = program.window("Ada")
    dialog = open_players(ada)
    for choice in ("Purple", "🦊"):
        dialog.find("Color and Face for Ada", "toggle button").activate()
        press(dialog, choice)
        until(lambda: dialog.lacks("Crimson"))
    close_players(ada)
    until(lambda: color(ada) == "purple")
    program.launch_again(*seat("Cy", "ada"))
    quick_turn(program.window("Cy"), "Aces")
    until(lambda: color(program.window("ada")) == "purple")
    until(lambda: program.saved()["players"][1] == {"name": "ada", "color": 4, "face": "🦊"})


def test_an_open_new_game_follows_a_changed_look(launch, tmp_path):
    prefer(tmp_path, players="[('Ada', 'person'), ('Ben', 'person')]")
    program = launch(*seat("Ada", "Ben"))
    ada = program.window("Ada").await_focus()
    keys("ctrl+n")
    setup = program.window("New Game").await_focus()
    dialog = open_players(ada)
    dialog.find("Color and Face for Ada", "toggle button").activate()
    press(dialog, "Purple")
    until(lambda: dialog.lacks("Crimson"))
    close_players(ada)
    press(setup, "Start Game")
    await_titles(program, "Ada", "Ben")
    roll(program.window("Ada").await_focus())
    until(lambda: program.saved()["players"][0] == {"name": "Ada", "color": 4})


def test_the_series_shows_in_play_and_survives_a_restart(launch, tmp_path):
    leave_only_chance_open(tmp_path, "Ada", "Ben")
    program = launch()
    windows = [program.window("Ada"), program.window("Ben")]
    quick_game(windows, ["Chance"])
    loser, winner = sorted(windows, key=lambda window: window.total)
    loser.find(f"Good game, {loser.name}: {winner.total - loser.total} points? short")
    assert winner.lacks("Good game")
    lead = f".*Game 2 · {winner.name} leads 1–0"
    press(loser, "Rematch")
    program.window("Ben").find(lead)
    program.stop()
    ben = launch().window("Ben").await_focus()
    ben.find(lead)
    assert [chip.name[:3] for chip in ben.matching(r"\w+, 0 points", "button")] == ["Ada", "Ben"]


def test_an_uneven_game_is_reviewed_from_the_history(launch, tmp_path):
    leave_only_chance_open(tmp_path, "Ada", "Ben", "Cy")
    program = launch()
    ada, ben = program.window("Ada"), program.window("Ben")
    press(open_players(ada), "Remove Cy")
    close_players(ada)
    quick_game([ada, ben], ["Chance"])
    history = open_history(program, program.front().name)
    press(history, "Review")
    history.find("", "dialog").find("Worth a Second Look")
    close_dialog(history)
    press(history, "Open")
    await_sheets(history)
    history.find("Cy, Chance, open")


def test_a_phone_takes_its_turn_back_and_is_told_of_a_stand_in(launch, phone, tmp_path):
    prefer(tmp_path, pace="'slow'")
    program = launch(*seat("Ada", "Ben"), "--seed=1", *INVITE)
    ada = phone().join(link_of(program), "Ada")
    window = program.window("Ada")
    pass_the_turn(window, "Yahtzee")
    window.roll.activate()
    window.find("Die 1, shows")
    ada.button("Undo").click()
    window.find("Sixes, would score 12")
    press(open_players(program.window("Ada")), "Let a Computer Play for Ada")
    ada.find("A computer plays for Ada")


def test_one_board_is_offered_once_if_the_windows_hide_each_other(launch):
    program = launch(*seat(*"ABCDE"))
    press(program.window("A"), "One Window")
    await_titles(program, "A")
    act("one-window")
    program.launch_again(*seat(*"VWXYZ"))
    window = program.window("V").await_focus()
    roll(window)
    assert window.lacks("One Window")


def test_new_game_offers_one_window_and_enter_goes_to_the_next_name(launch):
    program = launch()
    setup = program.window("New Game").await_focus()
    assert setup.find("A Window Each", "toggle button").has("pressed")
    setup.click(setup.find("One Window", "toggle button"))
    setup.click(setup.matching("", "^text$")[0])
    keys(*"Ada", "Return", *"Ben", "Return")
    window = program.window("Ada").await_focus()
    pass_the_turn(window, "Aces")
    await_titles(program, "Ben")


def test_a_family_s_game_is_one_press_from_the_daily_game(launch, tmp_path):
    leave_a_game_open(tmp_path, rounds=3)
    program = launch()
    program.window("Ada").find("Round 4 of 13")
    ask_who_plays_daily(program)
    keys("Return")
    until(lambda: program.front().matching("Your other game is kept"))
    press(program.front(), "Go Back to It")
    until(lambda: program.front().matching("Round 4 of 13"))
    assert program.front().lacks("Your other game is kept")
    ask_who_plays_daily(program)
    keys("space")
    until(lambda: program.front().matching("Your other game is kept"))
    roll(program.front().await_focus())
    program.stop()
    launch().window("Ada").find("Round 4 of 13")


def test_a_rematch_is_kept_before_its_first_roll_and_new_game_says_where_a_game_went(
    launch, tmp_path
):
    leave_only_chance_open(tmp_path, "Ada")
    program = launch()
    quick_turn(program.window("Ada").await_focus(), "Chance")
    press(program.window("Ada"), "Rematch")
    program.window("Ada").find("Round 1 of 13")
    ask_who_plays_daily(program)
    keys("Return")
    until(lambda: program.front().matching("Your other game is kept$"))
    roll(program.front().await_focus())
    keys("ctrl+n")
    press(program.window("New Game"), "Start Game")
    until(lambda: program.front().matching("Your other game is kept in the history"))


def test_what_is_left_of_a_removed_latecomer_does_nothing(duel):
    program, ada, ben = duel
    press(open_players(ada), "Add Player")
    close_players(ada)
    latecomer = program.window("Player 3")
    press(open_players(ada), "Remove Player 3")
    until(lambda: ada.lacks("Remove Player 3"))
    latecomer.bring_up()
    keys("b", "ctrl+e", "ctrl+z")
    ben.bring_up()
    await_earlier_input()
    press(ada, "Add Player")
    ada.find("Player 3 joins")
    press(open_players(ben), "Remove Player 3")
    until(lambda: ada.lacks("Player 3 joins"), "the toast with its Undo to go")


def test_new_game_follows_the_preference_for_one_window(launch):
    program = launch()
    setup = program.window("New Game").await_focus()
    for tile in ("One Window", "A Window Each", "One Window"):
        act("one-window")
        until(lambda tile=tile: setup.find(tile, "toggle button").has("pressed"))
    keys("Return")
    pass_the_turn(program.window("Player 1").await_focus(), "Aces")
    await_titles(program, "Player 2")


def await_large(button):
    """It is usually 34 pixels high."""
    until(lambda: button.bounds.height > 55, lambda: button.bounds)


def test_other_screens_open_over_a_full_screen_game_and_grow(launch, tmp_path):
    prefer(tmp_path, window_fullscreen="true")
    leave_open(tmp_path, EVENING.read_text())
    program = launch()
    window = until(lambda: program.front().name == "Cy" and program.front())
    dialog = open_players(window)
    await_large(dialog.find("Add Player", "button"))
    close_players(window)
    screens = [("ctrl+h", "History", "Resume"), ("ctrl+n", "New Game", "Add Player")]
    for key, title, button in screens:
        keys(key)
        other = program.window(title).await_focus()
        until(lambda other=other: other.size() == window.size(), other.size)
        await_large(other.find(button, "button"))
