#!/usr/bin/env bash
# Installs whatever is missing, then runs every check. Name some to run only those:
#   scripts/test.sh [lint] [native] [peers] [wasm] [package] [page] [install]
# These two run only when they are named:
#   scripts/test.sh quick    for everyday work
#   scripts/test.sh semver   before a release
set -euo pipefail
# shellcheck source=scripts/tools.sh
source "$(dirname "$0")/tools.sh"

# The public interface of this commit must go on working.
LAST_RELEASE=4e67054

check_quick() {
  cargo fmt --check
  local slow=(engine:: teacher:: puzzles lessons analysing:: coaching:: five:: learning:: pool:: swap2:: fuzzed:: random:: whatever_can_be_exported)
  # Unoptimised, the teacher's tasks are copied about on the stack.
  RUST_MIN_STACK=8000000 cargo test --quiet --locked --profile quick --no-default-features --lib -- "${slow[@]/#/--skip=}"
}

check_lint() {
  need_node_modules
  need_wasm_target
  need_rust_component fmt rustfmt
  need_rust_component clippy clippy
  need_from_conda shellcheck
  need_python_with ruff==0.16.9 mypy==2.3.0
  node scripts/bundle.mjs check
  cargo fmt --check
  cargo clippy --quiet --locked --all-targets -- -D warnings
  cargo clippy --quiet --locked --all-targets --no-default-features -- -D warnings
  cargo clippy --quiet --locked --all-targets --target $WASM -- -D warnings
  eslint --config tests/eslint.config.mjs --max-warnings 0 .
  tsc --project tests
  "$python" -m ruff check --config tests/ruff.toml .
  "$python" -m mypy --config-file tests/mypy.ini .
  shellcheck --external-sources scripts/*.sh .ci/run
}

check_semver() {
  git cat-file -e "$LAST_RELEASE^{commit}" || fail "This check needs a git clone with commit $LAST_RELEASE. In a shallow one, run: git fetch --unshallow"
  need_from_cargo cargo-semver-checks cargo-semver-checks 0.51.0 --locked
  # Left to the version numbers, a step from 0.1 to 0.2 would excuse any break.
  # No feature adds to the library's interface, and the server's dependencies take minutes to build.
  cargo semver-checks --baseline-rev $LAST_RELEASE --release-type minor --only-explicit-features
}

check_native() {
  need_postgres
  cargo test --quiet --locked -- --include-ignored
}

# Other people's programs judge our renju rules and our Gomocup protocol.
check_peers() {
  need_python_with renju==0.1.0 pygomo-lib==0.1.1
  cargo test --quiet --locked --no-run --test native
  MARUBATSU=$PWD/target/debug/marubatsu "$python" -W ignore::ResourceWarning -m unittest discover --start-directory tests/peers
}

check_wasm() {
  need_wasm_target
  need_wasm_bindgen
  need_from_conda wasm-pack
  need_chromedriver
  need_firefox
  wasm-pack test --headless --chrome
  wasm-pack test --headless --firefox
}

check_package() {
  need_wasm_target
  need_wasm_bindgen
  need_from_conda wasm-pack
  need_node_modules
  need_chromium
  for target in bundler nodejs; do
    wasm-pack --quiet build --dev --target $target --out-dir target/npm/$target
  done
  node --test tests/package/archive.test.mjs
}

check_page() {
  need_node_modules
  need_chromium
  need_firefox
  need_webkit
  # This builds the server as the native check does, which a plain build would do over again.
  cargo test --quiet --locked --no-run --test live
  playwright test --config tests
}

# installs_and_plays FOLDER CARGO-INSTALL-ARGUMENT...
installs_and_plays() {
  local folder=$1
  shift
  # Unoptimised, and with the dependencies that the tests have built.
  CARGO_PROFILE_DEV_OPT_LEVEL=0 cargo install --quiet --locked --debug --root "$folder" --target-dir target "$@"
  MARUBATSU=$folder/bin/marubatsu playwright test --config tests friends --grep "two browsers play a whole game"
}

# The crate must build and host a live game away from the checkout, with no wasm tools.
check_install() {
  need_node_modules
  need_chromium
  local folder
  folder=$(mktemp -d)
  cargo package --quiet --locked --allow-dirty --no-verify --target-dir "$folder"
  tar -xzf "$folder"/package/*.crate -C "$folder"
  installs_and_plays "$folder/from-archive" --path "$folder"/marubatsu-*/
  if [ -e .git ]; then
    installs_and_plays "$folder/from-git" --git "file://$PWD" --rev "$(git rev-parse HEAD)"
  fi
  rm -r "$folder"
}

run() {
  for name in "$@"; do
    declare -F "check_$name" >/dev/null || fail "There is no check called $name."
    say "Checking: $name"
    "check_$name"
  done
}

if [ $# -gt 0 ]; then
  run "$@"
else
  # Installing and linting each leave a core idle much of the time.
  (need_postgres; need_chromium; need_chromedriver; need_webkit; need_wasm_bindgen) &
  run lint
  wait $!
  run native peers wasm package page install
fi
say "All checks passed"
