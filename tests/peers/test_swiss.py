"""Our Swiss pairings against py4swiss, which follows FIDE's Dutch system, on the rules that both keep.

Each round of our seeded tournaments is paired again by it, from the same history.
"""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from py4swiss.engines import DutchEngine
from py4swiss.trf import TrfParser

Round = list[list[int]]
Pair = tuple[int, int]
# The opponent or 0, "w" for the starter, "b" or "-", and half points.
Game = tuple[int, str, int]


def games_of(player: int, rounds: list[Round]) -> list[Game]:
    sides = [
        (second, "w" if second else "-", halves) if player == first else (first, "b", 2 - halves)
        for pairs in rounds
        for first, second, halves in pairs
        if player in (first, second)
    ]
    return sides + [(0, "-", 0)] * (len(rounds) - len(sides))


def report(histories: dict[int, list[Game]], playing: set[int]) -> str:
    """A Tournament Report File. No round is its last, for which FIDE has rules of its own."""
    lines = ["012 Seeded", "XXR 99", "XXC white1"]
    for player, games in histories.items():
        results = [f"{other:4} {side} {'0=1'[halves]}" if other else f"0000 - {'U' if halves else 'Z'}" for other, side, halves in games]
        points = sum(halves for _, _, halves in games) / 2
        lines.append(f"001 {player:4}{'':6}{'Player':33} {3000 - player:4}{'':28}{points:4.1f} {player:4}" + "  ".join(["", *results]))
    if absent := sorted(histories.keys() - playing):
        lines.append("XXZ " + " ".join(map(str, absent)))
    return "\n".join(lines) + "\n"


def their_pairs(text: str) -> list[Pair]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "round.trf")
        path.write_text(text)
        return [(pairing.white, pairing.black) for pairing in DutchEngine.generate_pairings(TrfParser.parse(path))]


def faults(pairs: list[Pair], histories: dict[int, list[Game]]) -> tuple[int, int, int, int]:
    """Repeated pairs and byes, forbidden starts, the bye's score, and the squared differences in score."""
    score = {player: sum(halves for _, _, halves in games) for player, games in histories.items()}
    repeats = sum(any(other == second and (other or halves) for other, _, halves in histories[first]) for first, second in pairs)
    starts = [
        "".join(side for other, side, _ in histories[player] if other) + new
        for pair in pairs
        if pair[1]
        for player, new in zip(pair, "wb", strict=True)
    ]
    forbidden = sum(sides.endswith(("www", "bbb")) or abs(sides.count("w") - sides.count("b")) > 2 for sides in starts)
    bye = sum(score[first] for first, second in pairs if not second)
    return repeats, forbidden, bye, sum((score[first] - score[second]) ** 2 for first, second in pairs if second)


class Swiss(unittest.TestCase):
    def test_no_round_is_paired_worse_and_the_first_alike(self) -> None:
        lines = subprocess.run([os.environ["PAIRINGS"]], capture_output=True, text=True, check=True).stdout.splitlines()
        equal = total = 0
        for seed, tournament in enumerate(map(json.loads, lines)):
            for number, pairs in enumerate(tournament["rounds"]):
                histories = {player: games_of(player, tournament["rounds"][:number]) for player in range(1, tournament["size"] + 1)}
                ours = [(first, second) for first, second, _ in pairs]
                theirs = their_pairs(report(histories, {player for pair in ours for player in pair}))
                with self.subTest(seed=seed, round=number + 1):
                    self.assertEqual(faults(ours, histories)[:2], (0, 0))
                    self.assertLessEqual(faults(ours, histories), faults(theirs, histories))
                    self.assertTrue(number > 0 or sorted(ours) == sorted(theirs))
                equal, total = equal + (faults(ours, histories) == faults(theirs, histories)), total + 1
        print(f"Swiss: as good as py4swiss by those measures in {equal} of {total} rounds, and better in the others.")
        self.assertGreater(equal, total * 0.8)
