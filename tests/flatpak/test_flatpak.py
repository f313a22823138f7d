"""The Flatpak, on the stand-in runtime. `build-aux/test --flatpak` builds it first."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from gi.repository import Gio, GLib

from driver.foreign import play_a_german_turn
from driver.guest import INVITE, link_of
from driver.phone import Phone
from driver.program import APP_ID, TARGET, Program, environment, keys, xdotool
from driver.sound import SoundServer
from driver.waiting import pause, until


@pytest.fixture(autouse=True)
def no_game_left_running():
    yield
    subprocess.run(["flatpak", "kill", APP_ID], capture_output=True)


def test_a_turn_in_the_sandbox_in_german_and_with_sound(tmp_path):
    command = ["flatpak", "run", "--die-with-parent", "--env=LC_ALL=de_DE.UTF-8", APP_ID]
    with SoundServer() as server, Program(tmp_path, command=command) as program:
        play_a_german_turn(program).photograph(TARGET / "flatpak-german.png")
        assert server.next_sound()[0] > 0.1
        keys("ctrl+q")
        assert program.process.wait(20) == 0


def test_a_turn_from_a_browser_outside_the_sandbox(tmp_path):
    command = ["flatpak", "run", "--die-with-parent", APP_ID]
    options = ["--player=Ada", "--seed=1", *INVITE]
    with Program(tmp_path, *options, command=command) as program, Phone() as phone:
        phone.join(link_of(program), "Ada").press("Roll")
        phone.press("Sixes, would score 12")
        program.window("Ada").find("Sixes, scored 12")


def ask_shell(script):
    shell = "org.gnome.Shell"
    answer = Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        shell, "/org/gnome/Shell", shell, "Eval", GLib.Variant("(s)", (script,)), None, 0, -1
    )
    worked, result = answer.unpack()
    return json.loads(result) if worked and result else None


def screenshot(name):
    pause(2)
    subprocess.run(["import", "-silent", "-window", "root", TARGET / name], check=True)


def test_gnome_shell_finds_launches_and_groups_it(tmp_path):
    exports = Path(os.environ["FLATPAK_USER_DIR"], "exports/share")
    env = environment(
        tmp_path,
        # The shell's own accessibility tree can hang the reader of it.
        NO_AT_BRIDGE="1",
        XDG_DATA_DIRS=f"{exports}:/usr/share",
        DBUS_SYSTEM_BUS_ADDRESS=os.environ["DBUS_SESSION_BUS_ADDRESS"],
    )
    command = ["gnome-shell", "--x11", "--replace", "--sm-disable", "--unsafe-mode"]
    running = (
        "imports.gi.Shell.AppSystem.get_default().get_running()"
        ".map(app => [app.get_id(), app.get_windows().map(window => window.title).sort()])"
    )

    def await_windows(*titles):
        expected = [[f"{APP_ID}.desktop", list(titles)]]
        until(lambda: ask_shell(running) == expected, lambda: ask_shell(running), patience=60)

    with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as shell:
        try:
            until(lambda: ask_shell("Main.layoutManager._startingUp === false"), patience=90)
            ask_shell("Main.welcomeDialog?.close(); Main.overview.hide()")
            pause(2)
            keys("super+a")
            screenshot("shell-app-grid.png")
            grid = ask_shell(
                "Main.overview._overview.controls._appDisplay.getAllItems().map(i => i.id)"
            )
            assert f"{APP_ID}.desktop" in grid
            xdotool("type", "--delay", 100, "yahtzee")
            screenshot("shell-search.png")
            keys("Return")
            await_windows("New Game")
            pause(3)
            keys("Return")
            await_windows("Player 1", "Player 2")
            until(lambda: ask_shell("global.display.focus_window.title") == "Player 1")
            keys("super")
            screenshot("shell-windows.png")
        finally:
            shell.kill()
