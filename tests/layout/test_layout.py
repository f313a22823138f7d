"""The layout that `docs/architecture.md` describes."""

import re
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest
from imports import Source

TOP = Path(__file__).resolve().parents[2]
NEEDS = Source(TOP / "src").needs()

ENGINE = {"rules", "strategy", "store", "history"}
MAY_USE = {
    "rules": set(),
    "strategy": {"rules"},
    "store": {"rules"},
    "history": {"rules", "strategy", "store"},
    "words": ENGINE,
    "view": ENGINE | {"words"},
    "cli": ENGINE | {"words"},
    "model": ENGINE | {"words", "view"},
    "session": ENGINE | {"words", "view", "model"},
    "ui": ENGINE | {"words", "view", "model"},
    "remote": ENGINE | {"words", "view", "model", "session"},
    "application": ENGINE | {"words", "view", "cli", "model", "session", "ui", "remote"},
}


def test_no_two_files_need_each_other():
    assert "rules/sheet.rs" in NEEDS["rules/game/state.rs"]
    TopologicalSorter(NEEDS).prepare()


def test_files_that_need_each_other_are_found(tmp_path):
    (tmp_path / "a").mkdir()
    (tmp_path / "lib.rs").write_text("mod a;\nmod b;")
    (tmp_path / "a/mod.rs").write_text("mod one;\npub use one::{One, Two};")
    (tmp_path / "a/one.rs").write_text("fn run() { crate::b::run() }")
    (tmp_path / "b.rs").write_text("use crate::{a::{self, Two}};")
    with pytest.raises(CycleError):
        TopologicalSorter(Source(tmp_path).needs()).prepare()


def test_a_folder_uses_only_those_before_it():
    assert MAY_USE.keys() == {path.name for path in (TOP / "src").iterdir() if path.is_dir()}
    for file, needed in NEEDS.items():
        if "/" in file:
            own = file.split("/")[0]
            folders = {other.split("/")[0] for other in needed if "/" in other}
            assert folders <= MAY_USE[own] | {own}, file


def test_a_mod_file_only_lists_its_folder():
    for file in TOP.glob("src/**/mod.rs"):
        assert not re.search(r"^\s*(\S+ )?(fn|struct|enum|const|impl) ", file.read_text(), re.M), (
            file
        )


def test_each_template_lies_in_the_folder_of_its_rust_file():
    templates = [file for file in TOP.glob("data/ui/**/*.blp") if "\ntemplate " in file.read_text()]
    assert len(templates) > 30
    for file in templates:
        name = file.relative_to(TOP / "data").with_suffix("")
        sources = (TOP / "src" / name.parent).glob("*.rs")
        assert any(f'/{name}.ui")]' in source.read_text() for source in sources), name


def test_only_cargo_decides_what_needs_the_toolkit():
    for file in TOP.glob("src/**/*.rs"):
        assert 'feature = "gui"' not in file.read_text(), file
