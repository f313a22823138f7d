"""Stored games that are nearly over, which spare a test the turns before."""

import json
import struct
from itertools import count, islice

from .playing import leave_open

BOX_IDS = (
    "aces twos threes fours fives sixes three-of-a-kind four-of-a-kind full-house "
    "small-straight large-straight yahtzee chance"
).split()
ALL_BUT_CHANCE = BOX_IDS[:-1]
MAXI_BOX_IDS = (
    "aces twos threes fours fives sixes one-pair two-pairs three-pairs three-of-a-kind "
    "four-of-a-kind five-of-a-kind small-straight large-straight full-straight full-house "
    "villa tower chance yahtzee"
).split()
QUARTER_ROUNDS = [
    *((0, 4, 8, 12), (1, 5, 9, 13), (2, 6, 10, 14), (3, 7, 11, 15)),
    *((0, 5, 10, 15), (1, 6, 11, 12), (2, 7, 8, 13), (3, 4, 9, 14)),
]


def chacha8_words(seed, stream):
    for block in count():
        start = struct.unpack(
            "<16I", b"expand 32-byte k" + struct.pack("<Q24xQQ", seed, block, stream)
        )
        words = list(start)
        for a, b, c, d in QUARTER_ROUNDS * 4:
            for total, term, mixed, shift in [
                (a, b, d, 16),
                (c, d, b, 12),
                (a, b, d, 8),
                (c, d, b, 7),
            ]:
                words[total] = (words[total] + words[term]) % 2**32
                word = words[mixed] ^ words[total]
                words[mixed] = (word << shift | word >> (32 - shift)) % 2**32
        yield from ((word + first) % 2**32 for word, first in zip(words, start, strict=True))


def first_roll(seed, seat, round_, dice):
    """As `docs/file-format.md` describes the dice."""
    drawn = (word & 7 for word in chacha8_words(seed, seat << 16 | round_ << 8))
    return "".join(islice((str(face) for face in drawn if 1 <= face <= 6), dice))


def with_quick_rounds(game, boxes):
    """From the start of a round, everybody puts their first roll in each of `boxes` in turn.

    A box that somebody has filled already is passed over.
    """
    seats = len(game["players"])
    dice = 6 if "maxi-yatzy" in str(game["rules"]) else 5
    moves = list(game["moves"])
    scored = [move["score"] for move in moves if "score" in move]
    to_fill = [[box for box in boxes if box not in scored[seat::seats]] for seat in range(seats)]
    for round_, row in enumerate(zip(*to_fill, strict=False), len(scored) // seats):
        for seat, box in enumerate(row):
            roll = first_roll(game["seed"], seat, round_, dice)
            moves += [{"kept": [], "roll": roll}, {"kept": [], "score": box}]
    return game | {"moves": moves}


def quick_record(*names, boxes=BOX_IDS, **changes):
    """What a game's file holds after `quick_game`."""
    dates = {"started": "2026-12-01T12:00:00Z", "updated": "2026-12-01T12:10:00Z"}
    game = {
        "format": 1,
        "rules": "simple",
        "players": [{"name": name} for name in names],
        "seed": 1,
    }
    game |= dates | {"moves": [], "kept": [], "hints": []} | changes
    return with_quick_rounds(game, boxes)


def leave_only_chance_open(home, *names, **changes):
    leave_open(home, json.dumps(quick_record(*names, boxes=ALL_BUT_CHANCE, **changes)))


def skip_to_the_last_round(program):
    """Stops the game, and plays on in its file. The next start resumes that."""
    program.stop()
    (path,) = program.game_files()
    path.write_text(json.dumps(with_quick_rounds(program.saved(), ALL_BUT_CHANCE)))
