"""What the game refuses a visitor, and that those who are seated play on."""

import json
import re
import socket
from contextlib import ExitStack

import pytest

from driver.guest import INVITE, Guest, link_of
from driver.playing import seat
from driver.waiting import until

SEED = 987654321987


@pytest.fixture
def table(launch):
    program = launch(*seat("Ada", "Ben"), "--seed", SEED, *INVITE)
    program.window("Ada")
    link = link_of(program)
    return program, link, Guest(link).sit("Ada")


def status_line(connection):
    return connection.recv(100).partition(b"\r\n")[0].decode()


def test_without_the_code_a_visitor_learns_nothing(table):
    program, link, ada = table
    visitor, no_code = Guest(link), {"Fivefold-Code": None}
    for shown in (None, "Seat " + "0" * 32, "Seat "):
        assert visitor.ask("GET", "/state", Authorization=shown, **no_code)[::2] == (401, "")
    visitor.code = "AAAAAA"
    assert visitor.ask("GET", "/state")[::2] == visitor.join("Cy")[::2] == (401, "")
    assert visitor.ask("POST", "/seat", {"name": "Ben"}, **no_code)[::2] == (401, "")
    assert visitor.ask("GET", "/choice?path=leave", **no_code)[::2] == (401, "")
    assert visitor.play("roll", ada.state()["state"]) == 401
    visitor.code = None
    for path in ("/../Cargo.toml", "/types.d.ts", "/%00", "/games"):
        assert visitor.ask("GET", path)[::2] == (404, "")
    page = visitor.ask("GET", "/")
    assert page.status == 200 and not re.search(f"Ada|Ben|{ada.code}", page.text)
    policy = page.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none';") and "unsafe" not in policy
    assert ada.play("roll") == 200
    assert not re.search(f"{SEED}|{program.home}|\\.json|seed", json.dumps(ada.state()))


def test_a_secret_moves_its_own_seat_once_and_in_time(table):
    program, link, ada = table
    ben, state = Guest(link), ada.state()["state"]
    assert ben.play("roll", state) == 401
    assert ben.join("Ada").status == 409
    assert ben.ask("POST", "/seat", {"name": "Ben"}, Authorization="Seat 1234").status == 401
    ben.sit("Ben")
    assert [ben.play("roll"), ada.play("chance"), ada.play("hint")] == [409] * 3
    assert [ada.play("roll", state) for _ in range(2)] == [200, 409]
    assert [ada.play("chance", state), ada.play("chance"), ben.play("undo")] == [409, 200, 409]
    until(lambda: len(program.saved()["moves"]) == 2)


def test_a_guest_neither_fills_the_table_nor_floods_it(table):
    _, link, ada = table

    def joins(source, count):
        return [Guest(link, source).join(f"{source} {n}").status for n in range(count)]

    assert [ada.join(f"Ada {number}").status for number in range(9)] == [200] * 9
    assert joins("127.0.0.2", 9) == [200] * 2 + [409] * 7
    assert len(ada.state()["game"]["overview"]["columns"]) == 4

    def come_and_go(guest):
        status = guest.join("Cy").status
        assert status == 429 or guest.play("leave/game") == 200
        return status

    assert 429 in (come_and_go(Guest(link, "127.0.0.3")) for _ in range(12))
    for number in range(4):
        assert joins(f"127.0.1.{number + 1}", 1) == [200]
    assert "Every seat is taken" in Guest(link, "127.0.0.4").join("Ninth").text
    assert ada.play("roll") == 200


def test_another_host_or_origin_is_refused(table):
    _, link, ada = table
    tap = {"state": ada.state()["state"], "move": "roll"}
    for host in ("game.example", f"localhost:{ada.address[1]}", "127.0.0.1"):
        assert ada.ask("GET", "/state", Host=host)[::2] == (421, "")
    for origin in ("http://game.example", "null", f"https://{ada.host}", None):
        assert ada.ask("POST", "/move", tap, Origin=origin).status == 403
        assert Guest(link).ask("POST", "/seat", {"name": "Cy"}, Origin=origin).status == 403
    assert ada.ask("GET", "/state", Origin="http://game.example").status == 403
    assert ada.ask("POST", "/move", tap).status == 200


def test_guessing_is_limited_for_each_address_and_for_all_but_not_for_those_seated(table):
    _, link, ada = table

    def guesses(source, count):
        guesser = Guest(link, source)
        guesser.code = "A"
        return [guesser.ask("GET", "/state").status for _ in range(count)]

    assert guesses("127.0.0.1", 6) == [401] * 5 + [429]
    assert Guest(link).ask("GET", "/state").status == 429
    assert Guest(link, "127.0.0.2").ask("GET", "/state").status == 200
    assert 429 in [guesses(f"127.0.1.{number}", 1)[0] for number in range(1, 41)]
    assert ada.play("roll") == 200


def test_too_many_requests_are_refused_and_cost_no_other_seat_anything(table):
    _, link, ada = table
    for flooder in (Guest(link).sit("Ben"), Guest(link)):
        assert 429 in (flooder.ask("GET", "/icon.svg").status for _ in range(1000))
    assert ada.play("roll") == 200


def test_rubbish_and_large_requests_are_refused(table):
    _, _, ada = table
    for body in ("", "{", b"\xff", "[" * 1000, {"state": -1, "move": "roll"}, {"state": 1}):
        assert ada.ask("POST", "/move", body).status in (400, 422)
    assert ada.ask("GET", "/state?after=x").status == 400
    for body in ({"name": 5}, {"face": "x"}, '{"name": "\\ud83d"}'):
        assert ada.ask("POST", "/seat", body).status in (400, 422)
    assert ada.ask("POST", "/seat", {"name": "W" * 1024}).status == 413
    assert ada.ask("GET", "/choice?path=" + "/" * 9000).status == 409
    head = (
        f"POST /move HTTP/1.1\r\nHost: {ada.host}\r\nOrigin: http://{ada.host}\r\n"
        f"Authorization: Seat {ada.secret}\r\nContent-Type: application/json\r\n"
    )
    for sent, status in [
        ("\x16\x03\x01\0\r\n\r\n", 400),
        (head + "Content-Length: 1025\r\n\r\n", 413),
        (head + "Transfer-Encoding: chunked\r\n\r\n401\r\n" + " " * 1025, 413),
        ((head + "Cookie: ").ljust(16 * 1024, "a"), 431),
    ]:
        with ada.connect() as connection:
            connection.sendall(sent.encode())
            assert status_line(connection).startswith(f"HTTP/1.1 {status}")
    assert ada.play("roll") == 200


def test_silent_connections_are_limited_and_dropped_and_a_seat_keeps_its_room(table):
    _, link, ada = table
    with ExitStack() as held:
        for source in ("127.0.0.2", "127.0.0.3"):
            silent = [held.enter_context(Guest(link, source).connect()) for _ in range(256)]
            assert "503" in status_line(held.enter_context(Guest(link, source).connect()))
        assert "503" in status_line(held.enter_context(Guest(link, "127.0.0.4").connect()))
        assert ada.play("roll") == 200
        assert silent[-1].recv(100) == b""
        assert Guest(link, "127.0.0.3").ask("GET", "/state").status == 200


def test_a_slow_body_holds_nobody_up_and_is_dropped(table):
    _, link, ada = table
    ben = Guest(link).sit("Ben")
    with ben.connect() as slow:
        slow.sendall(
            f"POST /move HTTP/1.1\r\nHost: {ben.host}\r\nOrigin: http://{ben.host}\r\n"
            "Content-Type: application/json\r\nContent-Length: 9\r\n\r\n{".encode()
        )
        assert ada.play("roll") == 200
        slow.setblocking(False)
        with pytest.raises(BlockingIOError):
            slow.recv(1, socket.MSG_PEEK)
        slow.settimeout(40)
        assert slow.recv(100) == b""


def test_undo_is_not_dropped_because_another_player_has_moved(table):
    _, link, ada = table
    ben = Guest(link).sit("Ben")
    assert [ada.play("roll"), ada.play("chance")] == [200, 200]
    state = ada.state()["state"]
    assert ben.play("roll") == 200
    assert [ada.play("undo", state) for _ in range(2)] == [200, 409]
