import pytest

from driver.playing import open_history, roll, stock_history
from driver.program import keys
from driver.waiting import until


def test_an_empty_history_says_what_will_be_there(launch):
    history = open_history(launch(), "New Game")
    for key, text in zip("gsd", ["No Games", "No Statistics", "Roll a few"], strict=True):
        keys(f"alt+{key}")
        assert history.find(text)


def test_a_new_game_leaves_the_old_one_to_be_resumed(duel):
    program, ada, _ = duel
    roll(ada)
    keys("ctrl+n")
    program.window("New Game").await_focus()
    keys("Return")
    history = open_history(program, "Player 1")
    assert history.find("Ada, 0 points. Ben, 0 points", "list item").description.endswith(
        "Round 1 of 13"
    )
    history.click(history.find("Resume", "button"))
    assert program.window("Ada").await_focus().dice() == "16226"
    assert program.titles() == ["Ada", "Ben"]


def test_statistics_in_the_middle_of_a_turn_show_the_faces_and_change_nothing(duel):
    program, ada, _ = duel
    keys("r", "2", "5", "r")
    until(lambda: ada.dice() == "46216")
    before = ada.names()
    history = open_history(program, "Ada")
    keys("alt+s", "alt+d")
    history.find("Faces 1 to 6: 2, 3, 0, 1, 0, 2")
    history.find("8 dice rolled. That is too few")
    keys("ctrl+w")
    until(lambda: program.titles() == ["Ada", "Ben"])
    assert ada.names() == before


def test_scores_and_statistics_come_from_the_files(launch, tmp_path):
    stock_history(tmp_path, "official")
    history = open_history(launch(), "New Game")
    keys("alt+s")
    assert history.find("Ada", "list item").description.startswith("265")
    assert len(history.matching("Computer", "list item")) == 1, "only as a rival"
    assert history.find("Best score", "list item").description == "265"
    assert history.find("After three games") and history.lacks(".* over Time")


def test_three_games_make_a_chart(launch, tmp_path):
    stock_history(tmp_path, "official", times=3)
    history = open_history(launch(), "New Game")
    keys("alt+s")
    assert history.find("Scores over Time. Newest first: 265, 265, 265")
    assert history.lacks("After three games")


def test_the_statistics_open_on_the_best_the_trend_and_what_to_work_on(launch, tmp_path):
    stock_history(tmp_path, "official", times=4)
    history = open_history(launch(), "New Game")
    keys("alt+s")
    trend = history.find("Trend", "list item")
    assert trend.description == "0. The last 2 games average 265, against 265 before"
    habit = history.find("You .* a game$", "list item")
    until(lambda: 0 < trend.bounds.y < habit.bounds.y < history.bounds.height - 60)


def test_a_deleted_game_comes_back_with_undo(launch, tmp_path):
    stock_history(tmp_path, "official")
    program = launch()
    content = program.game_files()[0].read_bytes()
    history = open_history(program, "New Game")
    history.find("Delete Game", "button").activate()
    history.find("No Games Yet")
    assert program.game_files()[0].read_bytes() == content
    history.find("Undo", "button").activate()
    history.find("Delete Game", "button")
    program.stop()
    assert program.game_files()[0].read_bytes() == content


@pytest.mark.parametrize("ending", ["time", "closing", "quitting"])
def test_a_deleted_game_leaves_the_disk_once_its_undo_has_passed(launch, tmp_path, ending):
    stock_history(tmp_path, "official")
    program = launch()
    history = open_history(program, "New Game")
    history.find("Delete Game", "button").activate()
    history.find("Undo", "button")
    if ending != "time":
        keys("ctrl+w" if ending == "closing" else "ctrl+q")
    until(lambda: program.game_files() == [], patience=20 if ending == "time" else 8)


def test_a_narrower_window_does_not_move_the_focus_to_delete(launch, tmp_path):
    stock_history(tmp_path, "official")
    history = open_history(launch(), "New Game")
    history.find("", "list item")
    until(lambda: (history.focus() or history).role == "page tab" or keys("Tab"))
    history.resize(360, 660)
    until(lambda: (history.focus() or history).role == "list item", history.focus)
