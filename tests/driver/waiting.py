"""Waiting for a state, rather than for a time."""

import inspect
import time
from contextlib import suppress

from dbus import DBusException
from gi.repository import GLib

LONGEST_GAP = 0.2


def pause(seconds):
    """Waits, while events from the accessibility bus are delivered."""
    end = time.monotonic() + seconds
    while True:
        while GLib.MainContext.default().iteration(False):
            pass
        left = end - time.monotonic()
        if left <= 0:
            return
        time.sleep(min(left, 0.02))


def until(condition, what=None, patience=20):
    """The first true result of `condition`. `what` is a text, or gives one if the wait fails."""
    end = time.monotonic() + patience
    gap = 0.02
    while True:
        is_last_try = time.monotonic() > end
        try:
            if result := condition():
                return result
        except (DBusException, GLib.Error) as error:
            result = error  # A widget went away while it was being read.
        if is_last_try:
            raise AssertionError(failure(condition, what, result))
        pause(gap)
        # Asking takes the game's time too.
        gap = min(gap * 1.4, LONGEST_GAP)


def failure(condition, what, result):
    details = what() if callable(what) else what
    code = " ".join(inspect.getsource(condition).split())
    return f"waited in vain for: {details or code}\ncondition: {code}\nits last answer: {result!r}"


def rereading(read):
    """Makes a reader start again if a widget goes away under it, as a toast does at any time."""

    def reader(*arguments):
        for _ in range(10):
            with suppress(DBusException):
                return read(*arguments)
        return read(*arguments)

    return reader
