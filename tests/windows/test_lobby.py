"""Guests arrive by themselves, before the game and during it."""

import json

import pytest

from driver.guest import INVITE, Guest, await_presence, link_of, listening, scan
from driver.network import OwnNetwork
from driver.phone import Phone, WebKitPhone
from driver.playing import seat, stock_history
from driver.program import BINARY, keys
from driver.waiting import until


def players(program):
    (path,) = until(lambda: list(program.games.glob("2*.json")), "a new game's file")
    return [(one["name"], one.get("face")) for one in json.loads(path.read_text())["players"]]


@pytest.mark.parametrize("kind", [Phone, WebKitPhone])
def test_guests_type_their_names_the_host_starts_and_they_play(launch, phone, ear, tmp_path, kind):
    stock_history(tmp_path, "official")
    program = launch(*INVITE)
    lobby, link = program.window("New Game").await_focus(), link_of(program)
    lobby.find("On Phones", "button").activate()
    until(lambda: scan(lobby, tmp_path) == link, "the link in the QR code")
    assert lobby.find("QR Code").bounds.width > lobby.size()[0] * 0.4
    assert not lobby.find("Start Game", "button").has("sensitive")

    zoe = phone(kind).open(link).join_as_new("  ")
    zoe.find("Type your name")
    zoe.join_as_new("<b>Zoë", "🦊").find("You are in")
    ear.await_saying("<b>Zoë has joined")
    await_presence(lobby, "<b>Zoë", "Phone connected")
    ada = Guest(link)
    until(lambda: "Play as Ada" in str(ada.state()))
    assert "is playing already" in ada.join("<B>ZOË").text
    ada.sit("Ada")
    troll = Guest(link).sit("Troll")
    zoe.find("Troll")
    lobby.find("Remove Troll", "button").activate()
    until(lambda: "removed you" in str(troll.state()))
    lobby.find("", "^text$").set_text("Grandpa")
    lobby.find("Add Player", "button").activate()
    zoe.find("Ada\\s+G\\s+Grandpa")
    assert zoe.faults_in_layout() == []

    lobby.find("", "^text$").set_text("Grandma")
    lobby.find("Start Game", "button").activate()
    program.window("<b>Zoë").await_focus()
    zoe.press("Roll")
    zoe.press("Chance, would score")
    zoe.find("Ada’s turn")
    assert ada.play("roll") == 200
    assert players(program) == [
        ("<b>Zoë", "🦊"),
        ("Ada", None),
        ("Grandpa", None),
        ("Grandma", None),
    ]
    zoe.browser.refresh()
    zoe.press("Undo")
    zoe.find("Others have rolled since")
    zoe.button("Chance, would score")


def test_nothing_listens_before_the_lobby_opens_or_after_it_was_only_looked_at(launch):
    with OwnNetwork() as network:
        if not network.is_there:
            pytest.skip("needs root, for a network of its own")
        network.add_link("wlan0", "192.168.1.5", metric=600)
        program = launch(command=[*network.inside, BINARY])
        window = program.window("New Game").await_focus()
        assert listening(program, *network.inside) == []
        window.click(window.find("On Phones", "button"))
        until(lambda: window.focus().name.startswith("Scan this"), window.focus)
        assert listening(program, *network.inside) == ["192.168.1.5:55555"]
        keys("Escape")
        until(lambda: listening(program, *network.inside) == [])
        window.find("Start Game", "button").activate()
        until(lambda: program.titles() == ["Player 1", "Player 2"])


def test_the_guests_of_a_game_come_along_into_the_lobby_and_back(launch):
    program = launch(*seat("Ada", "Ben"), *INVITE)
    link = link_of(program)
    ben = Guest(link).sit("Ben")
    program.window("Ada").await_focus()
    keys("r", "ctrl+n")
    window = program.window("New Game").await_focus()
    assert "game" in ben.state()
    window.find("On Phones", "button").activate()
    assert "is kept" in until(lambda: ben.state().get("lobby"))["message"]
    cy, typo = Guest(link).sit("Cy"), Guest(link).sit("Typo")
    assert typo.play("leave/game") == 200
    assert [player["name"] for player in cy.state()["lobby"]["players"]] == ["Ben", "Cy"]
    keys("Escape")
    until(lambda: "game" in ben.state())
    assert "without you" in cy.state()["door"]["notice"]
    window.find("Start Game", "button").activate()
    program.window("Ben")
    assert [column["name"] for column in cy.state()["game"]["overview"]["columns"]] == ["Ben", "Cy"]


def test_a_latecomer_catches_up_steps_out_leaves_and_comes_back(launch, phone):
    program = launch(*seat("Ada"), "--seed=1", *INVITE)
    link = link_of(program)
    ada = Guest(link).sit("Ada")
    assert [ada.play("roll"), ada.play("sixes")] == [200, 200]
    cy = phone().open(link).join_as_new("Cy", "🐙")
    cy.press("Roll")
    cy.press("Chance, would score")
    until(lambda: players(program) == [("Ada", None), ("Cy", "🐙")])
    assert ada.state()["game"]["notice"]["text"] == "Cy joins the game"
    for name in ("Leave…", "Let a Computer Play for Me", "Take Over", "Leave…", "Leave the Game"):
        cy.press(name)
    cy.find("You have left the game")
    program.window("Ada").find("Cy has left the game")
    assert ada.play("leave/game") == 409
    cy.press("Play as Cy")
    cy.button("Chance, scored", enabled=False)


def test_a_seat_is_had_even_if_the_answer_is_lost(launch, phone):
    program = launch(*seat("Lee"), *INVITE)
    lee = phone().open(link_of(program))
    lee.button("Play as Lee")
    lee.run(
        """const send = fetch;
        fetch = (...what) => send(...what).then(() => { throw new TypeError("lost"); });"""
    )
    lee.press("Play as Lee")
    program.window("Lee").find("Lee has joined")
    lee.browser.refresh()
    lee.button("Roll")
