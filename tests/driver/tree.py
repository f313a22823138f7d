"""The accessibility tree."""

import re
import time

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402


def pause(seconds):
    """Waits, while events from the accessibility bus are delivered."""
    end = time.monotonic() + seconds
    while True:
        while GLib.MainContext.default().iteration(False):
            pass
        if time.monotonic() >= end:
            return
        time.sleep(0.005)


def until(condition, what="", patience=20):
    """The first true result of `condition`."""
    end = time.monotonic() + patience
    while True:
        try:
            if result := condition():
                return result
        except GLib.Error:
            pass  # A widget went away while it was being read.
        if time.monotonic() > end:
            raise AssertionError(f"waited in vain: {what() if callable(what) else what}")
        pause(0.02)


def applications():
    desktop = Atspi.get_desktop(0)
    desktop.set_cache_mask(Atspi.Cache.NONE)
    return Node(desktop).children()


class Node:
    def __init__(self, accessible):
        self.accessible = accessible

    def __repr__(self):
        return f"<{self.role} {self.name!r}>"

    @property
    def name(self):
        return self.accessible.get_name() or ""

    @property
    def description(self):
        return self.accessible.get_description() or ""

    @property
    def role(self):
        return Atspi.role_get_name(self.accessible.get_role()).replace("push button", "button")

    def has(self, state):
        return self.accessible.get_state_set().contains(getattr(Atspi.StateType, state.upper()))

    @property
    def bounds(self):
        return self.accessible.get_extents(Atspi.CoordType.WINDOW)

    def children(self):
        count = self.accessible.get_child_count()
        found = (self.accessible.get_child_at_index(index) for index in range(count))
        return [Node(child) for child in found if child is not None]

    def walk(self):
        yield self
        for child in self.children():
            yield from child.walk()

    def names(self):
        return [name for node in self.walk() if (name := node.name)]

    def matching(self, pattern, role=None):
        for node in self.walk():
            if re.match(pattern, node.name) and (role is None or re.search(role, node.role)):
                yield node

    def find(self, pattern, role=None):
        """Waits for the first node whose name starts with the regular expression."""
        return until(
            lambda: next(self.matching(pattern, role), None),
            lambda: f"{pattern!r} among {self.names()}",
        )

    def lacks(self, pattern, role=None):
        return next(self.matching(pattern, role), None) is None

    def focus(self):
        return next((node for node in self.walk() if node.has("focused")), None)

    def activate(self):
        self.accessible.do_action(0)
