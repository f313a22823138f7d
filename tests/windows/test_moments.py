"""What a turn and the end of a game offer."""

import json

from driver.late_games import leave_only_chance_open
from driver.playing import leave_a_game_open, quick_game, quick_turn, roll, seat
from driver.program import BOXES, keys, prefer
from driver.waiting import until

# The first player's first two turns open with 33333 and 11111.
TWO_YAHTZEES = 356410


def test_dice_that_wait_are_rolled_by_a_click(duel):
    _, ada, _ = duel
    ada.click(ada.die(3))
    until(lambda: ada.dice() == "16226")
    assert ada.kept() == []


def test_after_five_alike_enter_scores_them(launch):
    ada = launch(*seat("Ada"), "--rules", "official", "--seed", TWO_YAHTZEES).window("Ada")
    ada.await_focus()
    for button, total in [("Take 50 in Yahtzee", 50), ("Take 5 in Aces", 155)]:
        keys("Return")
        until(lambda button=button: until(ada.focus).name == button, ada.focus)
        assert ada.roll.has("sensitive")
        keys("Return")
        until(lambda total=total: ada.total == total and ada.lacks("Take "))


def test_sorted_dice_are_kept_by_the_keys_of_their_places(ear, launch, tmp_path):
    prefer(tmp_path, sort_dice="true")
    program = launch(*seat("Ada"), "--seed", 1)
    ada = program.window("Ada").await_focus()
    roll(ada)
    assert ada.dice() == "12266" and ear.all()[-1].endswith("1, 2, 2, 6, 6. 2 rolls left")
    keys("4", "5", "r", "1")
    until(lambda: (ada.dice(), ada.kept()) == ("12466", [1, 4, 5]))
    keys("ctrl+comma")
    ada.click(ada.find("Sort the dice"))
    until(lambda: (ada.dice(), ada.kept()) == ("46216", [2, 4, 5]))


def test_in_a_rematch_the_next_player_starts_and_wins_are_counted(launch, tmp_path):
    leave_only_chance_open(tmp_path, "Ada", "Ben")
    program = launch()
    ada, ben = program.window("Ada"), program.window("Ben")
    wins = {"Ada": 0, "Ben": 0}
    for order, boxes in [([ada, ben], ["Chance"]), ([ben, ada], BOXES)]:
        order[0].await_focus()
        quick_game(order, boxes)
        for window in order:
            wins[window.name] += window.total == max(ada.total, ben.total)
        if order[0] is ada:
            assert ada.lacks("After")
            ada.find("Rematch", "button").activate()
    tally = ben.find("After 2 games: ").name
    assert all((f"{name} has {count} win" in tally) == (count > 0) for name, count in wins.items())
    ada.find("Rematch", "button").activate()
    quick_turn(ada.await_focus(), BOXES[0])
    until(lambda: len(program.game_files()) == 3)
    firsts = [json.loads(path.read_text())["players"][0]["name"] for path in program.game_files()]
    assert sorted(firsts) == ["Ada", "Ada", "Ben"]


def test_a_personal_best_is_shown_and_said(ear, launch, tmp_path):
    leave_only_chance_open(tmp_path, "Ada", rules="official")
    earlier = launch()
    window = earlier.window("Ada")
    quick_turn(window, "Chance")
    before = window.total
    assert window.lacks("A personal best")
    earlier.stop()
    (earlier.games / "open.json").rename(earlier.games / "earlier.json")
    prefer(tmp_path, pace="'instant'")
    leave_a_game_open(tmp_path, rounds=12)
    ada = launch().window("Ada").await_focus()
    keys("r", "Down", "Return")
    ada.find("Rematch")
    record = f"A personal best for Ada: {ada.total}, up from {before}"
    assert ada.find(record + "$")
    ear.await_saying(record)
