"""Times the 7×6 solver beside connect-four-ai and BitBully, and the wasm beside the native build.

Run it through scripts/bench.sh. Prints Markdown tables.
"""

import json
import math
import re
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from bitbully import bitbully_core

OURS = "target/release/marubatsu"
CONNECT_FOUR_AI = "target/peers/release/examples/time"
SETS = {"L3_R1": 1000, "L2_R1": 1000, "L2_R2": 1000, "L1_R1": 1000, "L1_R2": 100, "L1_R3": 50}
UNITS = {"ns": 1e-9, "µs": 1e-6, "ms": 1e-3, "s": 1.0}


class Times(NamedTuple):
    """In seconds."""

    mean: float
    p95: float
    worst: float


def summarize(seconds: list[float]) -> Times:
    ordered = sorted(seconds)
    return Times(sum(ordered) / len(ordered), ordered[math.ceil(len(ordered) * 0.95) - 1], ordered[-1])


def output_of(*command: object, given: str = "") -> str:
    return subprocess.run(list(map(str, command)), input=given, stdout=subprocess.PIPE, text=True, check=True).stdout


def positions(path: Path, count: int | None = None) -> list[str]:
    return [line.split()[0] for line in path.read_text().splitlines()[:count]]


def ours(path: Path, *flags: object) -> Times:
    found = re.findall(r"(?:mean|percentile|worst) ([\d.]+)(\w+)", output_of(OURS, "bench", path, *flags))
    return Times(*(float(number) * UNITS[unit] for number, unit in found))


def connect_four_ai(games: list[str], *flags: str) -> Times:
    return summarize(list(map(float, output_of(CONNECT_FOUR_AI, *flags, given="\n".join(games)).split())))


def bitbully(games: list[str]) -> Times:
    solver, seconds = bitbully_core.BitBullyCore(), []
    for moves in games:
        board = bitbully_core.BoardCore()
        board.play([int(digit) - 1 for digit in moves])
        solver.resetTranspositionTable()
        start = time.perf_counter()
        solver.mtdf(board, 0)
        seconds.append(time.perf_counter() - start)
    return summarize(seconds)


def browser(*arguments: object) -> tuple[Times, str]:
    result = json.loads(output_of("node", "benches/browser.mjs", *arguments))
    return summarize([ms / 1000 for ms in result["ms"]]), f"{result['bytes'] / 1e6:.0f} MB"


def show(seconds: float) -> str:
    unit = "s" if seconds >= 1 else "ms" if seconds >= 1e-3 else "µs"
    return f"{seconds / UNITS[unit]:.3g} {unit}"


def against(theirs: float, mine: float) -> str:
    return f"{show(theirs)} ({theirs / mine:.1f}×)"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def compare_without_books(data: Path) -> None:
    heading("Set (positions)", "Marubatsu", "connect-four-ai", "BitBully")
    for name, count in SETS.items():
        path = data / "pons" / f"Test_{name}"
        mine, games = ours(path, "--no-book", "--first", count).mean, positions(path, count)
        row(f"{name} ({count})", show(mine), against(connect_four_ai(games).mean, mine), against(bitbully(games).mean, mine))


def compare_with_books(data: Path) -> None:
    path = data / "real-play.txt"
    heading("Every column", "Marubatsu", "connect-four-ai")
    for name, mine, theirs in zip(["Mean", "95th percentile", "Worst"], ours(path), connect_four_ai(positions(path), "all"), strict=True):
        row(name, show(mine), against(theirs, mine))


def compare_with_wasm(data: Path) -> None:
    heading("Set (positions)", "Native", "Wasm in Chromium", "Wasm memory")
    for name in ["L1_R2", "L1_R3"]:
        path, count = data / "pons" / f"Test_{name}", SETS[name]
        # The two take turns and each keeps its best, since other work only ever adds time.
        rounds = [(ours(path, "--no-book", "--keep-table", "--first", count), *browser("score", path, count)) for _ in range(3)]
        native, wasm = min(times.mean for times, _, _ in rounds), min(times.mean for _, times, _ in rounds)
        row(f"{name} ({count})", show(native), against(wasm, native), rounds[0][2])
    heading("Move in Chromium", "Mean", "95th percentile", "Worst", "Wasm memory")
    for name, game, path in [("Perfect", "four", data / "real-play.txt"), ("Strongest", "five", Path("benches/five-positions.txt"))]:
        times, memory = browser("move", game, path)
        row(f"{name}, `{game}`", *map(show, times), memory)


def measure_page(_data: Path) -> None:
    print(output_of("node", "benches/page.mjs"), end="")


PARTS = {"no-book": compare_without_books, "book": compare_with_books, "wasm": compare_with_wasm, "page": measure_page}

if __name__ == "__main__":
    for part in sys.argv[2:] or PARTS:
        PARTS[part](Path(sys.argv[1]))
