import re
import subprocess
from pathlib import Path

import pytest

from driver.playing import add_player, leave_a_game_open, open_history, roll, seat, stock_history
from driver.program import BINARY, environment, focused_title, keys, prefer
from driver.waiting import until


def test_enter_starts_a_first_game(launch):
    program = launch()
    program.window("New Game").await_focus()
    keys("Return")
    program.window("Player 1").await_focus()
    assert program.titles() == ["Player 1", "Player 2"]


# GTK 4.18 warns of the name "gl".
@pytest.mark.parametrize(("wish", "renderer"), [("", "GskCairoRenderer"), ("opengl", "GLRenderer")])
def test_without_a_graphics_card_cairo_draws_unless_told_otherwise(launch, wish, renderer):
    if any(any(Path("/dev").glob(node)) for node in ("dri/renderD*", "nvidiactl", "dxg")):
        pytest.skip("this machine has a graphics card")
    program = launch(env={"GSK_RENDERER": wish, "GSK_DEBUG": "renderer"})
    program.window("New Game").await_focus()
    assert re.search(f"Using renderer '\\w*{renderer}'", program.log.read_text())


def test_players_are_added_named_moved_removed_and_remembered(launch):
    program = launch()
    setup = program.window("New Game").await_focus()
    for name in ("Cy", "Di"):
        add_player(setup, name)
    for player, option in [("Di", 2), ("Player 2", 4)]:
        setup.click(setup.find(f"Options for {player}"))
        setup.choose(option)
    setup.click(setup.find("Start Game", "button"))
    first = program.window("Player 1").await_focus()
    order = ["Player 1", "Di", "Cy"]
    assert [node.name.split(",")[0] for node in first.matching(".*, 0 points")] == order
    keys("ctrl+q")
    assert program.process.wait(20) == 0

    again = launch()
    again.window("New Game").await_focus()
    keys("Return")
    until(lambda: again.titles() == sorted(order), again.titles)


def test_any_name_is_shown_as_text_in_a_window_no_wider(launch):
    typed = ["  ", "<b>&%s{name}", "<b>&%s{name}", "W" * 300, "ليلى", "🎲_x"]
    shown = ["Player 1", "<b>&%s{name}", "<b>&%s{name} (2)", "W" * 23 + "…", "ليلى", "🎲_x"]
    program = launch(*seat(*typed))
    windows = [program.window(name) for name in shown]
    windows[0].await_focus()
    keys("r", "Down", "Return")
    assert windows[0].find(r"Round 1 of 13 · <b>&%s\{name\}’s turn")
    for window in windows:
        assert window.size()[0] == 400


def test_a_second_launch_brings_up_the_running_game(duel):
    program, ada, ben = duel
    roll(ada)
    ben.bring_up()
    assert program.launch_again() == 0
    ada.await_focus()
    assert (program.titles(), ada.dice()) == (["Ada", "Ben"], "16226")


def test_a_second_launch_is_told_of_a_file_that_the_running_game_cannot_see(duel, tmp_path):
    program, _, _ = duel
    again, rules = [BINARY, "--rules-file", "/dev/stdin"], tmp_path / "rules.json"
    rules.write_text('{"name": "Ours", "base": "official"}')
    with rules.open() as stdin:
        done = subprocess.run(again, env=program.env, stdin=stdin, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert done.stderr.startswith("fivefold: ") and "stdin" in done.stderr
    assert program.titles() == ["Ada", "Ben"]


def test_closing_one_window_closes_a_game_that_has_not_begun(duel):
    program, _, ben = duel
    ben.bring_up()
    keys("ctrl+w")
    assert program.process.wait(20) == 0


@pytest.mark.parametrize(
    "options, cause",
    [
        (["--colour"], "Unknown option “--colour”"),
        (["--seed", "-1"], "“-1” is not a whole number"),
        (["--rules", "poker"], "simple, official, free-joker, yatzy, colors"),
        (["--computer", "best"], "easy, medium, hard, perfect"),
        (["--computer", "easy"] * 8, "at least one is a person"),
        (["--player"], "needs a value"),
        (["--player", b"\xff"], "not valid UTF-8"),
        (seat(*"ABCDEFGHI"), "at most 8 players"),
        ([], "No display"),
    ],
)
def test_what_cannot_start_gets_one_line(tmp_path, options, cause):
    env = environment(tmp_path, DISPLAY="")
    done = subprocess.run([BINARY, *options], env=env, capture_output=True, text=True)
    assert done.returncode in (1, 2) and done.stdout == ""
    assert cause in done.stderr and done.stderr.count("\n") == 1


@pytest.mark.parametrize(
    "option, said", [("--help", "--player"), ("help", "--player"), ("--version", "fivefold 2.")]
)
def test_help_and_version_need_no_display(tmp_path, option, said):
    env = environment(tmp_path, DISPLAY="")
    assert said in subprocess.check_output([BINARY, option], env=env, text=True)


def test_enter_after_a_name_starts_the_game(launch):
    program = launch()
    setup = program.window("New Game").await_focus()
    add_player(setup, "Cy")
    keys("Return")
    until(lambda: program.titles() == ["Cy", "Player 1", "Player 2"], program.titles)


@pytest.mark.parametrize("off", [{"DBUS_SESSION_BUS_ADDRESS": "disabled:"}, {"GTK_A11Y": "none"}])
def test_a_desktop_without_accessibility_can_play(tmp_path, off):
    env = environment(tmp_path, **off)
    with subprocess.Popen([BINARY, *seat("Ada"), "--seed", "1"], env=env) as game:
        try:
            until(lambda: focused_title() == "Ada", "the window")
            until(lambda: keys("r") or any(tmp_path.rglob("*.json")), "a saved roll")
            assert game.poll() is None
        finally:
            game.terminate()


def test_the_games_and_settings_of_the_first_release_open_whole(launch, tmp_path):
    stock_history(tmp_path, "simple", "official", "free-joker", "yatzy", "colors")
    leave_a_game_open(tmp_path, rounds=7)
    players = "[('Cy', 'person'), ('HAL', 'perfect')]"
    prefer(tmp_path, players=players, rules="'yatzy'", pace="'fast'", coach="true")
    program = launch()
    assert program.window("Ada").total == 126
    history = open_history(program, "Ada")
    for best in (243, 265, 333, 101, 373):
        history.find(f".*, {best} points", "list item")
    keys("ctrl+n")
    setup = program.window("New Game").await_focus()
    assert [entry.text for entry in setup.matching("", "^text$")] == ["Cy", "HAL"]
    setup.find("Scandinavian Yatzy")
    assert setup.find("Perfect", "toggle button").has("pressed")
    keys("ctrl+comma")
    setup.find("Fast", "label")
    assert any(switch.has("checked") for switch in setup.matching("Coach"))
