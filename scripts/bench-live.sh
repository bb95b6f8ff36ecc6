#!/usr/bin/env bash
# Times live moves under load, on both stores. `--help` lists the options.
set -euo pipefail
# shellcheck source=scripts/tools.sh
source "$(dirname "$0")/tools.sh"

need_postgres
cargo build --quiet --release --bins --example load
target/release/examples/load "$@"
