"""What a screen reader is told."""

import re

from .program import keys
from .tree import REGISTRY, applications, bus, names_of
from .waiting import pause, until

EVENT = "object:announcement"


def tell_registry(method, signature, *arguments):
    bus().call_blocking(
        REGISTRY, "/org/a11y/atspi/registry", REGISTRY, method, signature, arguments
    )


class Ear:
    # The registry knows only that this process listens, however many ears it has.
    listening = 0

    def __enter__(self):
        self.unread = []
        self.receiver = bus().add_signal_receiver(
            self.hear, "Announcement", "org.a11y.atspi.Event.Object"
        )
        Ear.listening += 1
        if Ear.listening == 1:
            tell_registry("RegisterEvent", "sass", EVENT, [], "")
            # GTK is silent until it knows of a listener, which it does by the time it answers.
            until(lambda: names_of(applications()) is not None, "the programs' answers")
        return self

    def __exit__(self, *_):
        self.receiver.remove()
        Ear.listening -= 1
        if Ear.listening == 0:
            tell_registry("DeregisterEvent", "s", EVENT)

    def hear(self, _kind, _priority, _detail, text, *_):
        self.unread.append(str(text))

    def next(self):
        until(lambda: self.unread, "an announcement")
        return self.unread.pop(0)

    def await_saying(self, pattern):
        """The first announcement that has the regular expression. Earlier ones are dropped."""
        index, said = until(
            lambda: [found for found in enumerate(self.unread) if re.search(pattern, found[1])],
            lambda: f"an announcement with {pattern!r} among {self.unread}",
        )[0]
        del self.unread[: index + 1]
        return said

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
        ear.await_saying(r", \d+ points?\. ")
