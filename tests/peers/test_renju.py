"""Our renju rules against the referee of the PyPI package `renju`.

MOVES in the environment says how many moves to check.
"""

import os
import random
import re
import subprocess
import unittest
from collections import Counter
from collections.abc import Iterator

from renju import BoardStatus, RenjuBoard
from renju.check_forbid import ForbidChecker

SIZE = 15
FOULS = [None, "two threes", "two fours", "an overline"]
Cell = tuple[int, int]


class Referee(ForbidChecker):
    """Notes when a three is false because the move that would make it a four is itself forbidden."""

    is_nested = False

    def foulr(self, x: int, y: int, five: int) -> int:
        foul: int = super().foulr(x, y, five)
        self.is_nested |= bool(foul) and (x, y) != (self.X, self.Y)
        return foul


def name(cell: Cell) -> str:
    return f"{chr(ord('a') + cell[0])}{cell[1] + 1}"


def crowded(lots: random.Random) -> tuple[list[Cell], list[Cell], list[list[int]]]:
    """A game in which black crowds one square of the board: its moves, that square's empty cells, and the pieces."""
    side = lots.randint(7, 11)
    left, bottom = lots.randint(0, SIZE - side), lots.randint(0, SIZE - side)
    square = [(left + x, bottom + y) for x in range(side) for y in range(side)]
    everywhere = [(x, y) for x in range(SIZE) for y in range(SIZE)]
    moves: list[Cell] = []
    pieces, board = [[0] * SIZE for _ in range(SIZE)], RenjuBoard()
    length = 2 * lots.randint(len(square) // 6, len(square) // 3)
    while len(moves) < length:
        colour = 1 + len(moves) % 2
        x, y = lots.choice(square if colour == 1 else everywhere)
        if pieces[x][y] or (colour == 1 and Referee(pieces, x, y).get_foul_type()):
            continue
        if board.play_move(x, y)[0] != BoardStatus.ONGOING:
            board.undo()
            continue
        pieces[x][y] = colour
        moves.append((x, y))
    return moves, [(x, y) for x, y in square if not pieces[x][y]], pieces


def cases(lots: random.Random) -> Iterator[tuple[str, str | None, bool]]:
    """Each is a game whose last move is in question, its foul, and whether that takes a nested test."""
    while True:
        moves, empty, pieces = crowded(lots)
        for x, y in empty:
            referee = Referee(pieces, x, y)
            yield "".join(map(name, [*moves, (x, y)])), FOULS[referee.get_foul_type()], referee.is_nested


class Rules(unittest.TestCase):
    def test_both_forbid_the_same_moves_for_the_same_reason(self) -> None:
        source = cases(random.Random(1))
        asked = [next(source) for _ in range(int(os.environ.get("MOVES", "5000")))]
        # A list of moves that ends on a forbidden one is read up to there, with a warning.
        command, lists = [os.environ["MARUBATSU"], "convert", "--game", "renju"], "".join(f"{moves}\n" for moves, _, _ in asked)
        answer = subprocess.run(command, input=lists, capture_output=True, text=True, check=True)
        ours = {int(line): foul for line, foul in re.findall(r"line (\d+): .* since it makes (.*)", answer.stderr)}
        self.assertEqual(len(answer.stdout.splitlines()), len(asked))
        self.assertEqual([(moves, foul, ours.get(line)) for line, (moves, foul, _) in enumerate(asked, 1) if ours.get(line) != foul], [])

        counts = Counter(foul or "allowed" for _, foul, _ in asked) + Counter("nested" for _, _, is_nested in asked if is_nested)
        print(dict(counts))
        self.assertEqual(len(counts), len(FOULS) + 1)
