"""What a screen reader is told."""

import re

from .program import keys
from .tree import Atspi, pause, until


class Ear:
    def __init__(self):
        self.unread = []
        self.listener = Atspi.EventListener.new(lambda event: self.unread.append(event.any_data))

    def __enter__(self):
        self.listener.register("object:announcement")
        return self

    def __exit__(self, *_):
        self.listener.deregister("object:announcement")

    def next(self):
        until(lambda: self.unread, "an announcement")
        return self.unread.pop(0)

    def all(self):
        """Everything that is said until it falls silent."""
        heard = [self.next()]
        pause(0.4)
        return heard + (self.all() if self.unread else [])


def await_earlier_input():
    """Returns once the game has dealt with every key and click so far.

    Input is handled in order, so the answer to a harmless key proves that. A test can then assert
    that something has not happened.
    """
    with Ear() as ear:
        keys("s")
        while not re.search(r", \d+ points?\. ", ear.next()):
            pass
