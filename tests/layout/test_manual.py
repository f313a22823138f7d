"""The manual's links."""

import re
from pathlib import Path

import pytest

TOP = Path(__file__).resolve().parents[2]
MANUAL = sorted(TOP.glob("docs/*.md"))


def links(page):
    return re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text())


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*TOP.glob("*.md"), *MANUAL], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, anchor in links(page):
        target = page.parent / file if file else page
        assert target.exists() and (not anchor or anchor in anchors(target)), (file, anchor)


def test_the_readme_lists_every_page():
    assert MANUAL and set(MANUAL) <= {TOP / file for file, _ in links(TOP / "README.md")}
