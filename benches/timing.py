"""Runs programs, reads their times, and prints Markdown tables, for the benchmarks."""

import json
import math
import re
import subprocess
from pathlib import Path
from typing import NamedTuple

OURS = "target/release/marubatsu"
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


def ours(path: Path, *flags: object, program: str = OURS) -> Times:
    found = re.findall(r"(?:mean|percentile|worst) ([\d.]+)(\w+)", output_of(program, "bench", path, *flags))
    return Times(*(float(number) * UNITS[unit] for number, unit in found))


def bundles_in_browser(*arguments: object) -> list[tuple[Times, str]]:
    """The times and memory of our bundle, then those of each `--beside`."""
    results = map(json.loads, output_of("node", "benches/browser.mjs", *arguments).splitlines())
    return [(summarize([ms / 1000 for ms in it["ms"]]), f"{it['bytes'] / 1e6:.0f} MB") for it in results]


def browser(*arguments: object) -> tuple[Times, str]:
    return bundles_in_browser(*arguments)[0]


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
