#!/usr/bin/env bash
# Rebuilds www/bundle/ from the sources.
set -euo pipefail
# shellcheck source=scripts/tools.sh
source "$(dirname "$0")/tools.sh"

need_wasm_rust
need_wasm_bindgen
need wasm-opt binaryen
need_node_modules

say "Building the bundle"
# Panic messages would otherwise name folders of this machine.
with_wasm_rust cargo fetch --quiet --locked --target $WASM
flags="-C target-feature=+simd128 --remap-path-prefix=$(with_wasm_rust rustc --print sysroot)=rust"
for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
  flags+=" --remap-path-prefix=$registry=crates"
done
RUSTFLAGS=$flags with_wasm_rust cargo rustc --quiet --locked --lib --crate-type cdylib --profile page --target $WASM
wasm-bindgen --target no-modules --no-typescript --out-dir target/bundle target/web/$WASM/page/marubatsu.wasm
wasm-opt -O2 --strip-debug --strip-producers target/bundle/marubatsu_bg.wasm -o target/bundle/marubatsu_bg.wasm
node scripts/bundle.mjs write target/bundle
