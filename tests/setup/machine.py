"""A made-up machine for the set-up scripts: its package managers are stand-ins that keep a log."""

import shutil
import subprocess
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
BASICS = "bash env sed sort cut dirname basename readlink cat mkdir rm cp chmod grep".split()

# Installing copies a package's programs. As with the real apt, only --no-remove stops a conflict.
APT_GET = """
case " $* " in
  *" --simulate "*) printf 'Inst %s (1)\\n' rustc-web cargo-web libllvm22 ;;
  *" download "*) for name in "${@:3}"; do : >"$name.deb"; done ;;
  *" install "*)
    for name in "$@"; do
      [ -e "$MACHINE/conflicts/$name" ] || continue
      [[ " $* " == *" --no-remove "* ]] && exit 100
      for program in $(cat "$MACHINE/conflicts/$name"); do rm "$MACHINE/bin/$program"; done
    done
    for name in "$@"; do cp "$MACHINE/packages/$name"/* "$MACHINE/bin" 2>/dev/null || true; done ;;
esac
"""
APT_CACHE = 'sed "s/^/  Candidate: /" "$MACHINE/versions/$2" 2>/dev/null || true'
DPKG_DEB = 'mkdir -p "$3/usr/bin"; cp "$MACHINE/packages/$(basename "$2" .deb)"/* "$3/usr/bin"'
DNF = """
case " $* " in
  *" repoquery "*) cat "$MACHINE/versions/${*: -1}" 2>/dev/null || true ;;
  *) for name in "$@"; do cp "$MACHINE/packages/$name"/* "$MACHINE/bin" 2>/dev/null || true; done ;;
esac
"""


class Machine:
    """Has the whole toolkit, and no package manager."""

    def __init__(self, folder):
        self.folder = folder
        for name in ("bin", "packages", "versions", "conflicts", "home"):
            (folder / name).mkdir()
        shutil.copytree(TOP / "build-aux", folder / "checkout/build-aux")
        (folder / "calls").touch()
        for name in BASICS:
            (folder / "bin" / name).symlink_to(shutil.which(name))
        self.add("cargo", "pkg-config", "glib-compile-resources", "msgfmt")
        self.program("blueprint-compiler", "echo 0.16.0")
        self.program("id", "echo 0")
        self.program("cc", "echo x86_64-linux-gnu")
        self.program("rustc", "echo rustc 1.92.0")

    def program(self, name, script="", place="bin"):
        path = self.folder / place / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f'#!/usr/bin/env bash\necho "{name} $*" >>"$MACHINE/calls"\n{script}\n')
        path.chmod(0o755)

    def add(self, *names):
        for name in names:
            self.program(name)

    def remove(self, *names):
        for name in names:
            (self.folder / "bin" / name).unlink()

    def has(self, name):
        return (self.folder / "bin" / name).exists()

    def use(self, manager):
        apt = {"apt-get": APT_GET, "apt-cache": APT_CACHE, "dpkg-deb": DPKG_DEB}
        for name, script in {"apt": apt, "dnf": {"dnf": DNF}}[manager].items():
            self.program(name, script)

    def offer(self, package, version, programs, removes=None):
        (self.folder / "versions" / package).write_text(f"{version}\n")
        for name, script in programs.items():
            self.program(name, script, f"packages/{package}")
        if removes:
            (self.folder / "conflicts" / package).write_text(removes)

    def run(self, script, *options):
        env = {
            "MACHINE": str(self.folder),
            "PATH": str(self.folder / "bin"),
            "HOME": str(self.folder / "home"),
        }
        command = [self.folder / "checkout/build-aux" / script, *options]
        return subprocess.run(command, env=env, capture_output=True, text=True)

    def calls(self, start):
        lines = (self.folder / "calls").read_text().splitlines()
        return [line for line in lines if line.startswith(start)]
