"""Times the review of a game of 400 moves on 20×20, as processor time.

    python3 benches/review.py [PROGRAM…]

Each PROGRAM is another build of marubatsu, which takes turns with ours. Prints a Markdown table.
"""

import os
import statistics
import sys

from timing import OURS, against, heading, output_of, row, show

ROUNDS = 3


def processor_time(program: str) -> float:
    before = os.times().children_user
    output_of(program, "review", "benches/full-board.txt")
    return os.times().children_user - before


if __name__ == "__main__":
    rounds = [[processor_time(program) for program in [OURS, *sys.argv[1:]]] for _ in range(ROUNDS)]
    mine, *others = map(statistics.mean, zip(*rounds, strict=True))
    heading("Marubatsu", *sys.argv[1:])
    row(show(mine), *(against(it, mine) for it in others))
