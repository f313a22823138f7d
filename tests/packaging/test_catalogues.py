import gettext
import io
import re
import subprocess

import pytest

from driver.program import TOP

LANGUAGES = (TOP / "po/LINGUAS").read_text().split()
PLURALS = dict(
    re.findall(r'msgid "(.*)"\nmsgid_plural "(.*)"', (TOP / "po/fivefold.pot").read_text())
)


def placeholders(text):
    return sorted(re.findall(r"\{[^{}]*\}|[{}]", text))


def faults(catalogue):
    """The translations whose placeholders differ from the original's."""
    compiled = subprocess.check_output(["msgfmt", "--check", "-o", "-", catalogue])
    translations = gettext.GNUTranslations(io.BytesIO(compiled))
    for key, translated in translations._catalog.items():
        english, form = key if isinstance(key, tuple) else (key, None)
        wanted, found = placeholders(PLURALS.get(english, english)), placeholders(translated)
        if form is not None and sum(translations.plural(n) == form for n in range(300)) == 1:
            # A form for one number alone may spell it out.
            wanted, found = ([name for name in names if name != "{n}"] for names in (wanted, found))
        if wanted != found:
            yield translated


def test_every_catalogue_is_listed():
    assert sorted(LANGUAGES) == sorted(path.stem for path in TOP.glob("po/*.po"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_is_well_formed_and_keeps_its_placeholders(language):
    assert list(faults(TOP / f"po/{language}.po")) == []


def test_a_changed_placeholder_is_found(tmp_path):
    german = (TOP / "po/de.po").read_text()
    (tmp_path / "de.po").write_text(german.replace('"Spieler {number}"', '"Spieler {Nummer}"'))
    assert list(faults(tmp_path / "de.po")) == ["Spieler {Nummer}"]
