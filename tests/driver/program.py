"""One run of the game, in a home folder of its own."""

import json
import os
import re
import subprocess
import time
from contextlib import suppress
from pathlib import Path

from dbus import DBusException

from .tree import Node, applications
from .waiting import pause, rereading, until

TOP = Path(__file__).resolve().parents[2]
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", TOP / "target"))
BINARY = Path(os.environ.get("FIVEFOLD", TARGET / "debug/fivefold"))
APP_ID = "io.github.fivefold.Fivefold"
APP_PATH = "/" + APP_ID.replace(".", "/")
# In seconds, a little over GTK's own.
DOUBLE_CLICK_TIME = 0.45
GAMES = ".local/share/fivefold/games"
BOXES = (
    "Aces,Twos,Threes,Fours,Fives,Sixes,3 of a Kind,4 of a Kind,Full House,"
    "Small Straight,Large Straight,Yahtzee,Chance"
).split(",")


def environment(home, **more):
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("LC_", "LANG")) and not re.fullmatch("XDG_.*_HOME", name)
    }
    own = {"HOME": str(home), "LANG": "C.UTF-8", "GSETTINGS_BACKEND": "keyfile"}
    return inherited | own | {"RUST_BACKTRACE": "0"} | more


def look_like_gnome(home, **settings):
    settings = {"font_name": "Cantarell 11", "decoration_layout": ":close"} | settings
    lines = [f"gtk-{name.replace('_', '-')}={value}\n" for name, value in settings.items()]
    (home / ".config/gtk-4.0").mkdir(parents=True, exist_ok=True)
    # GTK warns of what it cannot read in some locales' own tables.
    (home / ".config/gtk-4.0/Compose").write_text('<Multi_key> <f> <f> : "⚄"\n')
    (home / ".config/gtk-4.0/settings.ini").write_text("[Settings]\n" + "".join(lines))


def prefer(home, path=APP_PATH, **settings):
    """Sets a program's preferences, written as GVariant, before its first start."""
    lines = [f"{key.replace('_', '-')}={value}\n" for key, value in settings.items()]
    keyfile = home / ".config/glib-2.0/settings/keyfile"
    keyfile.parent.mkdir(parents=True, exist_ok=True)
    keyfile.write_text(f"[{path[1:]}]\n" + "".join(lines))


def xdotool(*words):
    done = subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True)
    return done.stdout.strip()


def keys(*names):
    xdotool("key", "--delay", 25, *names)


def focused_title():
    return xdotool("getactivewindow", "getwindowname")


class Window(Node):
    def __init__(self, address):
        super().__init__(address)
        self.known = {}
        self.clicked_at = {}

    @property
    def xid(self):
        def search():
            shown = xdotool("search", "--onlyvisible", "--class", "fivefold").split()
            return next((xid for xid in shown if xdotool("getwindowname", xid) == self.name), None)

        if "xid" not in self.known:
            self.known["xid"] = until(search, f"the window {self.name}")
        return self.known["xid"]

    def control(self, pattern, role=None):
        """Like `find`, but quicker. The sheet's widgets go when they give way to the pad's."""
        with suppress(KeyError, DBusException):
            if re.match(pattern, self.known[pattern].name):
                return self.known[pattern]
        self.known[pattern] = self.find(pattern, role)
        return self.known[pattern]

    def die(self, number):
        return self.control(f"Die {number},", "toggle button")

    def box(self, name):
        return self.control(f"{name}, (open|would score|scored)", "button")

    @property
    def roll(self):
        return self.control("Roll", "button")

    @property
    def total(self):
        """Asked again if the sheet gives way to the pad just then."""
        return int(until(lambda: self.control("Total: ", "label").name).split()[-1])

    def dice(self):
        """The faces as digits, with a dash for a blank die."""
        return "".join(re.sub(r"\D", "-", self.die(number).name[-1]) for number in range(1, 6))

    def kept(self):
        return [number for number in range(1, 6) if not self.die(number).has("pressed")]

    def has_focus(self):
        return xdotool("getactivewindow") == self.xid

    def await_focus(self):
        until(self.has_focus, lambda: f"focus on {self.name}, not {focused_title()}")
        return self

    def bring_up(self):
        xdotool("windowactivate", self.xid)
        return self.await_focus()

    def size(self):
        geometry = xdotool("getwindowgeometry", self.xid)
        return tuple(map(int, re.search(r"(\d+)x(\d+)", geometry).groups()))

    def position(self):
        geometry = xdotool("getwindowgeometry", self.xid)
        return tuple(map(int, re.search(r"(-?\d+),(-?\d+)", geometry).groups()))

    def color_at(self, x, y):
        pixel = ["-crop", f"1x1+{x}+{y}", "-depth", "8", "rgb:-"]
        return tuple(subprocess.check_output(["import", "-silent", "-window", self.xid, *pixel]))

    def resize(self, width, height):
        xdotool("windowsize", self.xid, width, height)
        pause(0.4)
        until(
            lambda: (self.bounds.width, self.bounds.height) == self.size(),
            "the layout to fill the window",
        )

    def point_at(self, node):
        """In two steps, since a hand does not jump."""

        def at_rest():
            before = node.bounds
            pause(0.05)
            now = node.bounds
            return now.width > 0 and (now.x, now.y) == (before.x, before.y) and now

        bounds = until(at_rest, f"a place for {node}")
        x, y = bounds.x + bounds.width // 2 + 4, bounds.y + bounds.height // 2 + 4
        for step in (x - 12, x):
            xdotool("mousemove", "--window", self.xid, step, y)
            pause(0.03)

    def click(self, node, button=1, times=1):
        """Two calls are never a double click, whose second half a list row would ignore."""
        self.point_at(node)
        pause(self.clicked_at.get(node, 0) + DOUBLE_CLICK_TIME - time.monotonic())
        xdotool("click", "--repeat", times, "--delay", 120 if times > 1 else 1, button)
        self.clicked_at[node] = time.monotonic()

    def choose(self, position):
        """From the menu or drop-down that is opening, by position: its items have no names."""

        def focus_is_on_an_item():
            return until(self.focus, "the focus").role in (
                "menu item",
                "radio menu item",
                "list item",
            )

        until(focus_is_on_an_item, "a menu")
        keys(*["Down"] * position, "Return")
        until(lambda: self.lacks("", "^menu$"), "the menu to close")

    def photograph(self, path):
        subprocess.run(["import", "-silent", "-window", self.xid, str(path)], check=True)


class Program:
    def __init__(
        self, home, *options, command=(BINARY,), env=None, gtk=None, animated=False, excused=None
    ):
        """`excused` is the text of a complaint that is known to be no fault of the game's."""
        self.home = Path(home)
        self.excused = excused
        look_like_gnome(self.home, enable_animations=str(animated).lower(), **(gtk or {}))
        self.games = self.home / GAMES
        self.log = self.home / "stderr.log"
        self.env = environment(home, **(env or {}))
        earlier = applications()
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*command, *map(str, options)], env=self.env, cwd=home, stdout=log, stderr=log
            )

        def arrived():
            assert self.process.poll() is None, self.log.read_text()
            fresh = (node for node in applications() if node not in earlier)
            return next((node for node in fresh if node.name.lower() == "fivefold"), None)

        try:
            self.root = until(
                arrived, lambda: f"the game to start: {self.log.read_text()}", patience=60
            )
        except AssertionError:
            self.process.kill()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def windows(self):
        return [Window(node.address) for node in self.root.children()]

    @rereading
    def titles(self):
        return sorted(window.name for window in self.windows())

    def window(self, title):
        return until(
            lambda: next((window for window in self.windows() if window.name == title), None),
            lambda: f"{title!r} among {self.titles()}\n{self.log.read_text()}",
        )

    def front(self):
        """The window that has the focus, whatever it is called in this language."""
        return until(
            lambda: next((window for window in self.windows() if window.has("active")), None),
            "a window with the focus",
        )

    def game_files(self):
        return sorted(self.games.glob("*.json"))

    def saved(self):
        """The one game on disk."""
        (path,) = until(self.game_files, "a saved game")
        return json.loads(path.read_text())

    def launch_again(self, *options):
        return subprocess.run([BINARY, *options], env=self.env, timeout=30).returncode

    def stop(self):
        """Ends the game, and fails if it or the toolkit had anything to complain of."""
        self.process.terminate()
        self.process.wait(timeout=20)
        said = self.log.read_text()
        complaints = re.findall(".*(?:WARNING|CRITICAL|ERROR|panicked).*", said)
        assert all(self.excused and self.excused in line for line in complaints), said
        assert self.process.returncode in (0, -15, -9, 128 + 15, 128 + 9), said
