"""Times the solver for boards with gravity beside c4, and on two threads.

Run it through scripts/bench-gravity.sh. Prints Markdown tables, and stops at any wrong score.
"""

import random
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from timing import OURS, against, browser, heading, ours, output_of, positions, row, show

# The scores of empty boards, from John Tromp's and Christophe Steininger's results.
EMPTY = {"6x5": 0, "7x5": 0, "6x6": -1, "8x5": 1, "6x7": 1}
NINE_BY_FIVE = {"midgame_L1": 200, "midgame_L2": 100, "opening_L1": 100, "opening_L2": 10, "opening_L3": 2}
LARGEST_SOLVED = [(3, 12), (4, 9), (5, 7), (6, 6), (7, 5), (8, 4), (9, 3), (9, 4)]
# Threads take another path in every run, so the runs take turns this many times and give their mean.
ROUNDS = 7


class Setup(NamedTuple):
    data: Path
    c4: Path


def c4(setup: Setup, size: str, path: Path, count: int) -> float:
    output = output_of(setup.c4 / f"c4-{size}", given="\n".join(positions(path, count)).replace("-", "") + "\n")
    scores, seconds = zip(*(line.split() for line in output.splitlines()), strict=True)
    if list(scores) != [line.split()[1] for line in path.read_text().splitlines()[:count]]:
        sys.exit(f"c4-{size} disagrees with {path}")
    return statistics.mean(map(float, seconds))


def row_beside_c4(setup: Setup, title: str, size: str, path: Path, count: int) -> None:
    flags = ("--no-book", "--game", f"{size}k4g", "--first", count)
    mine = ours(path, *flags, "--time-limit", 0).mean
    row(title, show(mine), against(c4(setup, size, path, count), mine))


def compare_with_c4(setup: Setup) -> None:
    heading("Work (positions)", "Marubatsu", "c4")
    with tempfile.TemporaryDirectory() as folder:
        for size, score in EMPTY.items():
            path = Path(folder, size)
            path.write_text(f"- {score}\n")
            row_beside_c4(setup, f"Empty {size.replace('x', '×')}", size, path, 1)
    for name, count in NINE_BY_FIVE.items():
        row_beside_c4(setup, f"9×5, {name} ({count})", "9x5", setup.data / "9x5" / name, count)


def whole_run(game: str, moves: str, threads: int) -> float:
    start = time.perf_counter()
    output_of(OURS, "solve", "--no-book", "--game", game, "--time-limit", 0, "--threads", threads, given=moves)
    return time.perf_counter() - start


def compare_threads(_setup: Setup) -> None:
    heading("One position", "Two threads", "One thread")
    for game, moves in [("8x5k4g", "-"), ("6x7k4g", "-"), ("9x4k4g", "-"), ("four", "-"), ("four", "3"), ("four", "44")]:
        rounds = [(whole_run(game, moves, 2), whole_run(game, moves, 1)) for _ in range(ROUNDS)]
        two, one = map(statistics.mean, zip(*rounds, strict=True))
        row(f"`{game}`, `{moves}`", show(two), against(one, two))


def time_replies(_setup: Setup) -> None:
    heading("Perfect's move in Chromium", "Mean", "95th percentile", "Worst")
    with tempfile.TemporaryDirectory() as folder:
        for width, height in LARGEST_SOLVED:
            chance, path = random.Random(1), Path(folder, "openings")
            # No column is taken more than three times, so none overflows and none wins.
            columns = [str(column) for column in range(1, width + 1)]
            later = ["".join(chance.sample(columns * 3, length)) for length in range(2, 7) for _ in range(3)]
            path.write_text("\n".join(["-", *columns[: (width + 1) // 2], *later]))
            row(f"{width}×{height}", *map(show, browser("move", f"{width}x{height}k4g", path)[0]))


PARTS = {"c4": compare_with_c4, "threads": compare_threads, "replies": time_replies}

if __name__ == "__main__":
    for part in sys.argv[3:] or PARTS:
        PARTS[part](Setup(Path(sys.argv[1]), Path(sys.argv[2])))
