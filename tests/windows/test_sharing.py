"""The host's side of playing on phones."""

import re
import socket
import subprocess
import sys

import pytest

from driver.guest import INVITE, Guest, link_of
from driver.playing import close_dialog, open_history, pass_the_turn, seat
from driver.program import BINARY, keys
from driver.waiting import until


def listening(program, *inside):
    sockets = subprocess.check_output([*inside, "ss", "-Hlntup"], text=True).splitlines()
    return [line.split()[4] for line in sockets if f"pid={program.process.pid}," in line]


def on_its_own_network(launch):
    if subprocess.run(["unshare", "--net", "true"], capture_output=True).returncode:
        pytest.skip("needs root, for a network of its own")
    # There, the loopback device is all that there is, whatever addresses it is given.
    program = launch(*seat("Ada"), command=["unshare", "--net", BINARY])
    program.window("Ada")
    return program, ["nsenter", "--net", f"--target={program.process.pid}"]


def scan(window, folder):
    window.photograph(folder / "shot.png")
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", folder / "shot.png"]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def open_dialog(window):
    window.click(window.find("Shared with Phones", "button"))
    window.find("Scan this")
    return window


def await_presence(window, name, words):
    until(lambda: words in window.find(f"{name}$", "list item").names(), words)


def test_the_host_shows_the_code_frees_a_seat_and_stops(duel, phone, tmp_path):
    program, ada, _ = duel
    assert listening(program) == [] and ada.lacks("Shared with Phones")
    link = subprocess.check_output([BINARY, *INVITE], env=program.env, text=True)
    address, code = re.fullmatch(r"http://(127.0.0.1:\d+)/#([A-Z]{6})\n", link).groups()
    link = link.strip()
    assert listening(program) == [address]
    until(lambda: program.titles() == ["Ada"])
    open_dialog(ada)
    until(lambda: scan(ada, tmp_path) == link, "the link in the QR code")
    ada.find(f"Scan this .* {address}. {', '.join(code)}$")
    ada.find(f"If the page does not open, .* firewall blocks TCP port {address.split(':')[1]}")
    await_presence(ada, "Ben", "No phone yet")

    ben = phone().join(link, "Ben")
    await_presence(ada, "Ben", "Phone connected")
    ben.set_offline(True)
    await_presence(ada, "Ben", "Phone out of reach")
    ben.set_offline(False)
    await_presence(ada, "Ben", "Phone connected")
    until(lambda: keys("Tab") or (ada.focus() or ada).name == "Free Seat")
    keys("Return")
    ben.button("Play as Ben")
    until(ada.find("", "dialog").focus, "the focus in the dialog")

    keys("alt+s")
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
    ada.ask("DELETE", "/seat")
    until(lambda: inhibited().startswith("[]"), inhibited)


def test_the_menu_explains_a_missing_network_and_listens_on_one_address_only(launch):
    program, inside = on_its_own_network(launch)
    ada = program.window("Ada").await_focus()
    keys("F10")
    ada.choose(5)
    ada.find("Phones Cannot Join. This computer is on no local network. Connect it")
    for change in (
        "link set lo up",
        *(f"address add {own} dev lo" for own in ("10.0.0.2/32", "10.0.1.2/32")),
    ):
        subprocess.run([*inside, "ip", *change.split()], check=True)
    for key, address in [("alt+t", "10.0.0.2:55555"), ("alt+a", "10.0.1.2:55555")]:
        keys(key)
        ada.find(f"Scan this .* {address}")
        assert listening(program, *inside) == [address]
        until(ada.find("", "dialog").focus, "the focus in the dialog")
    close_dialog(ada)
    subprocess.run([*inside, "ip", "address", "del", "10.0.1.2/32", "dev", "lo"], check=True)
    open_dialog(ada).find("Scan this .* 10.0.0.2:55555")


def test_an_address_that_is_lost_for_a_while_keeps_its_guests(launch):
    program, inside = on_its_own_network(launch)
    subprocess.run([*inside, "ip", "link", "set", "lo", "up"], check=True)
    change = [*inside, "ip", "address"]
    subprocess.run([*change, "add", "10.0.0.2/32", "dev", "lo"], check=True)
    invite = [BINARY, "--invite=10.0.0.2:0"]
    link = subprocess.check_output(invite, env=program.env, text=True).strip()
    sit = f"from driver.guest import Guest; Guest({link!r}).sit('Ada')"
    subprocess.run([*inside, sys.executable, "-c", sit], check=True)
    subprocess.run([*change, "del", "10.0.0.2/32", "dev", "lo"], check=True)
    ada = open_dialog(program.window("Ada"))
    ada.find("This computer is on no local network")
    assert ada.lacks("Try Another Network")
    close_dialog(ada)
    subprocess.run([*change, "add", "10.0.1.2/32", "dev", "lo"], check=True)
    open_dialog(ada).find(".* This computer does not have that address")
    ada.find("Try Another Network")
    ada.find("Free Seat")
    assert listening(program, *inside) == [link.split("/")[2]]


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
