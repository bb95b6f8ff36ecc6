#!/usr/bin/env bash
# Plays the top level of ultimate, at 250 ms a move, against other programs. It needs a quiet machine.
#   scripts/bench-ultimate.sh [GAMES] [PATH OF ULTIMATTT]
set -euo pipefail
# shellcheck source=scripts/tools.sh
source "$(dirname "$0")/tools.sh"

need_python_with open_spiel==2.0.2
cargo build --quiet --release
play() {
  target/release/marubatsu match "target/release/marubatsu choose --game ultimate --move-time 250ms" "$python benches/ultimate.py $2" \
    --game ultimate --games "$1" --opponent-time 10s
}
play "${1:-100}" mcts
[ -z "${2:-}" ] || play "$1" "ultimattt $2"
