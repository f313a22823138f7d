import re

import pytest

from driver.listening import await_earlier_input
from driver.playing import close_dialog, leave_a_game_open, roll, seat
from driver.program import keys, prefer
from driver.sound import SoundServer
from driver.waiting import until

# The first player's first roll is 33333.
FIVE_ALIKE = 356410


@pytest.fixture
def server():
    with SoundServer() as running:
        yield running


def test_each_move_has_a_short_and_soft_sound_of_its_own(server, launch):
    launch(*seat("Ada"), "--seed", FIVE_ALIKE).window("Ada").await_focus()
    await_earlier_input()
    assert "Fivefold" not in server.clients() and not any(server.samples())
    lengths = []
    for pressed in ["r", "1", "r", "Down Return"]:
        keys(*pressed.split())
        length, peak = server.next_sound()
        assert 0.03 < peak < 0.5
        lengths.append(length)
    five_alike, keep, plain_roll, score = lengths
    assert keep < 0.1 < min(plain_roll, score)
    assert max(plain_roll, score) < five_alike < 1.6
    assert "Fivefold" in server.clients()


def test_a_win_has_the_longest(server, launch, tmp_path):
    prefer(tmp_path, pace="'instant'")
    leave_a_game_open(tmp_path, rounds=12)
    ada = launch().window("Ada").await_focus()
    keys("r", "Down")
    server.next_sound()
    keys("Return")
    ada.find("Ada wins!")
    # The sound of her last box may have ended before the computer's turn has.
    assert any(server.next_sound()[0] > 1.2 for _ in range(2))


def test_one_switch_turns_all_of_it_off(server, launch):
    ada = launch(*seat("Ada"), "--seed", FIVE_ALIKE).window("Ada").await_focus()
    for turned_on in (False, True):
        keys("ctrl+comma")
        ada.click(ada.find("Sound"))
        close_dialog(ada)
        keys("1" if turned_on else "r")
    assert server.next_sound()[0] < 0.1


def test_a_server_that_goes_away_means_silence_until_it_is_back(server, duel):
    program, ada, _ = duel
    roll(ada)
    server.next_sound()
    server.stop()
    roll(ada)
    keys("1")
    until(lambda: ada.kept() == [1])
    with SoundServer() as again:
        roll(ada)
        again.next_sound()
    assert "ulse" not in program.log.read_text()


def test_the_server_is_found_in_a_folder_of_its_own(launch, tmp_path):
    env = {"PULSE_RUNTIME_PATH": str(tmp_path / "sound")}
    with SoundServer(**env) as server:
        roll(launch(*seat("Ada"), env=env).window("Ada").await_focus())
        assert server.next_sound()[1] > 0.03


def test_after_the_server_has_killed_a_sound_the_next_one_plays(server, duel):
    _, ada, _ = duel
    # Holds the sound until it has been killed.
    server.tell("suspend-sink", "null", "1")
    roll(ada)
    stream = until(lambda: re.search(r"index: (\d+)", server.tell("list-sink-inputs")))
    server.tell("kill-sink-input", stream[1])
    server.tell("suspend-sink", "null", "0")
    server.await_recording()
    roll(ada)
    assert server.next_sound()[0] > 0.1
