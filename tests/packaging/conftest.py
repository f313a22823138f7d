import os
import subprocess

import pytest

from driver.program import BINARY, TARGET, TOP

PREFIX = "/opt/fivefold"
COMPILES = "FIVEFOLD_MESON_COMPILES" in os.environ
# In place of Cargo, it hands meson the programs that the other tests have used.
STAND_IN = f"""#!/usr/bin/env bash
mkdir -p "$CARGO_TARGET_DIR/debug"
cp "{BINARY}" "{BINARY}-cli" "$CARGO_TARGET_DIR/debug"
"""


@pytest.fixture(scope="session")
def meson(tmp_path_factory):
    """Runs meson, and gives what it prints."""
    env = dict(os.environ)
    if not COMPILES:
        cargo = tmp_path_factory.mktemp("programs") / "cargo"
        cargo.write_text(STAND_IN)
        cargo.chmod(0o755)
        env["PATH"] = f"{cargo.parent}:{env['PATH']}"

    def run(*arguments):
        done = subprocess.run(["meson", *arguments], env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def set_up(meson, folder, *options):
    if COMPILES:
        # Kept between runs, and shared by both profiles, so that the crates are compiled once.
        (TARGET / "meson-crates").mkdir(exist_ok=True)
        (folder / "target").symlink_to(TARGET / "meson-crates")
    meson("setup", "--buildtype=debug", f"--prefix={PREFIX}", *options, folder, TOP)
    return folder


def install(meson, build):
    meson("install", "-C", build, "--destdir", build / "stage")
    return build / "stage" / PREFIX.lstrip("/")


@pytest.fixture(scope="session")
def meson_build(meson, tmp_path_factory):
    return set_up(meson, tmp_path_factory.mktemp("build"))


@pytest.fixture(scope="session")
def installed(meson, meson_build):
    return install(meson, meson_build)


@pytest.fixture(scope="session")
def installed_devel(meson, tmp_path_factory):
    return install(meson, set_up(meson, tmp_path_factory.mktemp("devel"), "-Dprofile=development"))


@pytest.fixture(scope="session")
def compiled_by_meson():
    if not COMPILES:
        pytest.skip("needs another build of the game, which build-aux/test --meson makes")
