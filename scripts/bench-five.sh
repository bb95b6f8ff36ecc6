#!/usr/bin/env bash
# Times the top level of five in a row, natively and as wasm. It needs a quiet machine.
set -euo pipefail
# shellcheck source=scripts/tools.sh
source "$(dirname "$0")/tools.sh"

need_node_modules
need_chromium
cargo build --quiet --release --example top_level
python3 benches/five.py
