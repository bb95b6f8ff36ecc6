"""Measures the steps of explanations, and how long they take in Chromium.

Run it through scripts/bench.sh. Prints a Markdown table.
"""

import json
import statistics
from pathlib import Path

from timing import OURS, browser, heading, output_of, row, show


def measure_explanations(data: Path) -> None:
    path = data / "real-play.txt"
    said = [json.loads(line) for line in output_of(OURS, "explain", "--json", path).splitlines()]
    decided = [one for one in said if one["verdict"] != "draw"]
    explained = [one for one in decided if one["idea"]]
    heading("Explanations", "Measured")
    row("Won or lost positions with an idea", f"{len(explained)} of {len(decided)}")
    steps = [one["steps"] for one in said]
    row("Steps: median, most", f"{statistics.median(map(len, steps)):g}, {max(map(len, steps))}")
    row("Most moves drawn by a first step", max(len(each[0]["pieces"]) for each in steps))
    row("With a natural move that fails", f"{sum(one['natural'] is not None for one in said)} of {len(said)}")
    row("Time in Chromium: mean, 95th percentile, worst", ", ".join(map(show, browser("explain", "four", path)[0])))
