# Sourced by the other scripts. Each `need_` function gets one thing if it is missing, and says so.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
tools=$PWD/.tools
PATH=$tools/rust/bin:$tools/node/bin:$PATH

say() { printf 'gridtrail: %s\n' "$*" >&2; }
fail() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null; }

# Installs conda-forge packages into a folder of .tools.
from_conda() { has micromamba && micromamba create -q -y -p "$tools/$1" -c conda-forge "${@:2}" && hash -r; }

from_apt() {
  local root=()
  [ "$(id -u)" = 0 ] || root=(sudo)
  has apt-get && "${root[@]}" apt-get update -qq &&
    "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@" >/dev/null
}

has_wasm_target() { [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; }

rust_from_conda() {
  say "rustup could not get it, so a Rust that has it goes from conda-forge into .tools"
  from_conda rust rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
}

need_wasm_target() {
  has cargo || fail "Rust is missing: see https://rustup.rs"
  has_wasm_target && return
  say "installing Rust's WebAssembly target"
  rustup target add wasm32-unknown-unknown || rust_from_conda ||
    fail "install the wasm32-unknown-unknown target, and run this again"
}

need_rust_linters() {
  cargo fmt --version &>/dev/null && cargo clippy --version &>/dev/null && return
  say "installing rustfmt and clippy"
  rustup component add rustfmt clippy || rust_from_conda || fail "install them, and run this again"
}

has_node() { has npm && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; }

need_playwright() {
  if ! has_node; then
    say "installing Node.js"
    from_conda node nodejs=22 || from_apt nodejs npm || true
    has_node || fail "install Node.js 20 or later from https://nodejs.org, and run this again"
  fi
  [ node_modules/.package-lock.json -nt package-lock.json ] && return
  say "installing Playwright and the linters into node_modules"
  npm ci --no-audit --no-fund --loglevel=error
}

# Sets CHROMIUM to the system's browser, or leaves it empty for Playwright's own.
need_chromium() {
  export CHROMIUM=${CHROMIUM:-$(command -v chromium || true)}
  [ -n "$CHROMIUM" ] && return
  # Ubuntu's package is a stub for a snap.
  if grep -qs '^ID=debian' /etc/os-release; then
    say "installing Chromium with apt"
    from_apt chromium fonts-inter && CHROMIUM=$(command -v chromium) && return
  fi
  say "making sure of Playwright's Chromium"
  npx playwright install --with-deps chromium
}
