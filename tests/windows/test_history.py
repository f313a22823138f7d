import subprocess

from driver.playing import await_sheets, open_history, roll, stock_history
from driver.program import keys, xdotool
from driver.tree import pause, until


def test_an_empty_history_says_what_will_be_there(launch):
    history = open_history(launch(), "New Game")
    for key, text in zip(
        "gbsd", ["No Games", "No High Scores", "No Statistics", "Roll a few"], strict=True
    ):
        keys(f"alt+{key}")
        assert history.find(text)


def test_a_new_game_leaves_the_old_one_to_be_resumed(duel):
    program, ada, _ = duel
    roll(ada)
    keys("ctrl+n")
    program.window("New Game").await_focus()
    keys("Return")
    history = open_history(program, "Player 1")
    assert history.find("Ada.0 · Ben.0", "list item").description.endswith("Round 1 of 13")
    history.click(history.find("Resume", "button"))
    assert program.window("Ada").await_focus().dice() == "16226"
    assert program.titles() == ["Ada", "Ben"]


def test_statistics_in_the_middle_of_a_turn_show_the_faces_and_change_nothing(duel):
    program, ada, _ = duel
    keys("r", "2", "5", "r")
    until(lambda: ada.dice() == "46216")
    before = ada.names()
    history = open_history(program, "Ada")
    keys("alt+b", "alt+s", "alt+d")
    history.find("Faces 1 to 6: 2, 3, 0, 1, 0, 2")
    history.find("8 dice rolled. That is too few")
    keys("ctrl+w")
    until(lambda: program.titles() == ["Ada", "Ben"])
    assert ada.names() == before


def test_scores_and_statistics_come_from_the_files(launch, tmp_path):
    stock_history(tmp_path, "official")
    history = open_history(launch(), "New Game")
    keys("alt+b")
    assert history.find("Ada", "list item").description.startswith("265")
    assert history.lacks("Computer", "list item")
    keys("alt+s")
    assert history.find("Best score", "list item").description == "265"
    assert history.find("Scores over Time. Newest first: 265")


def test_a_deleted_game_comes_back_with_undo(launch, tmp_path):
    stock_history(tmp_path, "official")
    program = launch()
    content = program.game_files()[0].read_bytes()
    history = open_history(program, "New Game")
    history.find("Delete Game", "button").activate()
    history.find("No Games Yet")
    assert program.game_files() == []
    history.find("Undo", "button").activate()
    history.find("Delete Game", "button")
    assert program.game_files()[0].read_bytes() == content


def test_a_finished_game_opens_and_is_saved_as_one_page(launch, tmp_path):
    stock_history(tmp_path, "official")
    program = launch()
    history = open_history(program, "New Game")
    history.click(history.find(".*Official", "label"))
    history.find("Total: 265")
    await_sheets(history)
    history.click(history.find("Print or Save", "toggle button"))
    history.choose(1)
    entry = program.window("Save a File").await_focus().find("Name", "text")
    until(lambda: entry.has("focused"))
    keys("ctrl+a")
    pdf = tmp_path / "sheets.pdf"
    xdotool("type", pdf)
    pause(1)
    keys("Return")
    to_text = ["pdftotext", "-layout", pdf, "-"]
    text = until(lambda: subprocess.run(to_text, capture_output=True, text=True).stdout, "a PDF")
    assert text.count("\f") == 1 and ["Total", "265"] in [
        line.split()[:2] for line in text.splitlines()
    ]


def test_the_game_can_be_ended_behind_the_print_dialog(duel):
    program, _, _ = duel
    keys("r", "ctrl+p")
    program.window("Print")
    program.stop()
    assert len(program.game_files()) == 1
