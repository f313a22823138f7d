import json

import pytest

from driver.guest import INVITE, link_of
from driver.playing import (
    close_dialog,
    leave_a_game_open,
    open_history,
    roll,
    seat,
    start_time,
    stock_history,
    type_name,
)
from driver.program import GAMES, TOP, keys, prefer
from driver.waiting import until


def stock(home, *tables):
    """The first player wins each by 243 to 128."""
    game = json.loads((TOP / "tests/data/format-1/simple.json").read_text())
    (home / GAMES).mkdir(parents=True)
    for number, names in enumerate(tables):
        players = [{"name": name} for name in names]
        (home / GAMES / f"{number}.json").write_text(
            json.dumps(game | {"players": players, "started": start_time(number)})
        )


@pytest.fixture
def statistics(launch):
    def start():
        program = launch()
        history = open_history(program, "New Game")
        keys("alt+s")
        history.find("Best score")
        return program, history

    return start


def await_record(history, rival, record):
    def descriptions():
        return [row.description for row in history.matching(f"{rival}$", "list item")]

    until(lambda: any(line.startswith(record) for line in descriptions()), descriptions)


def test_head_to_head_counts_every_opponent_under_any_rules(statistics, tmp_path):
    stock(tmp_path, ["Ada", "Ben"], ["Ada", "ben"], ["Ben", "Ada"])
    stock_history(tmp_path, "official")
    _, history = statistics()
    await_record(history, "[Bb]en", "2–1. Won 2, lost 1 · 38 points ahead on average")
    await_record(history, "Computer · Medium", "1–0. Won 1, lost 0 · 106 points ahead")


def test_what_to_work_on_names_habits_with_a_figure_and_an_example(statistics, tmp_path):
    stock_history(tmp_path, "official", times=3)
    program, history = statistics()
    history.find("Accuracy$", "button").activate()
    history.find(r"Accuracy over Time. Newest first: (\d+%), \1, \1$")
    habits = history.matching(r"You .*: it costs \d+ points a game$", "list item")
    until(lambda: keys("Tab") or (history.focus() or history).name == habits[0].name)
    keys("Return")
    history.find(r"Round \d+, roll \d.* Played: ").find("Try Again", "button").activate()
    program.window("Practice").find("From the review")
    habits[0].find("Practice This", "button").activate()
    program.window("Practice").find("1 of 5")


def test_with_too_few_games_there_is_nothing_to_work_on_yet(statistics, tmp_path):
    stock_history(tmp_path, "official")
    program, history = statistics()
    history.find("After three games, this shows which choices cost you most")
    keys("alt+i")
    program.window("Practice").find("From your game of")


def test_a_rename_carries_the_games_along_and_is_undone(statistics, tmp_path):
    stock(tmp_path, ["Ada", "Ben"], ["Ada", "Cy"])
    prefer(tmp_path, players="[('Ada', 'person')]")
    program, history = statistics()
    before = [path.read_text() for path in program.game_files()]
    type_name(history, "<b>Ann&", "Return")
    history.find("Player renamed")
    await_record(history, "Ben", "1–0")
    keys("alt+g")
    history.find("<b>Ann& wins!", "list item")
    assert history.lacks("Ada wins")
    program.stop()

    program, history = statistics()
    assert program.window("New Game").find("", "^text$").text == "<b>Ann&"
    history.click(history.find("Rename or Merge…", "button"))
    history.click(history.find("Ada$", "list item").find("", "button"))
    until(lambda: history.lacks("", "dialog"))
    keys("alt+g")
    history.find("Ada wins!", "list item")
    assert [path.read_text() for path in program.game_files()] == before


def test_a_rename_reaches_the_open_game_its_phones_and_new_game(launch, phone, tmp_path):
    stock(tmp_path, ["Ada", "Ben"], ["Ada", "Cy"])
    prefer(tmp_path, players="[('Ada', 'person')]", window_size="(1100, 700)")
    program = launch(*seat("Ben", "Ada"), *INVITE)
    guest = phone().join(link_of(program), "Ada")
    ben = program.window("Ben").bring_up()
    keys("ctrl+n")
    history = open_history(program, "New Game")
    keys("alt+s")
    history.find("Best score")
    type_name(history, "Ann", "Return")
    ben.find("Ann, Full House, open")
    until(lambda: ben.lacks(".*Ada"), ben.names)
    until(lambda: guest.browser.title.startswith("Ann"), "the new name on the phone")
    assert program.window("New Game").find("", "^text$").text == "Ann"


def test_two_players_are_merged_unless_they_have_met(statistics, tmp_path):
    stock(tmp_path, ["Ada", "Ben"], ["Ada", "Ben"], ["Ada", "Cy"], ["Adda", "Ben"], ["Di", "Ada"])
    _, history = statistics()
    type_name(history, "ben", "Return")
    history.find("Ada and ben have played against each other, so they cannot be merged")
    assert not history.find("Merge$", "button").has("sensitive")
    close_dialog(history)
    type_name(history, "Adda", "End")
    history.find("The games of Ada will count as games of Adda")
    keys("Return")
    history.find("Players merged")
    await_record(history, "Ben", "3–0")
    history.click(history.find("Undo", "button"))
    await_record(history, "Ben", "2–0")


def test_a_damaged_record_of_names_is_named_and_never_replaced(statistics, tmp_path):
    stock(tmp_path, ["Ada", "Ben"])
    record = (tmp_path / GAMES).with_name("names.json")
    record.write_text('{"format": 1, "entries": [7]}')
    _, history = statistics()
    history.find("“names.json” cannot be opened. Its entry “entries” is missing or wrong")
    type_name(history, "Ann", "Return")
    history.find("Cannot Change the Name")
    assert record.read_text() == '{"format": 1, "entries": [7]}'


def test_a_rename_that_does_not_fit_on_the_disk_says_so(disk, statistics, tmp_path):
    stock(tmp_path, ["Ada", "Ben"])
    _, history = statistics()
    disk.fill()
    type_name(history, "Ann", "Return")
    history.find("Cannot Change the Name").find("The disk is full.$")
    assert history.lacks("cannot be opened")


def test_a_resumed_game_has_the_new_name_and_its_file_the_old(launch, tmp_path):
    leave_a_game_open(tmp_path, rounds=3)
    rename = {"from": "Ada", "to": "Ann", "merged": False, "until": "2100-01-01T00:00:00Z"}
    record = json.dumps({"format": 1, "entries": [rename]})
    (tmp_path / GAMES).with_name("names.json").write_text(record)
    program = launch()
    moves = len(program.saved()["moves"])
    roll(program.window("Ann").await_focus())
    until(lambda: len(program.saved()["moves"]) > moves)
    assert program.saved()["players"][0]["name"] == "Ada"
