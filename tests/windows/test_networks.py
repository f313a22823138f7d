"""Which network the game is shared on, in namespaces of the tests' own."""

import subprocess

import pytest

from driver.guest import await_presence, link_of, listening, open_invitation, scan
from driver.network import OwnNetwork
from driver.playing import close_dialog, seat
from driver.program import BINARY, keys
from driver.waiting import pause, until


@pytest.fixture
def network():
    """Docker is running."""
    with OwnNetwork() as network:
        if not network.is_there:
            pytest.skip("needs root, for a network of its own")
        network.add_link("docker0", "172.17.0.1", kind="bridge")
        yield network


@pytest.fixture
def host(launch, network):
    def start(*options):
        program = launch(*seat("Ada"), *options, command=[*network.inside, BINARY])
        return program, program.window("Ada").await_focus()

    return start


def invite(program, where="auto"):
    return subprocess.run(
        [BINARY, "--invite", where], env=program.env, capture_output=True, text=True
    )


def test_auto_goes_by_the_default_route_and_not_by_a_name_or_a_tunnel(network, host):
    network.add_link("wlan0", "192.168.7.2")
    network.add_link("eth0", "10.1.1.2", metric=600)
    network.add_link("usb0", "192.168.42.2", metric=100)
    network.ip("tuntap add tun0 mode tun", "address add 10.8.0.2/24 dev tun0", "link set tun0 up")
    network.ip("route add default dev tun0 metric 50")
    program, ada = host("--invite=auto")
    assert link_of(program).startswith("http://192.168.42.2:55555/#")
    assert listening(program, *network.inside) == ["192.168.42.2:55555"]
    open_invitation(ada)
    for address in ("10.1.1.2:55555", "192.168.42.2:55555"):
        ada.find("Try Another Network", "button").activate()
        ada.find(f"Scan this .* {address}")
        assert listening(program, *network.inside) == [address]


def test_docker_and_a_public_address_are_no_network_and_one_that_comes_is_taken(network, host):
    program, ada = host()
    refused = invite(program)
    assert (refused.returncode, refused.stdout) == (2, "") and "no local network" in refused.stderr
    keys("F10")
    ada.choose(5)
    ada.find("Phones Cannot Join. This computer is on no local network. Connect it")
    network.add_link("eth0", "203.0.113.7", metric=100)
    keys("alt+t")
    ada.find("Phones Cannot Join. This computer’s address, 203.0.113.7, may be open")
    close_dialog(ada)
    network.add_link("usb0", "100.70.0.2", metric=600)
    pause(2.5)
    assert listening(program, *network.inside) == []
    assert invite(program).stdout.startswith("http://100.70.0.2:55555/#")


def test_the_code_follows_the_address_and_goes_back_to_where_the_guests_are(
    network, host, tmp_path
):
    network.add_link("wlan0", "192.168.1.5", metric=600)
    program, ada = host("--invite=auto")
    link = link_of(program)
    network.sit(link, "Ada")
    await_presence(open_invitation(ada), "Ada", "Phone connected")
    network.add_link("eth0", "10.0.0.2", metric=100)
    ada.find("Try Another Network")
    assert scan(ada, tmp_path) == link

    network.ip("link set wlan0x down")
    moved = link.replace("192.168.1.5", "10.0.0.2")
    until(lambda: scan(ada, tmp_path) == moved, "the new address in the QR code")
    await_presence(ada, "Ada", "Phone out of reach")
    network.ip("link set wlan0x up")
    until(lambda: scan(ada, tmp_path) == link, "the first address again")

    close_dialog(ada)
    network.ip("link del wlan0", "link del eth0")
    ada.find("This computer is on no local network")
    network.add_link("wlan0", "192.168.1.77", metric=600)
    ada.find("This computer has a new address")
    ada.find("Show Code", "button").activate()
    ada.find("Scan this .* 192.168.1.77:55555")
    network.sit(link.replace("1.5:", "1.77:"), "Ada")
    await_presence(ada, "Ada", "Phone connected")
    assert ada.lacks("This computer has a new address")


def test_an_address_that_the_host_has_named_is_kept_while_it_is_lost(network, host):
    network.add_link("eth0", "10.0.0.2")
    network.add_link("wlan0", "192.168.1.5", metric=600)
    program, ada = host("--invite=10.0.0.2:0")
    address = link_of(program).split("/")[2]
    network.ip("address del 10.0.0.2/24 dev eth0")
    open_invitation(ada).find(".* This computer does not have that address")
    ada.find("Try Another Network")
    assert listening(program, *network.inside) == [address]
    network.ip("address add 10.0.0.2/24 dev eth0")
    ada.find(f"Scan this .* {address}")
