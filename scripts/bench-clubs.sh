#!/usr/bin/env bash
# Times pairings and moves in large and many clubs, on both stores. `--help` lists the options.
set -euo pipefail
# shellcheck source=scripts/tools.sh
source "$(dirname "$0")/tools.sh"

need_postgres
cargo build --quiet --release --bins --example clubs
target/release/examples/clubs "$@"
