"""What a screen reader is told."""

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
