"""The development profile lives beside an installed game, and leaves it alone."""

from configparser import ConfigParser

from driver.playing import roll, seat
from driver.program import APP_ID, Program, keys
from driver.waiting import until


def files_in(folder):
    return {path.relative_to(folder): path for path in folder.rglob("*") if path.is_file()}


def test_its_files_for_the_desktop_have_their_own_id(installed, installed_devel):
    own = {name: path for name, path in files_in(installed_devel).items() if APP_ID in name.name}
    assert len(own) == 5 and not own.keys() & files_in(installed).keys()
    for path in own.values():
        assert APP_ID not in path.read_text().replace(f"{APP_ID}.Devel", ""), path


def test_it_neither_raises_the_installed_game_nor_touches_its_data(
    compiled_by_meson, installed, installed_devel, tmp_path
):
    with Program(tmp_path, *seat("Ada"), command=[installed / "bin/fivefold"]) as released:
        roll(released.window("Ada").await_focus())
        released.saved()
        data = released.games.parent
        before = {name: path.read_bytes() for name, path in files_in(data).items()}

        with Program(tmp_path, command=[installed_devel / "bin/fivefold"]) as devel:
            devel.window("New Game").await_focus()
            keys("Return")
            roll(devel.window("Player 1").await_focus())
            until(lambda: list(data.with_name("fivefold-devel").glob("games/*.json")))

        assert released.titles() == ["Ada"]
        assert {name: path.read_bytes() for name, path in files_in(data).items()} == before
    settings = ConfigParser()
    settings.read(tmp_path / ".config/glib-2.0/settings/keyfile")
    assert "players" in settings["io/github/fivefold/Fivefold/Devel"]
    assert dict(settings["io/github/fivefold/Fivefold"]) == {"looks": "[('Ada', 1, '')]"}
