"""A release has no gaps in its translations; between releases there may be some."""

import subprocess

import pytest

from driver.program import TOP


@pytest.mark.parametrize("language", (TOP / "po/LINGUAS").read_text().split())
def test_a_shipped_catalogue_is_complete(language):
    for lacking in ("--untranslated", "--only-fuzzy"):
        assert subprocess.check_output(["msgattrib", lacking, TOP / f"po/{language}.po"]) == b""
