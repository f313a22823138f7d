"""`build-aux/flatpak`, and what its manifest asks of a fresh clone."""

import json
import re

import pytest
from machine import TOP

FLATPAK = """
case $1 in
  info) exit 1 ;;
  remotes) cat "$MACHINE/remotes$2" 2>/dev/null || true ;;
  remote-add) [ ! -e "$MACHINE/offline" ] ;;
esac
"""


@pytest.fixture
def machine(machine):
    """Has neither a remote, nor a runtime, nor Rust."""
    machine.remove("rustc", "cargo")
    machine.add("appstreamcli")
    machine.program("flatpak", FLATPAK)
    machine.program("flatpak-builder", "echo 1.4.4")
    return machine


def test_flathub_is_added_for_the_user_and_named_in_the_bundle(machine):
    done = machine.run("flatpak")
    assert done.returncode == 0, done.stderr
    (added,) = machine.calls("flatpak remote-add")
    address = re.fullmatch(r".* --user --if-not-exists flathub (\S+\.flatpakrepo)", added)[1]
    assert f"adding Flathub as a remote for this user: {added}" in done.stderr
    assert " --user --assumeyes --install-deps-from=flathub" in machine.calls("flatpak-builder")[0]
    assert f"--runtime-repo={address} " in machine.calls("flatpak build-bundle")[0]


@pytest.mark.parametrize("scope", ["--user", "--system"])
def test_a_remote_that_is_there_is_used(machine, scope):
    (machine.folder / f"remotes{scope}").write_text("fedora\nflathub\n")
    assert machine.run("flatpak").returncode == 0 and not machine.calls("flatpak remote-add")
    assert f" {scope} --assumeyes" in machine.calls("flatpak-builder")[0]


def test_without_a_network_it_stops_before_building(machine):
    (machine.folder / "offline").touch()
    done = machine.run("flatpak")
    assert done.returncode == 1 and "Flathub could not be added" in done.stderr
    assert not machine.calls("flatpak-builder")


def test_the_manifest_needs_only_the_checkout():
    (path,) = TOP.glob("build-aux/*.json")
    manifest = json.loads(path.read_text())
    sources = [source["path"] for module in manifest["modules"] for source in module["sources"]]
    assert sources == [".."] and "--share=network" in manifest["build-options"]["build-args"]
