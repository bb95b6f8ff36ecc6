# shellcheck shell=bash
# Sourced by the other scripts. Each need_* function installs what is missing and says so.
# Everything goes into one folder of the user's, except where the system's packages can be used.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
tools=${MARUBATSU_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/marubatsu}
export PATH="$tools/cargo/bin:$PWD/tests/node_modules/.bin:$PATH:$tools/conda/bin:$tools/bin"
WASM=wasm32-unknown-unknown

has() { command -v "$1" >/dev/null; }
say() { printf '\n== %s\n' "$*" >&2; }
fail() { say "$*"; exit 1; }

need_micromamba() {
  has micromamba && return
  local platform
  case "$(uname -sm)" in
    "Linux x86_64") platform=linux-64 ;;
    "Linux aarch64") platform=linux-aarch64 ;;
    "Darwin x86_64") platform=osx-64 ;;
    "Darwin arm64") platform=osx-arm64 ;;
    *) fail "These scripts support Linux and macOS." ;;
  esac
  say "Installing micromamba into $tools/bin"
  mkdir -p "$tools"
  curl -fsSL "https://micro.mamba.pm/api/micromamba/$platform/latest" | tar -xj -C "$tools" bin/micromamba
}

# conda_install FOLDER PACKAGE...
conda_install() {
  local prefix=$tools/$1 verb=create
  shift
  need_micromamba
  say "Installing $* from conda-forge into $prefix"
  [ -d "$prefix/conda-meta" ] && verb=install
  micromamba "$verb" --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
}

# need PROGRAM [CONDA-PACKAGE]
need() { has "$1" || conda_install conda "${2:-$1}"; }

has_wasm_target() { [ -d "$(rustc --print target-libdir --target $WASM)" ]; }

# Sets wasm_path to a PATH whose Rust can build wasm, and has clippy and rustfmt.
need_wasm_rust() {
  wasm_path=$PATH
  if ! has_wasm_target && [ ! -x "$tools/rust/bin/cargo" ] && has rustup; then
    say "Adding the $WASM target with rustup"
    rustup target add $WASM >&2 || true
  fi
  if has_wasm_target; then
    { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 && return
    say "Adding clippy and rustfmt with rustup"
    rustup component add clippy rustfmt >&2 && return
  fi
  [ -x "$tools/rust/bin/cargo" ] || conda_install rust rust=1.96.0 rust-std-$WASM=1.96.0
  wasm_path=$tools/rust/bin:$PATH
}

# Runs a command with that Rust. It has its own build folder, since two compilers can't share one.
with_wasm_rust() { PATH=$wasm_path CARGO_TARGET_DIR=target/web "$@"; }

need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/.*"\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] && return
  say "Building wasm-bindgen-cli $version into $tools/cargo (a few minutes, once)"
  cargo install --quiet --force --root "$tools/cargo" --version "$version" wasm-bindgen-cli
}

need_node() {
  node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null && return
  [ -x "$tools/node/bin/node" ] || conda_install node nodejs=22
  PATH=$tools/node/bin:$PATH
}

need_node_modules() {
  need_node
  [ tests/node_modules/.package-lock.json -nt tests/package-lock.json ] && return
  say "Installing the test packages of package.json into node_modules"
  npm ci --prefix tests --no-audit --no-fund >&2
}

# Installs Debian packages if that needs no password.
apt_install() {
  local as_root=()
  has apt-get || return
  [ "$(id -u)" = 0 ] || as_root=(sudo -n)
  ${as_root[@]+"${as_root[@]}"} true 2>/dev/null || return
  say "Installing $* with apt-get"
  ${as_root[@]+"${as_root[@]}"} sh -c "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq $*" >/dev/null
}

# Exports CHROME and CHROMEDRIVER, unless the user has set them.
need_chrome() {
  [ -n "${CHROME:-}" ] && [ -n "${CHROMEDRIVER:-}" ] && return
  if { has chromium && has chromedriver; } || { grep -qs '^ID=debian' /etc/os-release && apt_install chromium chromium-driver fonts-noto-cjk; }; then
    CHROME=$(command -v chromium) CHROMEDRIVER=$(command -v chromedriver)
  else
    need_node_modules
    say "Using Chrome for Testing and its driver, downloaded if need be into $tools/browsers"
    CHROME=$(browsers install chrome@stable --path "$tools/browsers" | tail -n 1 | cut -d ' ' -f 2-)
    CHROMEDRIVER=$(browsers install chromedriver@stable --path "$tools/browsers" | tail -n 1 | cut -d ' ' -f 2-)
  fi
  export CHROME CHROMEDRIVER
}

need_firefox() {
  need firefox
  need geckodriver
}

# WebKitGTK has no package that a user can install, so its one test is skipped where it is missing.
want_webkit() {
  { has WebKitWebDriver && has xvfb-run; } || apt_install webkit2gtk-driver xvfb xauth || say "WebKitGTK is not installed"
}

# Prints the path of a Python that has these packages, for the benchmarks.
need_python_with() {
  if [ ! -x "$tools/venv/bin/python" ]; then
    need python3 python
    python3 -m venv "$tools/venv"
  fi
  say "Installing $* with pip into $tools/venv, if missing"
  "$tools/venv/bin/pip" install --quiet --disable-pip-version-check "$@" >&2
  echo "$tools/venv/bin/python"
}
