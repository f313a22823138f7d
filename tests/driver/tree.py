"""The accessibility tree."""

import re
import time
from contextlib import suppress

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

# A busy machine can miss the default of 0.8 s. But GTK never answers a call for a window that has
# just closed, so `until` must have time left to ask again.
Atspi.set_timeout(5000, 5000)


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


def rereading(read):
    """Makes a reader start again if a widget goes away under it, as a toast does at any time."""

    def reader(*arguments):
        for _ in range(10):
            with suppress(GLib.Error):
                return read(*arguments)
        return read(*arguments)

    return reader


def named(pattern, role):
    return lambda node: re.match(pattern, node.name) and (not role or re.search(role, node.role))


@rereading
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

    def _walk(self):
        yield self
        for child in self.children():
            yield from child._walk()

    @rereading
    def gather(self, read):
        """Every true result of `read`, for this node and all below it."""
        return list(filter(None, map(read, self._walk())))

    @rereading
    def first(self, wanted):
        return next(filter(wanted, self._walk()), None)

    def names(self):
        return self.gather(lambda node: node.name)

    def matching(self, pattern, role=None):
        wanted = named(pattern, role)
        return self.gather(lambda node: wanted(node) and node)

    def find(self, pattern, role=None):
        """Waits for the first node whose name starts with the regular expression."""
        return until(
            lambda: self.first(named(pattern, role)), lambda: f"{pattern!r} among {self.names()}"
        )

    def lacks(self, pattern, role=None):
        return self.first(named(pattern, role)) is None

    @property
    def text(self):
        return Atspi.Text.get_text(self.accessible, 0, -1)

    def focus(self):
        return self.first(lambda node: node.has("focused"))

    def activate(self):
        self.accessible.do_action(0)

    def perform(self, action):
        """One of a window's actions, whatever its button is called in this language."""
        names = map(self.accessible.get_action_name, range(self.accessible.get_n_actions()))
        self.accessible.do_action(list(names).index(action))
