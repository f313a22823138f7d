"""Blueprint 0.12, which Ubuntu 24.04 has, is the oldest that compiles the screens."""

import os
import re
import subprocess

import pytest

from driver.program import TARGET, TOP

AIMED_AT_TEMPLATE = re.compile(r"setters \{[^}]*^\s*template\.", re.M)
MESSAGE = "Fivefold needs Blueprint 0.12 or newer"


def test_no_breakpoint_sets_a_property_of_the_template():
    """Blueprint 0.12 crashes on that."""
    assert AIMED_AT_TEMPLATE.search("setters {\n  a.b: true;\n  template.wide: true;\n}")
    files = list(TOP.glob("data/ui/**/*.blp"))
    assert files and [file for file in files if AIMED_AT_TEMPLATE.search(file.read_text())] == []


@pytest.fixture
def with_old_blueprint(tmp_path):
    program = tmp_path / "blueprint-compiler"
    program.write_text("#!/usr/bin/env bash\necho 0.6.0\n")
    program.chmod(0o755)
    env = os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}", "OUT_DIR": str(tmp_path)}
    return lambda *command: subprocess.run(command, cwd=TOP, env=env, capture_output=True).stdout


def test_meson_names_the_least_version(with_old_blueprint, tmp_path):
    assert MESSAGE.encode() in with_old_blueprint("meson", "setup", tmp_path / "build")


def test_the_build_script_names_the_least_version(with_old_blueprint):
    # Only the builds with the toolkit compile Blueprint files.
    folders = TARGET.glob("debug/build/fivefold-*")
    scripts = [folder / "build-script-build" for folder in folders]
    scripts = [path for path in scripts if path.exists() and b"batch-compile" in path.read_bytes()]
    said = with_old_blueprint(max(scripts, key=os.path.getmtime))
    assert f"cargo::error={MESSAGE}, but this is version 0.6.0.".encode() in said
