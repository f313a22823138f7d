"""A wall clock that a test can set, also while the game is running."""

import time
from datetime import datetime
from pathlib import Path

PLACES = ("lib*/faketime", "lib/*/faketime")


class Clock:
    def __init__(self, home, moment):
        self.file = home / "clock"
        self.set(moment)

    def set(self, moment):
        """Such as `2026-12-25 23:59+01:00`; UTC if it has no offset. It runs on from there."""
        moment = datetime.fromisoformat(moment if len(moment) > 16 else moment + "+00:00")
        new = self.file.with_suffix(".new")
        new.write_text(f"{moment.timestamp() - time.time():+.0f}")
        new.replace(self.file)

    def env(self, zone="UTC0", beside=None):
        """`beside` is more of the environment, which may preload libraries too."""
        beside = beside or {}
        found = (path for place in PLACES for path in Path("/usr").glob(place + "/libfaketimeMT*"))
        return beside | {
            "LD_PRELOAD": f"{next(found)} {beside.get('LD_PRELOAD', '')}",
            "FAKETIME_TIMESTAMP_FILE": str(self.file),
            "FAKETIME_NO_CACHE": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
            "FAKETIME_FORCE_MONOTONIC_FIX": "0",
            "NO_FAKE_STAT": "1",
            "TZ": zone,
        }
