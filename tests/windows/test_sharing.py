"""The host's side of playing on phones."""

import re
import socket
import subprocess

import pytest

from driver.guest import INVITE, Guest, await_presence, link_of, listening, open_invitation, scan
from driver.locales import speaking
from driver.playing import close_dialog, focus_on, open_history, pass_the_turn, seat
from driver.program import BINARY, keys
from driver.tour import act
from driver.waiting import pause, until

INVITATION = ".local/state/fivefold/invitation.json"


def test_the_host_shows_the_code_frees_a_seat_and_stops(duel, phone, tmp_path):
    program, ada, _ = duel
    assert listening(program) == [] and ada.lacks("Shared with Phones")
    link = subprocess.check_output([BINARY, *INVITE], env=program.env, text=True)
    address, code = re.fullmatch(r"http://(127.0.0.1:\d+)/#([A-Z]{6})\n", link).groups()
    link = link.strip()
    assert listening(program) == [address]
    until(lambda: program.titles() == ["Ada"])
    open_invitation(ada)
    until(lambda: scan(ada, tmp_path) == link, "the link in the QR code")
    ada.find(f"Scan this .* {address}. {', '.join(code)}$")
    ada.find(f"If the page does not open, .* firewall blocks TCP port {address.split(':')[1]}")
    ada.find(".* Android, .*“Nearby devices”. If Safari warns")
    await_presence(ada, "Ben", "No phone yet")

    ben = phone().join(link, "Ben")
    await_presence(ada, "Ben", "Phone connected")
    ben.set_offline(True)
    other = Guest(link).sit("Ada")
    assert [other.play("roll"), other.play("aces")] == [200, 200]
    await_presence(ada, "Ben", "Phone out of reach")
    ada.find("Ben’s phone is out of reach")
    assert other.state()["game"]["remark"] == "Ben’s phone is out of reach"
    assert "taken seats is yours" in Guest(link).state()["door"]["remark"]
    assert other.play("leave/seat") == 200
    ben.set_offline(False)
    await_presence(ada, "Ben", "Phone connected")
    until(lambda: keys("Tab") or (ada.focus() or ada).name == "Free Seat")
    keys("Return")
    ben.find("Your seat has been freed on the computer")
    ben.button("Play as Ben")
    until(ada.find("", "dialog").focus, "the focus in the dialog")

    keys("alt+p")
    ben.find("The game is no longer shared")
    until(lambda: program.titles() == ["Ada", "Ben"])
    assert listening(program) == []
    again = subprocess.check_output([BINARY, "--invite", address], env=program.env, text=True)
    assert Guest(link).ask("GET", "/state").status == 401
    assert Guest(again.strip()).ask("GET", "/state").status == 200


def test_the_desktop_moves_for_anybody_and_a_phone_does_not_take_its_focus(launch, ear):
    program = launch(*seat("Ada", "Ben"), *INVITE)
    program.window("Ada")
    ben = Guest(link_of(program)).sit("Ben")
    ear.await_saying("Ben has joined")
    for name, box in [("Ada", "Aces"), ("Ben", "Aces"), ("Ada", "Twos")]:
        pass_the_turn(program.window(name), box)
    history = open_history(program, "Ben")
    assert [ben.play("roll"), ben.play("twos")] == [200, 200]
    program.window("Ada").find("Round 3 of 13")
    assert history.has_focus()


def test_the_computer_stays_awake_while_a_phone_is_connected(portal, launch):
    inhibited, idle_and_suspend = portal(), r"\[12\] "
    program = launch(*seat("Ada"), *INVITE, env={"GDK_DEBUG": "portals"})
    program.window("Ada")
    assert inhibited() == "ready"
    ada = Guest(link_of(program)).sit("Ada")
    first = until(lambda: re.match(idle_and_suspend, inhibited()), inhibited).string
    program.launch_again(*seat("Ben", "Ada"))
    program.window("Ben").await_focus()
    until(lambda: re.match(idle_and_suspend, inhibited()) and inhibited() != first, inhibited)
    ada.play("leave/seat")
    until(lambda: inhibited().startswith("[]"), inhibited)


def test_the_host_closes_the_table_and_removes_a_guest_who_can_be_brought_back(launch, phone):
    program = launch(*seat("Ada", "Ben"), *INVITE)
    window, link = program.window("Ada").await_focus(), link_of(program)
    ben = phone().join(link, "Ben")
    focus_on(open_invitation(window), "Open to new players")
    keys("space")
    until(lambda: Guest(link).state()["door"]["form"] is None)
    assert "closed to new players" in Guest(link).join("Cy").text
    assert window.lacks("Remove Cy")
    window.find("Remove Ben", "button").activate()
    ben.find("The host has removed you from the game")
    assert ben.buttons() == {"Play as Ada": True}
    assert Guest(link).join("Ben").status == 409
    until(lambda: window.lacks("Remove (Ada|Ben)"))
    close_dialog(window)
    keys("ctrl+e")
    window.find("Bring Ben Back", "button").activate()
    ben.button("Full House, open", enabled=False)


def restart(launch, program, *options):
    until(program.game_files, "a saved game")
    until(lambda: (program.home / INVITATION).exists(), "the saved invitation")
    program.process.kill()
    program.process.wait()
    return launch(*options)


def test_after_a_crash_and_after_quitting_the_phones_return_once_the_host_asks(launch, phone):
    program = launch(*seat("Ada", "Ben"), "--seed=1", *INVITE)
    link = link_of(program)
    ada = phone().join(link, "Ada")
    ada.press("Roll")
    program = restart(launch, program)
    ada.find("Cut off from the game. Trying again…\\s+Check your Wi-Fi")
    program.window("Ada").find("Ada can return by phone")
    assert listening(program) == []
    assert (program.home / INVITATION).stat().st_mode & 0o777 == 0o600
    program.window("Ada").find("Share Again", "button").activate()
    until(lambda: "Cut off" not in ada.text())
    ada.press("Sixes, would score 12")
    program.window("Ben").await_focus()

    keys("ctrl+q")
    ada.find("Fivefold has been closed on the computer. Keep this page open")
    program.process.wait(20)
    program = launch(*INVITE)
    assert link_of(program) == link
    ada.button("Sixes, scored 12", enabled=False)
    open_invitation(program.window("Ben")).find("Stop Sharing", "button").activate()
    ada.find("The game is no longer shared. To play, scan")
    until(lambda: not (program.home / INVITATION).exists())


@pytest.mark.parametrize("how", ["Stop Sharing", "a new game"])
def test_the_secrets_of_an_earlier_run_end_with(launch, how):
    program = launch(*seat("Ada"), *INVITE)
    ada = Guest(link_of(program)).sit("Ada")
    assert ada.play("roll") == 200
    program = restart(launch, program)
    stop = program.front().find("Stop Sharing", "button")
    stop.activate() if how == "Stop Sharing" else program.launch_again(*seat("Ada"))
    until(lambda: not (program.home / INVITATION).exists())
    assert program.launch_again("--invite", ada.host) == 0
    assert ada.ask("GET", "/state").status == 401


def test_in_arabic_the_invitation_and_the_lobby_fit_360_pixels(launch):
    """GTK logs a warning if they do not."""
    program = launch(*seat("W" * 24, "Ben"), *INVITE, env=speaking("ar"))
    Guest(link_of(program)).sit("W" * 24)
    board = program.front()

    def new_game():
        act("new-game")
        return until(lambda: program.front() != board and program.front())

    for open_window in (board.await_focus, new_game):
        window = open_window()
        window.resize(360, 660)
        act("play-on-phones")
        window.find("W+$", "list item")
        pause(1)
        assert window.size()[0] == 360
        row = window.find("W+$", "list item").bounds
        assert row.x >= 0 and row.x + row.width <= 360


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("0.0.0.0:0", "every network"),
        ("[::]:0", "every network"),
        ("[::ffff:0.0.0.0]:0", "every network"),
        ("127.0.0.1", "not an IP address with a port"),
        ("127.0.0.1:65536", "not an IP address with a port"),
    ],
)
def test_an_address_that_will_not_do_is_refused(address, cause):
    # Without a display, so that one which is let through opens nothing.
    done = subprocess.run([BINARY, "--invite", address], capture_output=True, text=True, env={})
    assert done.returncode == 2 and cause in done.stderr


def test_a_port_in_use_is_named_and_the_game_goes_on(duel):
    program, ada, _ = duel
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = [BINARY, *seat("Cy"), f"--invite=127.0.0.1:{taken.getsockname()[1]}"]
        done = subprocess.run(command, env=program.env, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.endswith("Another program is using that port.\n")
    assert program.titles() == ["Ada", "Ben"]
