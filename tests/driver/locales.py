"""Languages, without changing the system's own list."""

import os
import subprocess
from pathlib import Path

REGIONS = {
    "ar": "ar_EG",
    "da": "da_DK",
    "en": "en_US",
    "ja": "ja_JP",
    "ko": "ko_KR",
    "nb": "nb_NO",
    "sv": "sv_SE",
}


def speaking(language):
    """The environment of somebody who has chosen this language."""
    usual = language if "_" in language else f"{language}_{language.upper()}"
    region = REGIONS.get(language, usual)
    compiled = Path(os.environ["XDG_RUNTIME_DIR"], "locales", f"{region}.UTF-8")
    if not compiled.exists():
        compiled.parent.mkdir(exist_ok=True)
        subprocess.run(["localedef", "-i", region, "-f", "UTF-8", compiled], check=True)
    return {"LOCPATH": str(compiled.parent), "LANG": compiled.name}
