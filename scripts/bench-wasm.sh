#!/usr/bin/env bash
# Times the shipped wasm in Chromium and Firefox. It needs a quiet machine.
#   scripts/bench-wasm.sh DATA [CHECKOUT…]
# DATA is as for bench.sh. Each CHECKOUT is the whole path of another checkout, whose bundle is compared with ours.
set -euo pipefail
data=$(cd "${1:?give the folder of test positions}" && pwd)
shift
# shellcheck source=scripts/tools.sh
source "$(dirname "$0")/tools.sh"

need_node_modules
need_chromium
need_firefox
GECKODRIVER=$(command -v geckodriver)
export GECKODRIVER
# Wasm's vectors have 128 bits.
RUSTFLAGS="--cfg disable_dispatch_avx2 --cfg disable_dispatch_avx512" \
  cargo build --quiet --release --no-default-features --bin marubatsu --example top_level --target-dir target/narrow
python3 benches/wasm.py "$data" "$@"
