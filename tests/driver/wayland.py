"""A headless mutter, with real key presses."""

import os
import subprocess
from pathlib import Path

from gi.repository import Gio, GLib

from .program import environment, prefer
from .waiting import pause, until

REMOTE = "org.gnome.Mutter.RemoteDesktop"
KEYCODES = {
    "Down": 108,
    "Return": 28,
    "Shift": 42,
    "Control": 29,
    "Alt": 56,
    "Super": 125,
    "Up": 103,
    "F11": 87,
}
KEYCODES |= {"b": 48, "d": 32, "g": 34, "h": 35, "r": 19, "s": 31, "w": 17, "1": 2}
KEYCODES |= {"i": 23, "t": 20, "y": 21, "z": 44}
SOCKET = "fivefold-test"


class Mutter:
    client = {"GDK_BACKEND": "wayland", "WAYLAND_DISPLAY": SOCKET, "DISPLAY": ""}

    def __init__(self, home, screen="1280x800"):
        own_bus = os.environ["DBUS_SESSION_BUS_ADDRESS"]
        own_home = Path(home, "mutter")
        # Drawing in software can freeze mutter for a second with a key down. It would take that
        # key's repeats for typing, and refuse a new window the focus.
        prefer(own_home, "/org/gnome/desktop/peripherals/keyboard", repeat="false")
        self.process = subprocess.Popen(
            ["mutter", "--headless", "--wayland", "--no-x11", "--sm-disable"]
            + ["--virtual-monitor", screen, "--wayland-display", SOCKET],
            env=environment(own_home, DBUS_SYSTEM_BUS_ADDRESS=own_bus, DISPLAY=""),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)

    def __enter__(self):
        until(Path(os.environ["XDG_RUNTIME_DIR"], SOCKET).exists, "mutter's socket", patience=60)
        top = "/" + REMOTE.replace(".", "/")
        (self.session,) = until(lambda: self.call(top, REMOTE, "CreateSession"), "remote input")
        self.call(self.session, REMOTE + ".Session", "Start")
        # The keyboard appears with its first key.
        self.keys("Shift")
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(timeout=20)

    def call(self, path, interface, method, values=None):
        return self.bus.call_sync(REMOTE, path, interface, method, values, None, 0, -1).unpack()

    def notify(self, kind, signature, *values):
        self.call(
            self.session, REMOTE + ".Session", f"Notify{kind}", GLib.Variant(signature, values)
        )

    def keys(self, *chords):
        for chord in chords:
            codes = [KEYCODES[name] for name in chord.split("+")]
            for down in (True, False):
                for code in codes:
                    self.notify("KeyboardKeycode", "(ub)", code, down)
                pause(0.04)
