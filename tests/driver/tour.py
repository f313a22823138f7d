"""A walk through every screen, in any language. Each stop is a name and the window to look at."""

import json
from contextlib import closing
from itertools import islice

from gi.repository import Gio, GLib

from .clock import Clock
from .guest import INVITE, Guest, link_of
from .late_games import BOX_IDS, MAXI_BOX_IDS, quick_record
from .phone import Phone
from .playing import (
    THREE_SIXES,
    await_sheets,
    close_dialog,
    leave_a_game_open,
    leave_open,
    leave_the_last_turn_open,
    seat,
    stock_daily_games,
    stock_history,
)
from .program import APP_ID, APP_PATH, TOP, Program, keys, prefer, xdotool
from .waiting import pause, until


def act(action, target=None):
    """As the main menu does, whose order and words need not be known then."""
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    Gio.DBusActionGroup.get(bus, APP_ID, APP_PATH).activate_action(action, target)
    bus.flush_sync()


def ask_who_plays_daily(program):
    """Opens the daily game's dialog, and waits until Ada's row has the focus."""
    act("daily")
    until(lambda: program.front().find("Ada", "list item").has("focused"))


def window_opened_by(key, program):
    before = program.front().name
    keys(key)
    until(lambda: program.front().name != before, f"a window after {key}")
    return program.front()


def ask_what_to_keep(window):
    keys("h")
    window.find("(?s).*%")


def roll_twice(window):
    keys("r")
    ask_what_to_keep(window)
    keys("Return", "r")
    # A click on the table puts the focus ring away, once GTK's own has timed out.
    xdotool("mousemove", "--window", window.xid, 12, 70, "click", 1, "sleep", 3)
    return window


def pages(history):
    for number, name in enumerate(["games", "statistics", "dice", "calendar"]):
        history.matching("", "page tab$")[number].activate()
        yield name


def open_the_rules(setup):
    _players, rules, *_ = until(lambda: setup.matching("", "^list( box)?$"))
    row = rules.find("", "list item")
    until(lambda: keys("shift+Tab") or setup.focus() == row, "the rules' row")
    keys("Return")


def first_start(home, **how):
    with Program(home, **how) as program:
        yield "new-game", program.front()
        open_the_rules(program.front())
        yield "rules", program.front()
        until(lambda: keys("Tab") or pause(0.1) or unfolds(program.front().focus()), "more rules")
        keys("Return")
        yield "more-rules", program.front()
        keys("Escape")
        history = window_opened_by("ctrl+h", program)
        for name in pages(history):
            yield f"empty-{name}", history


def a_turn(home, **how):
    prefer(home, coach="true")
    table = [*seat("Ada", "Ben"), "--computer", "hard", "--rules", "free-joker"]
    with Program(home, *table, "--seed", THREE_SIXES, **how) as program:
        ada = program.window("Ada").await_focus()
        yield "before-the-roll", ada
        keys("r", "3", "4", "5")
        yield "dice-kept", ada
        yield "waiting", program.window("Ben").bring_up()
        ada.bring_up()
        keys("p")
        yield "narrow-pad", ada
        keys("p", "3", "4", "5")
        ask_what_to_keep(ada)
        yield "hint-to-keep", ada
        keys("w")
        ada.find("", "dialog")
        yield "figures", ada
        close_dialog(ada)
        keys("Escape")
        ask_what_to_keep(ada)
        keys("Return", "r", "r", "h")
        yield "hint-to-score", ada
        keys("Down", "Down", "Return")
        ben = program.window("Ben").await_focus()
        yield "coach", ben
        for dialog in ["how-to-play", "preferences", "shortcuts", "about"]:
            act(dialog)
            ben.find("", "dialog")
            yield dialog, ben
            close_dialog(ben)
        keys("ctrl+w")
        yield "pause", ben


def five_alike(home, **how):
    with Program(home, *seat("Ada"), "--rules", "official", "--seed", 356410, **how) as program:
        ada = program.window("Ada").await_focus()
        keys("r")
        yield "five-alike", ada


def mid_game(home, **how):
    leave_a_game_open(home, rounds=7)
    with Program(home, **how) as program:
        ada = roll_twice(program.window("Ada").await_focus())
        yield "mid-game", ada
        ada.find(".*Computer", "button").activate()
        until(lambda: program.front().name != "Ada", "the computer's window")
        yield "a-computer", program.front()


def a_close_end(home, **how):
    prefer(home, show_chances="true")
    leave_the_last_turn_open(home)
    with Program(home, **how) as program:
        ben = program.window("Ben").await_focus()
        keys("h")
        ben.find("(?s).*25.?%")
        yield "hint-to-win", ben


def four_on_the_pad(home, **how):
    prefer(home, window_size="(1100, 700)", one_window="true")
    leave_open(home, (TOP / "tests/data/four-players.json").read_text())
    with Program(home, **how) as program:
        ada = roll_twice(program.window("Ada").await_focus())
        yield "four-on-the-pad", ada


def a_full_table(home, **how):
    prefer(home, show_chances="true")
    people = seat("Ada", "Ben", "Cy", "Dinah-Louise", "ليلى", "Flo", "Grandpa")
    with Program(
        home, *people, "--computer", "easy", "--rules", "colors", "--seed", 1, **how
    ) as program:
        ada = program.window("Ada").await_focus()
        keys("r", "2", "4")
        pause(3)  # For the chances.
        yield "colors-for-eight", ada


def coming_and_going(home, **how):
    prefer(home, one_window="true", looks="[('Ada', 4, '🦊'), ('Ben', 7, '🐢')]")
    leave_open(home, (TOP / "tests/data/format-3/coming-and-going.json").read_text())
    with Program(home, **how) as program:
        window = program.front()
        yield "a-slip", window
        keys("ctrl+e")
        window.find("", "dialog")
        yield "players", window
        close_dialog(window)
        keys("p")
        yield "uneven-pad", window


HOUSE_RULES = {"name": "Sunday", "base": "official", "rolls": 4, "points": {"full-house": 30}}


def house_rules(home, **how):
    prefer(home, house_rules=repr([json.dumps(HOUSE_RULES)]))
    with Program(home, **how) as program:
        setup = program.front()
        open_the_rules(setup)
        pause(0.5)
        options = setup.find(".*Sunday", "toggle button")
        until(lambda: keys("Tab") or pause(0.1) or setup.focus() == options, "the rules' menu")
        yield "own-rules", setup
        keys("Return")
        setup.choose(0)
        setup.find("", "spin button")
        pause(2)  # For the average.
        yield "house-rules", setup
        keys(*["Tab"] * 24)
        yield "house-rules-boxes", setup
        keys(*["Tab"] * 11)
        yield "house-rules-bonuses", setup
        close_dialog(setup)
        act("blank-pad")
        setup.find("", "dialog")
        yield "blank-pad", setup


SHORT_GAME = {
    "base": "simple",
    "boxes": ["fours", "fives", "sixes", "one-pair", "three-of-a-kind", "chance"],
}
FIFTEEN_BOXES = [*BOX_IDS[:6], "one-pair", "two-pairs", *BOX_IDS[6:]]
SHEETS = {
    "one-box": {"base": "simple", "boxes": ["chance"]},
    "six-boxes": SHORT_GAME,
    "lower-boxes": {"base": "official", "boxes": FIFTEEN_BOXES[6:]},
    "yacht": "yacht",
    "fifteen-boxes": {"base": "official", "boxes": FIFTEEN_BOXES},
}


def other_sheets(folder, **how):
    for name, rules in SHEETS.items():
        game = quick_record("Ada", "Mia", boxes=[], rules=rules)
        game["players"][1]["head_start"] = 30
        home = folder / name
        leave_open(home, json.dumps(game))
        prefer(home, one_window="true", show_chances="true")
        with Program(home, **how) as program:
            program.window("Ada").await_focus()
            keys("r", "Down", "Return")
            window = program.window("Mia")
            pause(0.5)
            keys("r")
            yield name, window
            keys("p")
            yield f"{name}-pad", window
            window.resize(1100, 700)
            yield f"{name}-wide", window


def leave_a_game_with_chips(home):
    names = "Ada", "Ben", "Cy", "Mia"
    game = quick_record(*names, boxes=MAXI_BOX_IDS[2::4], rules="maxi-yatzy-chips")
    leave_open(home, json.dumps(game))
    prefer(home, one_window="true")


def six_dice_on_a_phone(home, **how):
    leave_a_game_with_chips(home)
    dark = "dark" in how.get("env", {}).get("ADW_DEBUG_COLOR_SCHEME", "")
    with Program(home, *INVITE, **how) as program, Phone(dark=dark, language="x-host") as phone:
        program.window("Ada").await_focus()
        keys("r", "1", "6", "r", "r")
        phone.open(link_of(program))
        until(lambda: phone.select(".seat:enabled"), "a seat").click()
        yield "phone-six-dice", phone


def six_dice(home, **how):
    leave_a_game_with_chips(home)
    with Program(home, **how) as program:
        ada = program.window("Ada").await_focus()
        keys("r", "1", "6", "r", "r")
        yield "six-dice", ada
        ask_what_to_keep(ada)
        yield "six-dice-hint", ada
        keys("Escape", "p")
        yield "six-dice-pad", ada
        ada.resize(1366, 736)
        yield "six-dice-wide", ada


def solving(home, **how):
    prefer(home, rules="'maxi-yatzy'", players="[('Ada', 'person'), ('', 'perfect')]")
    with Program(home, **how) as program:
        setup = program.front()
        setup.find("", "progress bar")
        yield "solving", setup
        setup.perform("win.choose-rules")
        yield "maxi-yatzy-rules", setup
        program.launch_again("--player", "Ada", "--computer", "hard", "--rules", "maxi-yatzy")
        ada = program.window("Ada").await_focus()
        keys("r")
        yield "solving-in-play", ada


def a_head_start(home, **how):
    players = "[('Ada', 'person'), ('Mia', 'person')]"
    rules = {"rules": "'house'", "last_house_rules": repr(json.dumps(SHORT_GAME))}
    prefer(home, players=players, head_starts="[('Ada', 0), ('Mia', 30)]", **rules)
    with Program(home, **how) as program:
        setup = program.front()
        yield "head-start", setup
        buttons = setup.matching(".*Mia", "^button$")
        next(button for button in buttons if "30" in button.description).activate()
        setup.find("", "spin button")
        yield "head-start-question", setup


def real_dice(home, **how):
    with Program(home, *seat("Ada", "Ben"), "--real-dice", "--rules", "kniffel", **how) as program:
        ada = program.window("Ada").await_focus()
        keys("4", "4", "1")
        yield "real-dice-entering", ada
        keys("5", "4")
        yield "real-dice", ada
        ask_what_to_keep(ada)
        yield "real-dice-hint", ada
        keys("Escape", "Tab", "Tab", "Tab", "Return")
        yield "real-dice-marked", ada
        keys("h")
        ada.find("(?s).*%")
        keys("Return", "4", "4", "Return")
        ben = program.window("Ben").await_focus()
        keys("Down", "Return")
        ben.find("", "dialog")
        yield "upper-scores", ben
        keys("Return")
        ada.await_focus().perform("win.score-chance")
        ada.find("", "dialog")
        yield "scores", ada
        close_dialog(ada)
        ada.perform("win.correct-score")
        ada.find("", "dialog")
        yield "correction", ada


def a_correction(home, **how):
    scores = [("yahtzee", 0), ("twos", 10), ("chance", 20), ("full-house", 25)]
    moves = [{"kept": [], "score": box, "points": points} for box, points in scores]
    game = quick_record("Ada", boxes=[], format=2, rules="free-joker", real_dice=True, moves=moves)
    leave_open(home, json.dumps(game))
    with Program(home, **how) as program:
        ada = program.window("Ada").await_focus()
        ada.perform("win.score-yahtzee")
        ada.find("", "dialog").find("50$", "button").activate()
        ada.find(".*20", "label")
        yield "later-scores", ada


def boxes_filled(path):
    return sum("score" in move for move in json.loads(path.read_text())["moves"])


def the_end(home, **how):
    prefer(home, pace="'instant'", players="[('Ada', 'person'), ('', 'medium')]")
    stock_history(home, "simple", "official", "free-joker", "yatzy", "colors")
    leave_a_game_open(home, rounds=12)
    with Program(home, **how) as program:
        ada = program.window("Ada").await_focus()
        keys("r", "Down", "Return")
        until(lambda: boxes_filled(program.games / "open.json") == 26, "the last box")
        pause(4)  # For the confetti to fall.
        yield "game-over", ada
        ada.perform("win.review")
        ada.find("", "dialog").find("", "combo box")
        yield "review", ada
        until(lambda: keys("Tab") or unfolds(ada.focus()), "the focus on a mistake")
        keys("Return")
        pause(0.7)
        keys("Tab", "Tab", "Tab")
        yield "review-moment", ada
        keys("Return")
        yield "review-answer", ada
        until(lambda: keys("Tab") or pause(0.2) or ada.focus().role == "combo box", "the last row")
        keys("shift+Tab", "Return")
        yield "review-chart", ada
        until(lambda: keys("Tab") or unfolds(ada.focus()), "the focus on a turn")
        keys("Tab", "Tab", "Return", "Tab", "Tab")
        yield "review-turns", ada
        keys("Escape")
        pause(0.5)
        close_dialog(ada)
        history = window_opened_by("ctrl+h", program)
        for name in pages(history):
            yield name, history
        next(pages(history))
        pause(0.5)
        history.find("", "list item").find("", "button").activate()
        await_sheets(history)
        yield "score-sheets", history
        yield "new-game-with-computer", window_opened_by("ctrl+n", program)


def a_daily_game(home, env=None, **how):
    stock_daily_games(home)
    prefer(home, players="[('Ada', 'person')]")
    clock = Clock(home, "2026-12-24 12:00")
    with Program(home, "--daily", env=clock.env(beside=env), **how) as program:
        program.window("Ada").await_focus().find("(?s).*%")
        yield "daily-result", program.window("Ada")
        act("daily")
        program.front().find("", "dialog").find("", "list item")
        yield "daily-players", program.front()
        act("play-day", GLib.Variant("(ss)", ("Ben", "2026-12-24")))
        ben = program.window("Ben").await_focus()
        for box in BOX_IDS:
            ben.perform("win.roll")
            ben.perform(f"win.score-{box}")
        pause(4)  # For the confetti to fall.
        yield "daily-household", ben
        clock.set("2026-12-25 12:00")
        act("play-day", GLib.Variant("(ss)", ("Ada", "2026-12-25")))
        pause(1)
        keys("r")
        yield "daily-game", program.front()
        history = window_opened_by("ctrl+h", program)
        *_, name = pages(history)
        yield "daily-" + name, history
        history.find(".*215", "button").activate()
        await_sheets(history)
        yield "daily-sheet", history


def unfolds(row):
    return row and row.role == "list item" and row.has("expandable")


def coming_back(home, **how):
    stock_history(home, "official", "simple", times=3)
    prefer(home, players="[('Ada', 'person')]")
    with Program(home, **how) as program:
        history = window_opened_by("ctrl+h", program)
        list(islice(pages(history), 2))
        history.find("", "image")
        history.find("", "combo box").find("", "^(push )?button$").activate()
        history.find("", "dialog")
        # GTK warns if an entry has the focus while its dialog turns into a bottom sheet.
        keys("ctrl+a", "B", "e", "a", "Tab")
        yield "rename", history
        close_dialog(history)
        until(lambda: keys("Tab") or unfolds(history.focus()), "the focus on a habit")
        yield "what-to-work-on", history
        keys("Return", "Tab", "Tab")
        yield "habits", history
        keys(*["Tab"] * 16)
        yield "high-scores", history
        act("practice", GLib.Variant("s", ""))
        until(lambda: program.front().name != history.name, "the practice window")
        practice = program.front()
        until(lambda: len(practice.matching("", "toggle button")) > 5, "the dice")
        yield "practice", practice
        keys("Down", "Down", "Return")
        yield "practice-answered", practice
        for _ in range(5):
            max(practice.matching("", "^(push )?button$"), key=lambda one: one.bounds.y).activate()
            pause(0.6)
        yield "practice-result", practice


def on_phones(home, **how):
    prefer(home, pace="'instant'")
    leave_a_game_open(home, 11)
    dark = "dark" in how.get("env", {}).get("ADW_DEBUG_COLOR_SCHEME", "")
    with Program(home, *INVITE, **how) as program, Phone(dark=dark, language="x-host") as phone:

        def press(selector):
            button = until(lambda: phone.select(selector + ":enabled"), selector)
            # A wide page has the pad without a button.
            if button.is_displayed():
                button.click()
            pause(0.6)

        link = link_of(program)
        yield "phone-code", phone.open(link.partition("#")[0])
        yield "phone-seats", phone.open(link)
        for selector in (".seat", "#roll", ".die"):
            press(selector)
        yield "phone-turn", phone
        act("play-on-phones")
        program.front().find("", "dialog")
        yield "invitation", program.front()
        close_dialog(program.front())
        yield "shared-table", program.front()
        press("#show-pad")
        yield "phone-pad", phone
        for selector in ("#show-pad", ".line[data-move]", "#roll", ".line[data-move]"):
            press(selector)
        yield "phone-result", phone
        program.launch_again(*seat("Ben", "Ada", "Cy"), "--rules=colors")
        yield "phone-waiting", phone
        press("#leave")
        yield "phone-leaving", phone
        press("#close")
        program.launch_again(*seat("Ada", "Ben"), "--rules=yatzy", "--real-dice")
        pause(1)
        press(".key")
        yield "phone-real-dice", phone
        press("#second button:last-child")
        yield "phone-scores", phone
        phone.set_offline(True)
        press("#close")
        yield "phone-cut-off", phone


def a_lobby(home, **how):
    stock_history(home, "official")
    dark = "dark" in how.get("env", {}).get("ADW_DEBUG_COLOR_SCHEME", "")
    with Program(home, *INVITE, **how) as program, Phone(dark=dark, language="x-host") as phone:
        link, window = link_of(program), program.front()
        act("play-on-phones")
        yield "lobby-empty", window
        Guest(link, "127.0.0.2").sit("Maria", "🦊")
        yield "phone-door", phone.open(link)
        until(lambda: phone.select(".seat.known")).click()
        yield "phone-lobby", phone
        yield "lobby", window
        for number, name in enumerate(["Marie", "Mario", "Marianne", "Max", "Maximilian", "Mo"]):
            Guest(link, f"127.0.0.{number + 3}").sit(name)
        yield "lobby-full", window
        program.launch_again(
            *seat("Ada", "Maria", "Marie", "Mario", "Marianne", "Max", "Mo", "Mia")
        )
        until(lambda: phone.select("#roll:enabled")).click()
        until(lambda: phone.select(".die:enabled"))
        yield "phone-of-eight", phone
        phone.run("document.querySelector('#show-pad').click()")
        yield "phone-pad-of-eight", phone
    with Program(home, **how) as program:
        program.window("Ada").await_focus().find("", "alert|dialog")
        yield "share-again", program.window("Ada")


PARTS = [
    *(first_start, a_turn, five_alike, mid_game, four_on_the_pad, a_full_table, the_end),
    *(a_close_end, house_rules, real_dice, a_correction, a_daily_game, coming_back, on_phones),
    *(
        a_lobby,
        coming_and_going,
        other_sheets,
        a_head_start,
        six_dice,
        six_dice_on_a_phone,
        solving,
    ),
]


def tour(folder, parts=PARTS, **how):
    for part in parts:
        home = folder / part.__name__
        home.mkdir()
        with closing(part(home, **how)) as stops:
            for stop in stops:
                pause(0.7)
                yield stop
