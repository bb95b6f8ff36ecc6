#!/usr/bin/env bash
# Plays each rung against the one below. The results are the same on every machine.
#   scripts/bench-ladder.sh GAME [GAMES]
set -euo pipefail
cd "$(dirname "$0")/.."

game=${1:?Name a game, such as four.}
cargo build --quiet --release
rungs=({1..12})
[ "$game" != tictactoe ] || rungs=(1 2 3 4 12)
[ "$game" != vanishing ] || rungs=({1..8} 12)
for ((index = 1; index < ${#rungs[@]}; index++)); do
  target/release/marubatsu match "${rungs[index]}" "${rungs[index - 1]}" --game "$game" --games "${2:-200}"
done
