"""A small real disk, which a test can fill and free."""

import errno
import subprocess


class SmallDisk:
    def __init__(self, folder):
        self.folder = folder

    def mount(self):
        """False where that is not allowed."""
        self.folder.mkdir(parents=True)
        command = ["mount", "-t", "tmpfs", "-o", "size=256k", "tmpfs", self.folder]
        return subprocess.run(command, capture_output=True).returncode == 0

    def unmount(self):
        subprocess.run(["umount", "--lazy", self.folder], check=True)

    def set_writable(self, writable):
        mode = "rw" if writable else "ro"
        subprocess.run(["mount", "-o", f"remount,{mode}", self.folder], check=True)

    def fill(self):
        # Otherwise removing this file would make room.
        if (open_game := self.folder / "open-game").exists():
            (self.folder / "link").hardlink_to(open_game)
        try:
            (self.folder / "filler").write_bytes(bytes(256 << 10))
        except OSError as error:
            assert error.errno == errno.ENOSPC

    def free(self):
        (self.folder / "filler").unlink()
