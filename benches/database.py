"""Times `convert --to sgf` on made-up RenjuNet databases of two sizes, with its peak memory."""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from timing import OURS, heading, row, show

# No two of these cells touch, so any order of them is a legal game.
CELLS = [f"{column}{number}" for column in "acegikmo" for number in range(1, 16, 2)]


def write_database(path: Path, games: int) -> None:
    draw = random.Random(1)
    with path.open("w") as file:
        file.write("<database><players>\n")
        file.writelines(f'<player id="{n}" name="Player" surname="{n}"/>\n' for n in range(games // 20))
        file.write("</players><games>\n")
        for _ in range(games):
            black, white = draw.sample(range(games // 20), 2)
            moves = " ".join(draw.sample(CELLS, 40))
            file.write(f'<game black="{black}" white="{white}" bresult="1"><move>{moves}</move></game>\n')
        file.write("</games></database>\n")


def main(program: str = OURS) -> None:
    heading("Games", "File", "Time", "Peak memory")
    for games in (10_000, 100_000):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "games.rif")
            write_database(path, games)
            start = time.perf_counter()
            child = subprocess.Popen([program, "convert", "--to", "sgf", path], stdout=subprocess.DEVNULL)
            _, status, usage = os.wait4(child.pid, 0)
            seconds = time.perf_counter() - start
            if status != 0:
                sys.exit("Not every game was converted.")
            row(f"{games:,}", f"{path.stat().st_size / 1e6:.1f} MB", show(seconds), f"{usage.ru_maxrss / 1e3:.0f} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
