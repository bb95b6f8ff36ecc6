"""Times the top level of five in a row, natively and as wasm.

Run it through scripts/bench-five.sh. Prints a Markdown table.
"""

from pathlib import Path

from timing import Times, against, browser, heading, output_of, row, show, summarize

POSITIONS = Path("benches/five-positions.txt")


def native() -> Times:
    return summarize(list(map(float, output_of("target/release/examples/top_level", given=POSITIONS.read_text()).split())))


if __name__ == "__main__":
    # The two take turns and each keeps its best, since other work only ever adds time.
    rounds = [(native(), *browser("play", "five", POSITIONS)) for _ in range(3)]
    ours, wasm = min(times for times, _, _ in rounds), min(times for _, times, _ in rounds)
    cold, _ = browser("move", "five", POSITIONS)
    heading("Strongest's move", "Native", "Wasm in Chromium", "Each in a new worker", "Wasm memory")
    row("Mean", show(ours.mean), against(wasm.mean, ours.mean), against(cold.mean, ours.mean), rounds[0][2])
    row("Worst", show(ours.worst), against(wasm.worst, ours.worst), against(cold.worst, ours.worst), "")
