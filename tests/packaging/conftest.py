import os
import subprocess

import pytest

from driver.program import TARGET, TOP

PREFIX = "/opt/fivefold"


@pytest.fixture(scope="session")
def meson_build():
    """Kept between runs, so that only the first has to compile everything."""
    folder = TARGET / "meson"
    again = ["--reconfigure"] if (folder / "build.ninja").exists() else []
    setup = ["meson", "setup", *again, "--buildtype=debug", f"--prefix={PREFIX}", folder, TOP]
    subprocess.run(setup, check=True)
    return folder


@pytest.fixture(scope="session")
def installed(meson_build, tmp_path_factory):
    stage = tmp_path_factory.mktemp("stage")
    env = os.environ | {"DESTDIR": str(stage)}
    subprocess.run(["meson", "install", "-C", meson_build], env=env, check=True)
    return stage / PREFIX.lstrip("/")
