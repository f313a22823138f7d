import os
import subprocess

import pytest

from driver.program import TARGET, TOP

PREFIX = "/opt/fivefold"


def set_up(name, *options):
    """Kept between runs, and sharing Cargo's folder, so that the crates are compiled only once."""
    folder, crates = TARGET / name, TARGET / "meson-crates"
    for needed in (folder, crates):
        needed.mkdir(parents=True, exist_ok=True)
    if not (folder / "target").exists():
        (folder / "target").symlink_to(crates)
    again = ["--reconfigure"] if (folder / "build.ninja").exists() else []
    options = [*again, "--buildtype=debug", f"--prefix={PREFIX}", *options]
    subprocess.run(["meson", "setup", *options, folder, TOP], check=True)
    return folder


def install(build, stage):
    env = os.environ | {"DESTDIR": str(stage)}
    subprocess.run(["meson", "install", "-C", build], env=env, check=True)
    return stage / PREFIX.lstrip("/")


@pytest.fixture(scope="session")
def meson_build():
    return set_up("meson")


@pytest.fixture(scope="session")
def installed(meson_build, tmp_path_factory):
    return install(meson_build, tmp_path_factory.mktemp("stage"))


@pytest.fixture(scope="session")
def installed_devel(tmp_path_factory):
    build = set_up("meson-devel", "-Dprofile=development")
    return install(build, tmp_path_factory.mktemp("stage"))
