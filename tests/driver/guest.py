"""A guest without a browser, on one of the loopback addresses."""

import json
import os
import re
import secrets
import socket
import subprocess
from collections import namedtuple
from http.client import HTTPConnection
from urllib.parse import urlsplit

from .waiting import until

INVITE = ("--invite", "127.0.0.1:0")
Reply = namedtuple("Reply", "status headers text")


def link_of(program):
    return until(lambda: re.search(r"^http://\S+$", program.log.read_text(), re.M), "the link")[0]


class Guest:
    def __init__(self, link, source="127.0.0.1"):
        parts = urlsplit(link)
        # Any other address is on a network of the test's own, which has no way out.
        assert parts.hostname == "127.0.0.1" or os.environ.get("FIVEFOLD_OWN_NETWORK")
        self.host, self.code, self.source = parts.netloc, parts.fragment, (source, 0)
        self.address = (parts.hostname, parts.port)
        self.secret = secrets.token_hex(16)

    def ask(self, method, path, body=None, **changes):
        """A header that is None is left out."""
        headers = {
            "Host": self.host,
            "Origin": f"http://{self.host}",
            "Authorization": f"Seat {self.secret}",
            "Fivefold-Code": self.code,
            "Content-Type": "application/json",
        }
        headers = {name: value for name, value in (headers | changes).items() if value is not None}
        connection = HTTPConnection(*self.address, timeout=15, source_address=self.source)
        try:
            text = json.dumps(body) if isinstance(body, dict) else body
            connection.request(method, path, text, headers)
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read().decode())
        finally:
            connection.close()

    def connect(self):
        return socket.create_connection(self.address, 15, self.source)

    def state(self, after=""):
        reply = self.ask("GET", f"/state?after={after}" if after else "/state")
        assert reply.status == 200, reply
        return json.loads(reply.text)

    def join(self, name, face=""):
        return self.ask("POST", "/seat", {"name": name, "face": face})

    def sit(self, name, face=""):
        until(lambda: self.state().get("door", {}).get("message", "")[:7] != "Waiting", "a game")
        reply = self.join(name, face)
        assert reply.status == 200, reply
        return self

    def play(self, move, state=None):
        state = self.state()["state"] if state is None else state
        return self.ask("POST", "/move", {"state": state, "move": move}).status


def listening(program, *inside):
    sockets = subprocess.check_output([*inside, "ss", "-Hlntup"], text=True).splitlines()
    return [line.split()[4] for line in sockets if f"pid={program.process.pid}," in line]


def scan(window, folder):
    """The link in the QR code that a window shows."""
    window.photograph(folder / "shot.png")
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", folder / "shot.png"]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def open_invitation(window):
    window.find("Shared with Phones", "button").activate()
    window.find("", "dialog")
    return window


def await_presence(window, name, words):
    until(lambda: words in window.find(f"{name}$", "list item").names(), words)
