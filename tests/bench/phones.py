"""How quickly a tap on one phone shows on another and on the desktop, all on loopback."""

import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from measure import Watched, compare, cpu_ms, first_frame

from driver.guest import INVITE, Guest
from driver.phone import Phone
from driver.playing import seat
from driver.program import BINARY, prefer
from driver.waiting import pause, until
from driver.wayland import Mutter

ROUNDS = 15
TAPS = {"rolling": "#roll", "keeping a die": ".die", "scoring": ".line:enabled"}
IDLE_CONNECTIONS = (0, 200)
# All three programs read the same clock. A page's change counts from the end of its next frame.
WATCH = """new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => {
    window.shown ??= Date.now();
}))).observe(document.querySelector("#dice"), {attributes: true, subtree: true})"""
TAP = """const button = document.querySelector(arguments[0]);
setTimeout(() => { window.tapped = Date.now(); button.click(); }, 100)"""


def tap(game, phone, other, selector):
    """Seconds until the desktop hands over a frame, and until the other page has drawn one."""
    until(lambda: time.perf_counter() - game.frames[-1][0] > 0.4, "the desktop to be at rest")
    other.run("window.shown = undefined")
    phone.run(TAP, selector)
    time.sleep(0.6)
    tapped, shown = phone.run("return tapped") / 1000, other.run("return shown") / 1000
    offset = time.time() - time.perf_counter()
    drawn = next(at + offset for at, _ in game.frames if at + offset > tapped)
    return {"desktop": drawn - tapped, "other page": shown - tapped}


def play(game, link, phones):
    """A whole game. The two players take it in turns to have the idle connections."""
    times = defaultdict(lambda: defaultdict(list))
    for turn in range(2 * ROUNDS):
        idle = IDLE_CONNECTIONS[(turn + turn // 2) % 2]
        with ExitStack() as held:
            for _ in range(idle):
                held.enter_context(Guest(link).connect())
            for name, selector in TAPS.items():
                own, other = phones[turn % 2], phones[1 - turn % 2]
                for where, seconds in tap(game, own, other, selector).items():
                    for kind in ("any tap", name):
                        times[kind, where][f"{kind}, {where}, {idle} idle"].append(seconds)
    return times.values()


def idle_cpu(game):
    pause(6)  # For any toast to go.
    before = cpu_ms(game)
    pause(10)
    return f"{cpu_ms(game) - before:.0f} ms of CPU in ten idle seconds"


with tempfile.TemporaryDirectory() as folder, Mutter(folder) as mutter:
    home, two = Path(folder), [*seat("Ada", "Ben"), "--rules=yatzy", "--seed=1"]
    prefer(home, one_window="true", sound="false")
    starts = {"start-up": [BINARY, *two], "start-up, shared": [BINARY, *two, *INVITE]}
    compare({name: partial(first_frame, line, home, "Ada") for name, line in starts.items()}, 15)
    with Watched(mutter, home, *two) as game:
        print("not shared:", idle_cpu(game))
    with Watched(mutter, home, *two, *INVITE) as game, Phone() as ada, Phone() as ben:
        link = game.process.stdout.readline().strip()
        ada.join(link, "Ada").run(WATCH)
        ben.join(link, "Ben").run(WATCH)
        print("two phones:", idle_cpu(game))
        for pair in play(game, link, (ada, ben)):
            runs = min(map(len, pair.values())) - 1
            compare({name: partial(times.pop, 0) for name, times in pair.items()}, runs)
