"""`build-aux/run` and `build-aux/test`, up to their first use of Cargo."""

import re

import pytest
from machine import TOP

TEST_PROGRAMS = """xvfb-run xauth openbox xdotool xprop setxkbmap dbus-run-session mutter pdftotext
pulseaudio parec montage fc-list desktop-file-validate git meson appstreamcli shellcheck
chromedriver WebKitWebDriver zbarimg ip npm""".split()


@pytest.fixture
def debian(machine):
    """With its own Rust, which is too old, and which its rustup would replace."""
    machine.use("apt")
    machine.program("rustc", "echo rustc 1.85.1")
    machine.offer("rustup", "1.27.1-3", {"rustup": ""}, removes="rustc cargo")
    return machine


def test_debian_s_rust_stays_and_its_newer_one_is_unpacked_privately(debian):
    debian.offer("rustc-web", "1.96.0", {"rustc": "echo rustc 1.96.0"}, removes="rustc")
    debian.offer("cargo-web", "1.96.0", {"cargo": "echo built with $(rustc)"}, removes="cargo")
    for _ in range(2):
        assert debian.run("run").stdout == "built with rustc 1.96.0\n"
    assert debian.has("rustc") and debian.has("cargo") and not debian.has("rustup")
    (install,) = (call for call in debian.calls("apt-get") if "--yes" in call)
    assert install.endswith("--no-install-recommends libllvm22")


def test_where_only_removing_rust_would_help_it_stops_and_explains(debian):
    done = debian.run("run")
    assert done.returncode == 1 and "missing: Rust 1.92 or newer" in done.stderr
    assert debian.has("rustc") and debian.has("cargo") and not debian.calls("cargo run")


def test_rustup_is_installed_where_it_replaces_nothing(machine):
    machine.use("apt")
    machine.remove("rustc")
    fetch = 'cp "$MACHINE/packages/stable/rustc" "$MACHINE/bin"'
    machine.offer("rustup", "1.26.0", {"rustup": fetch})
    machine.offer("stable", "1", {"rustc": "echo rustc 1.95.0"})
    assert machine.run("run").returncode == 0 and machine.calls("cargo run")


def test_no_other_package_is_removed_either(machine):
    machine.use("apt")
    machine.remove("msgfmt")
    machine.offer("gettext", "0.23", {"msgfmt": ""}, removes="cc")
    done = machine.run("run")
    assert done.returncode == 1 and re.search("missing: gettext.*remove a package", done.stderr)
    assert machine.has("cc")


@pytest.mark.parametrize("manager", ["apt", "dnf"])
def test_only_what_is_missing_is_installed(machine, manager):
    machine.use(manager)
    machine.remove("blueprint-compiler")
    machine.offer("blueprint-compiler", "0.16", {"blueprint-compiler": "echo 0.16.0"})
    assert machine.run("run", "--seed", "1").returncode == 0
    (install,) = (call for call in machine.calls(manager) if " install " in call)
    assert re.search(" --[^ ]* blueprint-compiler$", install)
    assert machine.calls("cargo run")[0].endswith(" -- --seed 1")


@pytest.mark.parametrize("system_s, used", [("0.12.0", "0.22.2"), ("0.16.0", "0.16.0")])
def test_a_blueprint_older_than_the_checked_ones_gives_way_to_the_pinned(machine, system_s, used):
    machine.program("blueprint-compiler", f"echo {system_s}")
    machine.program("cargo", "blueprint-compiler --version")
    pip = 'cp "$MACHINE/packages/pinned/blueprint-compiler" "$(dirname "$0")"'
    machine.offer("pinned", "0.22.2", {"blueprint-compiler": "echo 0.22.2"})
    machine.offer("venv", "1", {"pip": pip})
    venv = 'mkdir -p "$4/bin"; cp "$MACHINE/packages/venv/pip" "$4/bin"'
    machine.program("python3", f'[ "$1" = -c ] || {{ {venv}; }}')
    script = machine.folder / "checkout/build-aux/setup/toolkit.sh"
    script.write_text(script.read_text().replace("/usr/bin/python3", "python3"))
    for _ in range(2):
        assert machine.run("run").stdout == f"{used}\n"
    assert len(machine.calls("pip install")) == (system_s != used)


@pytest.mark.parametrize(
    "program, name", [("blueprint-compiler", "Blueprint"), ("msgfmt", "gettext")]
)
def test_without_a_package_manager_the_missing_program_is_named(machine, program, name):
    machine.remove(program)
    done = machine.run("run")
    assert done.returncode == 1 and f"missing: {name} ({program}).\n" in done.stderr


def test_a_gtk_that_is_too_old_is_named_and_not_installed(machine):
    machine.use("apt")
    machine.offer("libgtk-4-dev", "4.8.3", {})
    machine.program("pkg-config", "[[ $2 != gtk4* ]]")
    done = machine.run("run")
    assert done.returncode == 1 and "missing: GTK 4.14 or newer with its headers.\n" in done.stderr
    assert machine.calls("apt-get") == ["apt-get update -qq"]


@pytest.fixture
def arch(machine):
    """With everything installed. Its rustfmt ends the run at the first check."""
    machine.add(*TEST_PROGRAMS)
    machine.program("cargo", '[ "$*" != "fmt --check" ] || exit 42')
    checks = (TOP / "build-aux/setup/checks.sh").read_text()
    for name, version in re.findall(r"(\w+)==([\d.]+)", checks):
        machine.program(name, place=f"home/.cache/fivefold-tools/{name}-{version}/bin")
    for name, version in re.findall(r"need_npm_program (\w+) \S+ ([\d.]+)", checks):
        machine.program(
            name, place=f"home/.cache/fivefold-tools/{name}-{version}/node_modules/.bin"
        )
    return machine


@pytest.mark.parametrize("imitations", [[], ["apt-get"]], ids=["arch", "opensuse"])
def test_the_tests_start_without_apt_or_dnf(arch, imitations):
    arch.add(*imitations)
    done = arch.run("test")
    assert done.returncode == 42 and not arch.calls("apt-get"), done.stderr


def test_the_tests_name_all_that_their_desktop_lacks(arch):
    arch.remove("openbox", "mutter")
    done = arch.run("test")
    assert done.returncode == 1 and "missing: openbox, mutter. " in done.stderr
