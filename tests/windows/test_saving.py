import json
import re
import signal

import pytest

from driver.late_games import leave_only_chance_open
from driver.playing import quick_turn, roll, take
from driver.program import keys
from driver.waiting import until


@pytest.mark.parametrize("ending", ["close", signal.SIGTERM, signal.SIGKILL])
def test_the_next_start_resumes_the_game_exactly(duel, launch, ending):
    program, ada, ben = duel
    keys("r", "Down", "Return")
    ben.await_focus()
    keys("r", "2", "r", "5")
    until(lambda: ben.kept() == [2, 5])
    before = ada.names(), ben.names()
    if ending == signal.SIGKILL:
        until(lambda: json.loads(program.game_files()[0].read_text())["kept"] == [2, 5])
    if ending == "close":
        keys("ctrl+w")
        ben.find("", "alert")
        keys("Return")
    else:
        program.process.send_signal(ending)
    program.process.wait(20)

    again = launch()
    ben = again.window("Ben").await_focus()
    assert (again.window("Ada").names(), ben.names()) == before and ben.kept() == [2, 5]


def test_undo_outlasts_a_restart(duel, launch):
    program, ada, _ = duel
    roll(ada)
    take(ada, "Sixes")
    program.stop()
    again = launch()
    again.window("Ben").await_focus()
    keys("ctrl+z")
    assert again.window("Ada").await_focus().dice() == "16226"


def test_a_game_without_a_roll_leaves_no_file(duel, launch):
    program, _, _ = duel
    program.stop()
    assert program.game_files() == [] and launch().window("New Game")


def test_finish_undo_finish_is_one_record_and_a_rematch_another(launch, tmp_path):
    leave_only_chance_open(tmp_path, "Ada")
    program = launch()
    ada = program.window("Ada").await_focus()
    quick_turn(ada, "Chance")
    keys("ctrl+z")
    until(lambda: ada.box("Chance").has("sensitive"))
    take(ada, "Chance")
    ada.find("Rematch", "button").activate()
    until(lambda: ada.total == 0)
    roll(ada)
    program.stop()
    lengths = [len(json.loads(path.read_text())["moves"]) for path in program.game_files()]
    assert sorted(lengths) == [1, 26]


def test_a_damaged_file_is_named_and_left_alone(duel, launch):
    program, ada, _ = duel
    roll(ada)
    program.stop()
    (path,) = program.game_files()
    path.write_text(cut := path.read_text()[:99])

    again = launch()
    setup = again.window("New Game").await_focus()
    setup.find(f"“{path.name}” cannot be opened. It is cut short.")
    keys("Escape")
    until(lambda: setup.lacks("Cannot Open"))
    keys("Return")
    roll(again.window("Player 1").await_focus())
    keys("ctrl+h")
    history = again.window("History")
    assert history.find(path.name, "list item").description == "It is cut short."
    assert len(history.matching("Delete Game", "button")) == 1
    again.stop()
    assert path.read_text() == cut and len(again.game_files()) == 2


def test_play_goes_on_while_saving_fails_and_saving_resumes(duel):
    program, ada, _ = duel
    program.games.parent.mkdir(parents=True)
    program.games.write_text("in the way")
    keys("r", "r")
    until(lambda: ada.dice() == "44215")
    ada.find("The game is not being saved. A file is in the place", "label")
    assert re.search("fivefold-Message: .*cannot save: ", program.log.read_text())
    keys("ctrl+q")
    ada.find("Keep Playing", "button").activate()
    until(lambda: ada.lacks("Keep Playing"))
    program.games.unlink()
    until(lambda: program.game_files() and ada.lacks("The game is not being saved"))
    assert len(json.loads(program.game_files()[0].read_text())["moves"]) == 2
