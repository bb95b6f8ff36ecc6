#!/usr/bin/env bash
# Installs whatever is missing, then runs every check. Name some to run only those:
#   scripts/test.sh [lint] [native] [wasm] [page] [install]
set -euo pipefail
# shellcheck source=scripts/tools.sh
source "$(dirname "$0")/tools.sh"

check_lint() {
  need_node_modules
  need_wasm_rust
  need shellcheck
  node scripts/bundle.mjs check
  with_wasm_rust cargo fmt --check
  with_wasm_rust cargo clippy --quiet --locked --all-targets -- -D warnings
  with_wasm_rust cargo clippy --quiet --locked --all-targets --target $WASM -- -D warnings
  eslint --config tests/eslint.config.mjs --max-warnings 0 .
  tsc --project tests
  shellcheck --external-sources scripts/*.sh .ci/run
}

check_native() {
  cargo test --quiet --locked
}

check_wasm() {
  need_wasm_rust
  need_wasm_bindgen
  need wasm-pack
  need_chrome
  need_firefox
  mkdir -p target
  printf '{"goog:chromeOptions": {"binary": "%s", "args": ["--disable-background-networking"]}}' "$CHROME" >target/webdriver.json
  local test=(wasm-pack test --headless --mode no-install)
  export WASM_BINDGEN_TEST_TIMEOUT=120
  WASM_BINDGEN_TEST_WEBDRIVER_JSON=$PWD/target/webdriver.json with_wasm_rust "${test[@]}" --chrome --chromedriver "$CHROMEDRIVER"
  # wasm-bindgen would prefer the driver that this variable names.
  with_wasm_rust env -u CHROMEDRIVER "${test[@]}" --firefox
}

check_page() {
  need_node_modules
  need_chrome
  need_firefox
  want_webkit
  playwright test --config tests
}

# installs_and_serves FOLDER CARGO-INSTALL-ARGUMENT...
installs_and_serves() {
  local folder=$1 server address status=0
  shift
  cargo install --quiet --locked --debug --root "$folder" --target-dir target/install "$@"
  mkfifo "$folder/output"
  (cd "$folder" && exec bin/marubatsu serve --port 0 --no-open >output 2>/dev/null) &
  server=$!
  read -r _ _ _ address <"$folder/output"
  curl -fsS --compressed --noproxy '*' "${address}www/bundle/marubatsu.js" | grep -c marubatsuProgram >/dev/null || status=$?
  kill "$server"
  return $status
}

# The crate must build and serve the page away from the checkout, with no wasm tools.
check_install() {
  local folder
  folder=$(mktemp -d)
  cargo package --quiet --locked --allow-dirty --no-verify --target-dir "$folder"
  tar -xzf "$folder"/package/*.crate -C "$folder"
  installs_and_serves "$folder/from-archive" --path "$folder"/marubatsu-*/
  if [ -e .git ]; then
    installs_and_serves "$folder/from-git" --git "file://$PWD" --rev "$(git rev-parse HEAD)"
  fi
  rm -r "$folder"
}

[ $# -gt 0 ] || set -- lint native wasm page install
for name in "$@"; do
  declare -F "check_$name" >/dev/null || fail "There is no check called $name."
  say "Checking: $name"
  "check_$name"
done
say "All checks passed"
