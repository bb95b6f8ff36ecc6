"""Times the shipped wasm in two browsers, beside a native build with vectors of the same width.

Run it through scripts/bench-wasm.sh. Prints Markdown tables.
"""

import statistics
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from timing import against, browser, bundles_in_browser, heading, ours, output_of, row, show, summarize

NARROW = "target/narrow/release"
FIVE = Path("benches/five-positions.txt")
BROWSERS = ["chromium", "firefox"]
ROUNDS = 3


def scores_natively(path: Path, count: int) -> float:
    return ours(path, "--no-book", "--keep-table", "--first", count, program=f"{NARROW}/marubatsu").mean


def moves_natively() -> float:
    return summarize(list(map(float, output_of(f"{NARROW}/examples/top_level", given=FIVE.read_text()).split()))).mean


def in_browser(name: str, arguments: list[object], others: list[str]) -> list[float]:
    """Our mean, then each other checkout's. They take turns at every position, so a slow spell slows them all."""
    return [times.mean for times, _ in bundles_in_browser(*arguments, "--browser", name, *(f"--beside={it}" for it in others))]


def compare(title: str, natively: Callable[[], float], arguments: list[object], others: list[str]) -> None:
    rounds = [[[natively()], *(in_browser(name, arguments, others) for name in BROWSERS)] for _ in range(ROUNDS)]
    [native], *browsers = ([statistics.mean(times) for times in zip(*place, strict=True)] for place in zip(*rounds, strict=True))
    cells = [[against(mine, native), *(against(it, mine) for it in theirs)] for mine, *theirs in browsers]
    row(title, show(native), *(cell for of_browser in cells for cell in of_browser))


def main(data: Path, others: list[str]) -> None:
    heading("Work (positions)", "Native", *(cell for name in BROWSERS for cell in [name.title(), *(f"{it} there" for it in others)]))
    for name, count in [("L1_R2", 100), ("L1_R3", 15)]:
        path = data / "pons" / f"Test_{name}"
        compare(f"{name} ({count})", partial(scores_natively, path, count), ["score", path, count], others)
    compare("The top level's move in `five`", moves_natively, ["play", "five", FIVE], others)
    heading("Move in a new worker", "Mean", "95th percentile", "Worst", "Wasm memory")
    for game, path in [("four", data / "real-play.txt"), ("five", FIVE)]:
        times, memory = browser("move", game, path)
        row(f"`{game}`", *map(show, times), memory)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
