"""Installing from the committed source. Slow: `build-aux/test --archives`."""

import os
import shutil
import subprocess

import pytest

from driver.foreign import play_a_german_turn
from driver.locales import speaking
from driver.playing import add_player
from driver.program import TARGET, TOP, Program, keys


def run(*command, cwd, **env):
    shared = {"CARGO_TARGET_DIR": str(TARGET / "archives")}
    subprocess.run(command, cwd=cwd, env=os.environ | shared | env, check=True)


@pytest.fixture
def checkout(tmp_path):
    run("git", "clone", "--quiet", TOP, "checkout", cwd=tmp_path)
    return tmp_path / "checkout"


def from_git(checkout):
    return ["--git", checkout.as_uri()]


def from_package(checkout):
    run("cargo", "package", "--locked", "--no-verify", "--target-dir", "packed", cwd=checkout)
    run("tar", "xf", next(checkout.glob("packed/package/*.crate")), cwd=checkout)
    return ["--path", next(checkout.glob("fivefold-*"))]


@pytest.mark.parametrize("source", [from_git, from_package])
def test_cargo_installs_a_game_that_needs_no_checkout(tmp_path, checkout, source):
    run(
        "cargo",
        "install",
        "--locked",
        "--debug",
        "--root",
        tmp_path,
        *source(checkout),
        cwd=tmp_path,
    )
    shutil.rmtree(checkout)
    start = {"command": [tmp_path / "bin/fivefold"], "env": speaking("de")}
    with Program(tmp_path / "one", **start) as program:
        play_a_german_turn(program).photograph(TARGET / f"cargo-{source.__name__}.png")

    with Program(tmp_path / "two", **start) as program:
        setup = program.window("Neues Spiel").await_focus()
        add_player(setup, "Cy", button="Spieler hinzufügen")
        keys("Return")
        program.window("Spieler 1").await_focus()
        keys("ctrl+q")
        program.process.wait(20)
    with Program(tmp_path / "two", "--seed", 1, **start) as program:
        assert program.window("Cy")


def test_the_meson_archive_builds_and_passes_its_tests_offline(tmp_path, checkout):
    run("meson", "setup", "_build", cwd=checkout)
    run("meson", "dist", "-C", "_build", "--no-tests", "--formats=gztar", cwd=checkout)
    run("tar", "xf", next(checkout.glob("_build/meson-dist/*.tar.gz")), cwd=tmp_path)
    source = next(tmp_path.glob("fivefold-*"))
    offline = {
        "cwd": source,
        "CARGO_HOME": str(tmp_path / "no-crates"),
        "CARGO_NET_OFFLINE": "true",
    }
    run("meson", "setup", "_build", "--buildtype=debug", f"--prefix={tmp_path}/usr", **offline)
    run("meson", "install", "-C", "_build", **offline)
    run("meson", "test", "-C", "_build", **offline)
    assert (tmp_path / "usr/share/glib-2.0/schemas/gschemas.compiled").is_file()
    with Program(
        tmp_path / "home", command=[tmp_path / "usr/bin/fivefold"], env=speaking("de")
    ) as program:
        play_a_german_turn(program)
    assert not (tmp_path / "home/.cache/fivefold/locale").exists()
