import re
import subprocess

import pytest

from driver.locales import speaking
from driver.playing import seat
from driver.program import BINARY, TOP, Program, environment, keys
from driver.waiting import pause, until

LANGUAGES = (TOP / "po/LINGUAS").read_text().split()


def test_portugal_gets_portuguese(launch):
    launch(env=speaking("pt_PT")).window("Novo jogo")


def test_nynorsk_gets_bokmal(launch):
    launch(env=speaking("nn_NO")).window("Nytt spill")


def test_english_is_not_mirrored_in_a_language_without_a_catalogue(launch):
    ada = launch(*seat("Ada"), env=speaking("fa_IR")).window("Ada")
    until(lambda: ada.die(1).bounds.width)
    assert centre(ada.box("Aces")) < centre(ada.box("Chance"))


def centre(node):
    return node.bounds.x + node.bounds.width / 2


def tab_stops(window, key):
    """Each widget that the key reaches, once round."""
    stops = [until(window.focus)]
    while True:
        keys(key)
        focus = until(lambda: (now := window.focus()) and now != stops[-1] and now)
        if focus == stops[0]:
            return stops
        stops.append(focus)
        assert len(stops) < 60, stops


def tab_walk(program, opening, key, mirror):
    """Each stop's role, and whether the next stop follows it in the same line."""
    window = program.window("Ada").await_focus()
    keys("r", *opening)
    if opening in (["ctrl+n"], ["ctrl+h"]):
        window = until(lambda: (front := program.front()).name != "Ada" and front)
    if opening:
        window.find("", "list item")
    pause(0.6)  # For the focus to settle, and a dialog to slide in.
    stops = tab_stops(window, key)
    if opening == ["ctrl+h"]:
        # Where the focus starts depends on how soon the list has its rows.
        first = [stop.role for stop in stops].index("list item")
        stops = stops[first:] + stops[:first]
    return [
        (one.role, one.bounds.y == other.bounds.y and mirror * (centre(other) - centre(one)) > 0)
        for one, other in zip(stops, stops[1:] + stops[:1], strict=True)
    ]


@pytest.mark.parametrize("opening", [[], ["ctrl+n"], ["ctrl+h"], ["ctrl+comma"]], ids=str)
@pytest.mark.parametrize("key", ["Tab", "shift+Tab"])
def test_tab_in_arabic_is_the_mirror_image_of_tab_in_english(tmp_path, opening, key):
    walks = []
    for language, mirror in [("en", 1), ("ar", -1)]:
        options = [*seat("Ada", "Ben"), "--seed", 1]
        with Program(tmp_path / language, *options, env=speaking(language)) as program:
            walks.append(tab_walk(program, opening, key, mirror))
    assert walks[0] == walks[1] and len(walks[0]) > 1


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
    homes = dict.fromkeys(
        ["Yatzy", "One Pair", "Two Pairs", "Small Straight"], "Scandinavian Yatzy"
    )
    homes |= {"Yahtzee": "Classic Yahtzee", "Choice": "Yacht", "Yacht": "Yacht"}
    homes |= dict.fromkeys(
        ["Three Pairs", "Full Straight", "Villa", "Tower", "Maxi Yatzy"], "Maxi Yatzy"
    )
    for english, shown in boxes.items():
        typed = rule_sets[homes.get(english, "Colored Dice")]
        # No box can have this score, so the answer names the box that was understood.
        answers = [
            run("advise", "--rules", typed, "--dice", "11666", "--sheet", f"{name}=999")
            for name in (english, shown)
        ]
        assert answers[0] == answers[1] and shown in answers[0] and "999" in answers[0]
    for english, shown in translations(language, "computer").items():
        # The levels are checked first.
        assert "--games" in run("simulate", "--level", shown, "--games", "0"), english
