"""A guest without a browser, on one of the loopback addresses."""

import json
import re
import socket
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
        assert parts.hostname == "127.0.0.1" or [name for _, name in socket.if_nameindex()] == [
            "lo"
        ]
        self.host, self.code, self.source = parts.netloc, parts.fragment, (source, 0)
        self.address = (parts.hostname, parts.port)
        self.authorization = f"Code {self.code}"

    def ask(self, method, path, body=None, **changes):
        """A header that is None is left out."""
        headers = {
            "Host": self.host,
            "Origin": f"http://{self.host}",
            "Authorization": self.authorization,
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

    def sit(self, name):
        reply = self.ask("POST", "/seat", {"name": name})
        assert reply.status == 200, reply
        self.authorization = "Seat " + json.loads(reply.text)["secret"]
        return self

    def play(self, move, state=None):
        state = self.state()["game"]["state"] if state is None else state
        return self.ask("POST", "/move", {"state": state, "move": move}).status
