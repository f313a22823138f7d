"""Playing to win: its cost, and its strength by two methods."""

import subprocess

from driver.program import BINARY

OTHER_RULES = ["simple", "free-joker", "yatzy", "colors", "kniffel", "yacht"]


def from_inside(rules, games):
    subprocess.run([BINARY.parent / "examples/wins-bench", rules, str(games)], check=True)


def whole_games(rules, opponents, games):
    print(f"{rules} against {opponents}, whole games:", end=" ", flush=True)
    duel = ["duel", "--rules", rules, "--opponents", str(opponents), "--games", str(games)]
    subprocess.run([BINARY.with_name("fivefold-cli"), *duel, "--seed", "1", "--json"], check=True)


from_inside("official", 30_000)
whole_games("official", 3, 20_000)
for rules in OTHER_RULES:
    from_inside(rules, 1_500)
