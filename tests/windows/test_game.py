import pytest

from driver.late_games import leave_only_chance_open
from driver.listening import await_earlier_input
from driver.playing import quick_game, roll, seat
from driver.program import BOXES, keys
from driver.waiting import until


def enabled(window):
    controls = [window.roll, *map(window.die, range(1, 6)), *map(window.box, BOXES)]
    return [control.name for control in controls if control.has("sensitive")]


def test_a_turn_from_blank_dice_to_a_fixed_score(duel):
    _, ada, ben = duel
    assert ada.die(3).name == "Die 3, not rolled" and ada.kept() == []
    assert ada.box("Full House").name == "Full House, open"
    assert (enabled(ada), enabled(ben)) == (["Roll 5 Dice"], [])

    roll(ada)
    assert ada.die(2).name == "Die 2, shows 6" and ben.dice() == "16226"
    assert ada.box("Sixes").name == "Sixes, would score 12"
    assert ben.box("Sixes").name == "Sixes, open"
    assert (len(enabled(ada)), enabled(ben)) == (19, [])

    keys("1", "2", "3", "4", "5")
    until(lambda: ada.kept() == [1, 2, 3, 4, 5] and not ada.roll.has("sensitive"))
    keys("1", "3")
    ada.click(ada.die(4))
    until(lambda: ada.kept() == ben.kept() == [2, 5])
    roll(ada)
    assert (ada.dice(), ada.kept()) == ("46216", [2, 5])
    roll(ada)
    assert ada.dice() == "26126" and len(enabled(ada)) == 13

    ada.click(ada.box("Sixes"))
    ben.await_focus()
    assert (ada.box("Sixes").name, ada.total) == ("Sixes, scored 12", 12)
    assert (ben.dice(), ben.kept()) == ("-----", [])
    assert (enabled(ada), enabled(ben)) == ([], ["Roll 5 Dice"])


@pytest.mark.animated
def test_three_players_play_to_the_end_with_clicks_and_keys(launch):
    names = ["Ada", "Ben", "Cy"]
    program = launch(*seat(*names), "--seed", 5)
    windows = [program.window(name) for name in names]
    totals = dict.fromkeys(names, 0)
    for round_, box in enumerate(BOXES):
        for place, window in enumerate(windows):
            window.await_focus()
            until(lambda window=window: window.roll.has("focused"), "focus on Roll")
            by_mouse = (round_ + place) % 2
            window.click(window.roll) if by_mouse else keys("Return")
            until(lambda window=window, box=box: window.box(box).has("sensitive"))
            totals[window.name] += int(window.box(box).name.split()[-1])
            window.click(window.box(box)) if by_mouse else keys("Down", "Return")
            until(lambda window=window, box=box: ", scored" in window.box(box).name)
            assert window.total == totals[window.name]

    ranking = sorted(names, key=totals.get, reverse=True)
    winner = program.window(ranking[0]).await_focus()
    for window in windows:
        window.find(f"{ranking[0]} wins!")
        places = [node.name for node in window.matching("Place")]
        assert places == [f"Place {ranking.index(p) + 1}: {p}, {totals[p]} points" for p in names]
    winner.click(winner.find("Rematch", "button"))
    until(lambda: windows[1].has_focus() and windows[1].total == 0)


def test_equal_totals_are_all_named_as_winners(launch, tmp_path):
    leave_only_chance_open(tmp_path, "Ada", "Ben", seed=17)
    program = launch()
    windows = [program.window("Ada").await_focus(), program.window("Ben")]
    quick_game(windows, ["Chance"])
    assert windows[0].total == windows[1].total
    for window in windows:
        window.find("Ada and Ben share the win!")


def test_arrows_reach_every_box_that_can_be_chosen(duel):
    _, ada, _ = duel
    roll(ada)
    for key, box in [("Down", "Aces"), ("Down", "Twos"), ("Right", "4 of a Kind")]:
        keys(key)
        until(lambda box=box: ada.box(box).has("focused"), box)
    keys("Left", "Up", "Up")
    until(lambda: ada.roll.has("focused"))


def test_a_name_in_the_standings_brings_up_a_window_that_cannot_move(duel):
    _, ada, ben = duel
    ada.click(ada.find("Ben, 0 points"))
    ben.await_focus()
    keys("r", "Return", "1")
    await_earlier_input()
    assert ada.dice() == "-----"
