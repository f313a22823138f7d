import configparser
import gettext
import json
import subprocess
from xml.etree import ElementTree

from driver.foreign import play_a_german_turn
from driver.locales import speaking
from driver.playing import seat
from driver.program import APP_ID, TOP, Program, keys


def translates(share, language, english):
    return english in gettext.translation("fivefold", share / "locale", [language])._catalog


def test_the_three_validators_pass(meson, meson_build):
    assert meson("test", "-C", meson_build, "--suite=data").count(" OK ") == 3


def test_the_desktop_gets_its_files_in_every_language(installed):
    share = installed / "share"
    assert (share / f"glib-2.0/schemas/{APP_ID}.gschema.xml").is_file()
    assert len(list(share.glob(f"icons/hicolor/*/apps/{APP_ID}*.svg"))) == 2
    desktop = configparser.ConfigParser(interpolation=None)
    desktop.read(share / f"applications/{APP_ID}.desktop")
    metainfo = ElementTree.parse(share / f"metainfo/{APP_ID}.metainfo.xml")
    summaries = [summary.text for summary in metainfo.findall("summary")]
    languages = (TOP / "po/LINGUAS").read_text().split()
    translated = [language for language in languages if translates(share, language, summaries[0])]
    assert len(summaries) == 1 + len(translated)
    assert [summary for summary in summaries if len(summary) > 35] == []
    for language in languages:
        assert (share / f"locale/{language}/LC_MESSAGES/fivefold.mo").is_file()
        entry = desktop["Desktop Entry"]
        keywords = entry.get(f"Keywords[{language}]", entry["Keywords"]).split(";")
        assert {"Yahtzee", "Yatzy", "Kniffel", "dice"} <= set(keywords)
    version = subprocess.check_output([installed / "bin/fivefold", "--version"], text=True)
    assert metainfo.find("releases/release").get("version") == version.split()[-1]


def test_the_flatpak_asks_for_six_permissions():
    manifest = json.loads((TOP / f"build-aux/{APP_ID}.json").read_text())
    granted = sorted(argument.split("=")[1] for argument in manifest["finish-args"])
    assert granted == ["dri", "fallback-x11", "ipc", "network", "pulseaudio", "wayland"]


def test_the_installed_game_plays_in_german(installed, tmp_path):
    with Program(tmp_path, command=[installed / "bin/fivefold"], env=speaking("de")) as program:
        assert play_a_german_turn(program).find("Runde 1 von 13 · Du bist dran")


def test_the_installed_game_is_mirrored_in_arabic(installed, tmp_path):
    command = [installed / "bin/fivefold", *seat("ليلى"), "--seed", "1"]
    with Program(tmp_path, command=command, env=speaking("ar")) as program:
        window = program.window("ليلى").await_focus()
        keys("r", "1", "2", "3")
        window.find("ارمِ نردين", "button")
        assert window.find("النرد 1،").bounds.x > window.find("النرد 5،").bounds.x
        assert window.find("الآحاد، ستسجل 1").bounds.x > window.find("فرصة، ستسجل 17").bounds.x


def test_russian_counts_in_three_forms(installed, tmp_path):
    command = [installed / "bin/fivefold", *seat("Аня")]
    with Program(tmp_path, command=command, env=speaking("ru")) as program:
        window = program.window("Аня").await_focus()
        for pressed, label in [("r", "5 костей"), ("123", "2 кости"), ("4", "1 кость")]:
            keys(*pressed)
            assert window.find(f"Бросить {label}$", "button")
