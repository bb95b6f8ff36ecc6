#!/usr/bin/env bash
# Plays the top level of five in a row against OpenSpiel's MCTS or against figrid.
#   scripts/bench-five.sh mcts|figrid [--games N]
set -euo pipefail
# shellcheck source=scripts/tools.sh
source "$(dirname "$0")/tools.sh"

need_python_with open_spiel
if [ "${1:-}" = figrid ] && ! has pbrain-figrid; then
  say "Building figrid-board into $tools/cargo"
  cargo install --quiet --root "$tools/cargo" --version 1.2.0 --features embed-weights,codebook-eval --bin pbrain-figrid figrid-board
fi
cargo build --quiet --release --example choose
"$python" benches/five.py "$@"
