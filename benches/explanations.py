"""Measures how early the teacher finds its ideas, and how long it takes in Chromium.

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
    row("Median moves from the idea to the end", statistics.median(len(one["line"]) - one["at"] for one in explained))
    for name, most in [("With no move to play first", 0), ("With at most one", 1)]:
        row(name, f"{sum(one['at'] <= most for one in explained) / len(decided):.0%}")
    row("Time in Chromium: mean, 95th percentile, worst", ", ".join(map(show, browser("explain", "four", path)[0])))
