import json
import re
import subprocess

import pytest

from driver.clock import Clock
from driver.late_games import skip_to_the_last_round
from driver.playing import (
    await_sheets,
    leave_a_game_open,
    open_history,
    quick_game,
    quick_turn,
    roll,
    seat,
    stock_daily_games,
    take,
    type_name,
)
from driver.program import BINARY, BOXES, keys, prefer, xdotool
from driver.waiting import until

BERLIN = "CET-1CEST,M3.5.0,M10.5.0/3"


@pytest.fixture
def clock(tmp_path):
    return Clock(tmp_path, "2026-12-25 12:00")


@pytest.fixture
def daily(launch, clock):
    def start(name="Ada", zone="UTC0"):
        program = launch("--daily", *seat(name), env=clock.env(zone))
        return program, program.window(name).await_focus()

    return start


def files(program):
    return [json.loads(path.read_text()) for path in program.game_files()]


def open_calendar(program, from_title):
    history = open_history(program, from_title)
    keys("alt+y")
    history.find("Previous Month")
    return history


def shows_the_card(window):
    """Whether there is paper under the headline, where a dialog does not reach."""
    return window.color_at(30, 100)[0] > 128


def pasted(program):
    """As it arrives in a name's entry, which keeps its lines."""
    keys("ctrl+n")
    setup = program.window("New Game").await_focus()
    entry = setup.find("", "^text$")
    setup.click(entry)
    keys("ctrl+a", "ctrl+v")
    return until(lambda: "Fivefold" in entry.text and entry.text, "the pasted result")


def test_a_whole_daily_game_has_no_hints_and_ends_with_a_result_to_share(daily, tmp_path):
    prefer(tmp_path, coach="true")
    program, ada = daily()
    ada.find("Daily Game · 12/25/26$")
    roll(ada)
    keys("h")
    take(ada, "Yahtzee")
    quick_game([ada], [box for box in BOXES if box != "Yahtzee"])
    result = ada.find("1 Day in a Row · Accuracy: .* Computers").name
    assert re.fullmatch(
        r"1 Day in a Row · Accuracy: \d+%. Computers: Easy \d+, Medium \d+, Hard \d+, Perfect \d+",
        result,
    )
    assert ada.lacks("Hint|.* was better|Rematch") and not ada.find("Undo").has("sensitive")
    total = ada.total
    ada.click(ada.find("Copy Result", "button"))
    ada.find("Result copied")
    accuracy = re.search(r"Accuracy: \d+%", result)[0]
    lines = f"Fivefold 2026-12-25\n{total} points · {accuracy}\n[🟩🟡🔻]{{13}}"
    assert re.fullmatch(lines, pasted(program))
    saved = program.saved()
    assert (saved["seed"], saved["rules"], saved["hints"]) == (20261225, "official", [])

    program.stop()
    program, ada = daily()
    assert ada.find(re.escape(result)) and files(program) == [saved]


def test_it_is_one_press_from_new_game_and_everybody_gets_the_same_dice(launch, clock, tmp_path):
    prefer(tmp_path, players="[('', 'hard'), ('Ada', 'person')]")
    program = launch(env=clock.env())
    setup = program.window("New Game").await_focus()
    setup.click(setup.find("Daily Game", "button"))
    setup.find("Today everybody gets the same dice")
    until(lambda: setup.find("Ada", "list item").has("focused"))
    keys("Return")
    ada = program.window("Ada").await_focus()
    roll(ada)
    ada.find("Daily Game · ")
    dice = ada.dice()
    for name, options in [("Ben", ["--daily"]), ("Cy", ["--rules=official", "--seed=20261225"])]:
        assert program.launch_again(*options, *seat(name)) == 0
        roll(program.window(name).await_focus())
        assert program.window(name).dice() == dice
    assert program.launch_again("--daily", *seat("ada")) == 0
    assert program.window("Ada").dice() == dice and len(files(program)) == 3


def test_it_is_passed_on_with_the_sheet_hidden_and_ends_with_everybody_s_scores(
    daily, clock, tmp_path
):
    stock_daily_games(tmp_path)
    clock.set("2026-12-24 12:00")
    program, ada = daily()
    ada.find("2 Days in a Row · Accuracy: ")
    assert shows_the_card(ada)
    keys("alt+n")
    dialog = ada.find("Daily Game", "dialog")
    assert dialog.find("Ada", "list item").description == "195 points · 2 Days in a Row"
    until(lambda: not shows_the_card(ada))
    keys("Escape")
    until(lambda: shows_the_card(ada))
    keys("alt+n")
    until(lambda: ada.find("Daily Game", "dialog").find("", "^text$").has("focused"))
    keys("B", "e", "n", "Return")
    ben = program.window("Ben").await_focus()
    quick_game([ben])
    ben.find(f"1 Day in a Row · Accuracy: .* Ada, 195. Ben, {ben.total}. Computers")


def test_a_game_finished_after_midnight_counts_for_its_own_day(daily, launch, clock):
    clock.set("2026-10-24 23:58+02:00")
    program, ada = daily(zone=BERLIN)
    quick_turn(ada, "Aces")
    skip_to_the_last_round(program)
    # That night, summer time ends.
    clock.set("2026-10-25 02:30+01:00")
    program = launch(env=clock.env(BERLIN))
    ada = program.window("Ada").await_focus()
    quick_turn(ada, "Chance")
    history = open_calendar(program, "Ada")
    history.find(f"Saturday, 10/24/26. {ada.total} points$")
    history.find("Today, 10/25/26. Not played$")
    history.find("1 Day in a Row")


def test_another_time_zone_or_a_clock_set_back_neither_loses_nor_repeats_a_day(
    daily, clock, tmp_path
):
    stock_daily_games(tmp_path)
    clock.set("2026-12-25 01:00")
    program, ada = daily(zone="HST10")
    ada.find("Daily Game · 12/24/26$")
    ada.find(".*Accuracy: ")
    history = open_calendar(program, "Ada")
    history.find("2 Days in a Row")
    clock.set("2026-12-23 20:00")
    ada.bring_up()
    history.bring_up()
    history.find(r"Today, 12/23/26. \d+ points$")
    assert history.find(r"Thursday, 12/24/26. \d+ points$").has("sensitive")
    history.find("2 Days in a Row")
    assert program.launch_again("--daily", *seat("Ada")) == 0
    until(lambda: not program.window("Ada").lacks("Daily Game · 12/23/26$"))
    assert len(files(program)) == 4


def test_a_missed_day_is_played_from_the_calendar_and_marked(launch, clock, tmp_path):
    stock_daily_games(tmp_path)
    program = launch(env=clock.env())
    history = open_calendar(program, "New Game")
    history.find(r"Monday, 12/21/26. \d+ points. Played later$")
    assert not history.find("Saturday, 12/26/26$").has("sensitive")
    history.click(history.find("Tuesday, 12/22/26. Not played$"))
    ada = program.window("Ada").await_focus()
    ada.find("Daily Game · 12/22/26 · Played later$")
    quick_turn(ada, "Aces")
    history = open_calendar(program, "Ada")
    history.find("Tuesday, 12/22/26. Round 2 of 13. Played later$")
    history.find("2 Days in a Row")
    history.find("Previous Month").activate()
    history.find("Monday, 11/30/26. Not played$")
    history.find("Next Month").activate()
    history.find("Sunday, 12/20/26").activate()
    await_sheets(history)
    # This one was played as Hard plays.
    points = history.find("Ada finishes with").name.split()[-2]
    history.find(f"Accuracy: .* Hard {points},")


def test_a_day_begun_from_the_calendar_leads_back_to_the_other_game(launch, clock, tmp_path):
    stock_daily_games(tmp_path)
    leave_a_game_open(tmp_path, rounds=3)
    program = launch(env=clock.env())
    history = open_calendar(program, "Ada")
    history.find("Tuesday, 12/22/26. Not played$").activate()
    until(lambda: program.front().matching("Daily Game · 12/22/26"))
    program.front().find("Go Back to It", "button").activate()
    until(lambda: program.front().matching("Round 4 of 13"))


def test_the_calendar_follows_midnight_by_itself(launch, clock):
    history = open_calendar(launch(env=clock.env()), "New Game")
    history.find("Today, 12/25/26")
    clock.set("2026-12-26 00:01")
    assert history.find("Today, 12/26/26").has("sensitive")


def test_after_a_rename_the_open_game_shows_it_and_is_still_the_one_attempt(daily):
    program, ada = daily()
    quick_turn(ada, "Aces")
    history = open_history(program, "Ada")
    keys("alt+s")
    type_name(history, "Ann", "Return")
    program.window("Ann").perform("win.undo")
    until(lambda: program.window("Ann").has("active"))
    assert program.launch_again("--daily") == 0
    until(lambda: program.titles() == ["Ann"], program.titles)
    assert program.window("Ann").dice() != "-----" and len(files(program)) == 1


def test_a_deleted_attempt_is_played_again_as_a_replay(daily, clock, tmp_path):
    stock_daily_games(tmp_path)
    clock.set("2026-12-24 12:00")
    program, ada = daily()
    history = open_history(program, "Ada")
    rows = history.find("", "list$").matching("", "list item")
    row = next(row for row in rows if "12/24/26" in row.description)
    row.find("Delete Game", "button").activate()
    until(lambda: program.titles() == ["History"], program.titles)
    program.stop()

    program, ada = daily()
    ada.find("Daily Game · 12/24/26 · Replay$")
    ada.find("You have seen these dice before")
    quick_turn(ada, "Aces")
    history = open_calendar(program, "Ada")
    history.find("Today, 12/24/26. Round 2 of 13. Replay$")


def test_an_unreadable_attempt_is_named_before_a_replay(daily, launch, clock):
    program, ada = daily()
    quick_turn(ada, "Aces")
    program.stop()
    (path,) = program.game_files()
    path.write_text("{")
    program = launch("--daily", *seat("Ada"), env=clock.env())
    setup = program.window("New Game")
    setup.find(f"“{path.name}” cannot be opened. It is cut short. It may hold your first attempt")
    setup.find("Play Again", "button").activate()
    program.window("Ada").find("Daily Game · 12/25/26 · Replay$")
    assert path.read_text() == "{"


def test_an_empty_calendar_offers_today_s_game_by_keyboard(launch, clock):
    program = launch(env=clock.env())
    history = open_calendar(program, "New Game")
    history.find("No Daily Games Yet")
    history.find("December 2026")
    xdotool("key", "alt+p")
    program.window("Player 1").find("Daily Game · 12/25/26$")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (seat("Ada", "Ben"), "for one person"),
        (["--seed=1"], "--seed"),
        (["--rules=yatzy"], "--rules"),
    ],
)
def test_options_that_would_change_the_daily_game_are_refused(options, cause):
    done = subprocess.run([BINARY, "--daily", *options], capture_output=True, text=True)
    assert done.returncode == 2 and cause in done.stderr
