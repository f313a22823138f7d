import re
import subprocess

import pytest

from driver.locales import speaking
from driver.playing import seat
from driver.program import BINARY, TOP, environment, keys
from driver.tree import until

LANGUAGES = (TOP / "po/LINGUAS").read_text().split()


def test_portugal_gets_portuguese(launch):
    launch(env=speaking("pt_PT")).window("Novo jogo")


def centre(node):
    return node.bounds.x + node.bounds.width / 2


def tab_stops(window, key):
    """Each widget that the key reaches, once round."""
    stops = [until(window.focus)]
    while True:
        keys(key)
        focus = until(
            lambda: (now := window.focus()) and now.accessible != stops[-1].accessible and now
        )
        if focus.accessible == stops[0].accessible:
            return stops
        stops.append(focus)
        assert len(stops) < 60, stops


@pytest.mark.parametrize(
    "opening", [["r"], ["ctrl+n"], ["r", "ctrl+h"]], ids=["game", "setup", "history"]
)
@pytest.mark.parametrize("key", ["Tab", "shift+Tab"])
def test_tab_meets_the_same_controls_in_arabic_as_in_english_in_mirror_image(launch, opening, key):
    directions = []
    for language in ("en", "ar"):
        program = launch(*seat("Ada", "Ben"), "--seed", 1, env=speaking(language))
        window = program.window("Ada").await_focus()
        keys(*opening)
        if opening[-1] != "r":
            window = until(lambda p=program: (front := p.front()).name != "Ada" and front)
            window.find("", "list item")
        stops = tab_stops(window, key)
        pairs = zip(stops, stops[1:] + stops[:1], strict=True)
        mirror = -1 if language == "ar" else 1
        directions.append(
            [
                (
                    one.role,
                    one.bounds.y == other.bounds.y and mirror * (centre(other) - centre(one)) > 0,
                )
                for one, other in pairs
            ]
        )
        program.stop()
        for game in program.game_files():
            game.unlink()
    assert directions[0] == directions[1] and len(directions[0]) >= 4


def translations(language, context):
    catalogue = (TOP / f"po/{language}.po").read_text()
    return dict(re.findall(f'msgctxt "{context}"\nmsgid "(.*)"\nmsgstr "(.*)"', catalogue))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_that_is_shown_can_be_typed(tmp_path, language):
    env = environment(tmp_path, **speaking("en"), LANGUAGE=language)

    def run(*options, lines=""):
        command = [BINARY.with_name("fivefold-cli"), *options]
        done = subprocess.run(command, env=env, input=lines, capture_output=True, text=True)
        return done.stdout + done.stderr

    boxes, rule_sets = translations(language, "box"), translations(language, "rule set")
    assert len(boxes) >= 20 and len(rule_sets) >= 5
    for english, shown in boxes.items():
        yatzy = english in ("Yatzy", "One Pair", "Two Pairs", "Small Straight")
        typed = rule_sets["Yatzy" if yatzy else "Official" if english == "Yahtzee" else "Colors"]
        # No box can have this score, so the answer names the box that was understood.
        answers = [
            run("advise", "--rules", typed, "--dice", "11666", "--sheet", f"{name}=999")
            for name in (english, shown)
        ]
        assert answers[0] == answers[1] and shown in answers[0] and "999" in answers[0]
    for english, shown in translations(language, "computer").items():
        # The levels are checked first.
        assert "--games" in run("simulate", "--level", shown, "--games", "0"), english
