"""The accessibility tree, read afresh each time.

libatspi asks one question at a time, and its cache misses changes that GTK does not signal. Asking
about a whole level of the tree at once takes a sixth of the CPU time.
"""

import re
from collections import namedtuple
from functools import cache

import dbus
import gi
from dbus.lowlevel import ErrorMessage, MethodCallMessage
from dbus.mainloop.glib import DBusGMainLoop

from .waiting import rereading, until

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi  # noqa: E402

REGISTRY = "org.a11y.atspi.Registry"
# In seconds. GTK never answers a call for a window that has just closed, so `until` must have time
# left to ask again.
TIMEOUT = 5

Bounds = namedtuple("Bounds", "x y width height")


@cache
def bus():
    launcher = ("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus")
    address = dbus.SessionBus().call_blocking(*launcher, "GetAddress", "", ())
    return dbus.bus.BusConnection(address, mainloop=DBusGMainLoop())


def call_all(nodes, interface, method, *arguments):
    """Each node's answer. All the calls are under way at once."""
    replies = {}

    def send(index, node):
        message = MethodCallMessage(*node.address, interface, method)
        message.append(*arguments)
        return bus().send_message_with_reply(
            message, lambda reply: replies.update({index: reply}), TIMEOUT
        )

    calls = [send(index, node) for index, node in enumerate(nodes)]
    answers = []
    for index, call in enumerate(calls):
        call.block()
        if isinstance(replies[index], ErrorMessage):
            raise dbus.DBusException(replies[index].get_error_name())
        answers.append(replies[index].get_args_list()[0])
    return answers


def ask_all(nodes, method):
    return call_all(nodes, "org.a11y.atspi.Accessible", method)


def properties_of(nodes, name, interface="Accessible"):
    return call_all(nodes, dbus.PROPERTIES_IFACE, "Get", f"org.a11y.atspi.{interface}", name)


def names_of(nodes):
    return list(map(str, properties_of(nodes, "Name")))


def roles_of(nodes):
    names = (Atspi.role_get_name(Atspi.Role(role)) for role in ask_all(nodes, "GetRole"))
    return [name.replace("push button", "button") for name in names]


def children_of(nodes):
    return [list(map(Node, addresses)) for addresses in ask_all(nodes, "GetChildren")]


def in_state(nodes, state):
    word, bit = divmod(getattr(Atspi.StateType, state.upper()), 32)
    states = zip(nodes, ask_all(nodes, "GetState"), strict=True)
    return [node for node, words in states if words[word] >> bit & 1]


def keep_matching(nodes, read, matches):
    return [node for node, text in zip(nodes, read(nodes), strict=True) if matches(text)]


@rereading
def applications():
    return Node((REGISTRY, "/org/a11y/atspi/accessible/root")).children()


class NoFocus:
    """Lets a wait for the focus go on while nothing has it."""

    name = role = description = ""

    def __bool__(self):
        return False

    def __repr__(self):
        return "<no focus>"

    def has(self, _state):
        return False


class Node:
    def __init__(self, address):
        """The address is a name on the bus and a path."""
        self.address = tuple(map(str, address))

    def __eq__(self, other):
        return isinstance(other, Node) and self.address == other.address

    def __hash__(self):
        return hash(self.address)

    def __repr__(self):
        try:
            return f"<{self.role} {self.name!r}>"
        except dbus.DBusException:
            return "<a widget that has gone>"

    def call(self, interface, method, *arguments):
        return call_all([self], f"org.a11y.atspi.{interface}", method, *arguments)[0]

    @property
    def name(self):
        return names_of([self])[0]

    @property
    def description(self):
        return str(properties_of([self], "Description")[0])

    @property
    def role(self):
        return roles_of([self])[0]

    def has(self, state):
        return bool(in_state([self], state))

    @property
    def bounds(self):
        extents = self.call("Component", "GetExtents", dbus.UInt32(Atspi.CoordType.WINDOW))
        return Bounds(*map(int, extents))

    def children(self):
        return children_of([self])[0]

    def walk(self):
        """This node and all below it, each parent before its children."""
        children = {}
        level = [self]
        while level:
            children.update(zip(level, children_of(level), strict=True))
            level = [child for node in level for child in children[node]]

        def in_order(node):
            yield node
            for child in children[node]:
                yield from in_order(child)

        return list(in_order(self))

    @rereading
    def gather(self, read):
        """Every true result of `read`, for this node and all below it."""
        return list(filter(None, map(read, self.walk())))

    @rereading
    def names(self):
        return list(filter(None, names_of(self.walk())))

    @rereading
    def matching(self, pattern, role=None):
        """The nodes whose names start with the regular expression."""
        nodes = self.walk()
        if pattern:
            nodes = keep_matching(nodes, names_of, re.compile(pattern).match)
        if role:
            nodes = keep_matching(nodes, roles_of, re.compile(role).search)
        return nodes

    def find(self, pattern, role=None):
        """Waits for the first that is `matching`."""
        return until(
            lambda: self.matching(pattern, role),
            lambda: f"{role or 'anything'} named {pattern!r} among {self.names()}",
        )[0]

    def lacks(self, pattern, role=None):
        return not self.matching(pattern, role)

    @property
    def text(self):
        return str(self.call("Text", "GetText", 0, -1))

    def set_text(self, text):
        self.call("EditableText", "SetTextContents", text)

    @rereading
    def focus(self):
        return next(iter(in_state(self.walk(), "focused")), NoFocus())

    def activate(self):
        self.call("Action", "DoAction", 0)

    def perform(self, action):
        """One of a window's actions, whatever its button is called in this language."""
        (count,) = properties_of([self], "NActions", "Action")
        names = [self.call("Action", "GetName", index) for index in range(count)]
        self.call("Action", "DoAction", names.index(action))
