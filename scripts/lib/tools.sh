# shellcheck shell=bash
# Finds or installs the tools that the scripts need: what is installed, else conda-forge
# through micromamba if that is present, else rustup and each tool's own release.
# Everything installed here lives in one cache outside the checkout.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
cache=${XO_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/xo}
rust_version=1.96.0
trunk_version=0.21.14
binaryen_version=121
bindgen_version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
PATH=$cache/bin:$cache/wasm-bindgen-$bindgen_version/bin:$PATH:$HOME/.cargo/bin

case $(uname) in
    MINGW* | MSYS* | CYGWIN*)
        echo "xo: the scripts run on Linux and macOS. On Windows, run them in WSL." >&2
        exit 1
        ;;
esac

have() { command -v "$1" >/dev/null; }
say() { echo "xo: $*" >&2; }
die() { say "$*"; exit 1; }

# from_conda NAME "PROGRAM…" PACKAGE…: links only the named programs, to shadow nothing else.
from_conda() {
    local name=$1 programs=$2 program
    shift 2
    say "installing $* from conda-forge into $cache"
    rm -rf "${cache:?}/$name"
    micromamba create --yes --quiet --prefix "$cache/$name" --channel conda-forge "$@" >/dev/null
    mkdir -p "$cache/bin"
    for program in $programs; do ln -sf "$cache/$name/bin/$program" "$cache/bin/$program"; done
}

from_debian() {
    have apt-get || die "please install $* and run this again"
    say "installing $* with apt-get"
    local root=()
    [ "$(id -u)" = 0 ] || root=(sudo)
    "${root[@]}" apt-get update -qq
    "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

has_wasm_rust() {
    local version
    version=$(rustc --version 2>/dev/null | cut -d . -f 2) && [ "${version:-0}" -ge 95 ] &&
        [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]
}

need_rust() {
    has_wasm_rust && return
    if have micromamba; then
        from_conda rust "cargo cargo-clippy cargo-fmt clippy-driver rustc rustdoc rustfmt" \
            "rust=$rust_version" "rust-std-wasm32-unknown-unknown=$rust_version"
        # This Rust calls its linker by the name of the compiler that came with it.
        for linker in "$cache"/rust/bin/*-cc; do [ ! -e "$linker" ] || ln -sf "$linker" "$cache/bin/"; done
    else
        if ! have rustup; then
            say "installing rustup"
            curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path --default-toolchain none
        fi
        rustup toolchain install "$rust_version" --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
        export RUSTUP_TOOLCHAIN=$rust_version
    fi
    hash -r
    has_wasm_rust || die "Rust 1.95 or later with the wasm32-unknown-unknown target could not be set up"
}

need_trunk() {
    have trunk && return
    if have micromamba; then
        from_conda trunk trunk "trunk=$trunk_version"
    else
        say "installing Trunk $trunk_version into $cache"
        local host
        host=$(rustc -vV | sed -n 's/^host: //p')
        mkdir -p "$cache/bin"
        curl --proto '=https' -sSfL "https://github.com/trunk-rs/trunk/releases/download/v$trunk_version/trunk-$host.tar.gz" |
            tar -xz -C "$cache/bin"
    fi
}

need_wasm_opt() {
    have wasm-opt && return
    if have micromamba; then
        from_conda binaryen wasm-opt "binaryen=$binaryen_version"
    else
        say "installing Binaryen $binaryen_version into $cache"
        local release=version_$binaryen_version system=linux
        [ "$(uname)" != Darwin ] || system=macos
        mkdir -p "$cache/bin"
        curl --proto '=https' -sSfL "https://github.com/WebAssembly/binaryen/releases/download/$release/binaryen-$release-$(uname -m)-$system.tar.gz" |
            tar -xz -C "$cache"
        ln -sf "$cache/binaryen-$release/bin/wasm-opt" "$cache/bin/"
    fi
}

need_build_tools() {
    need_rust
    need_trunk
    need_wasm_opt
    # Without micromamba, Trunk fetches the prebuilt wasm-bindgen itself.
    have micromamba || return 0
    if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $bindgen_version" ]; then
        say "compiling wasm-bindgen $bindgen_version into $cache, which takes a few minutes"
        cargo install --quiet --locked wasm-bindgen-cli --version "$bindgen_version" --bin wasm-bindgen \
            --root "$cache/wasm-bindgen-$bindgen_version"
    fi
    export TRUNK_OFFLINE=true
    # Offline Trunk keeps cargo offline too.
    cargo fetch --quiet --locked
}

need_node_packages() {
    if ! have npm; then
        if have micromamba; then from_conda node "node npm npx" "nodejs>=20"; else from_debian nodejs npm; fi
    fi
    [ node_modules/.package-lock.json -nt package-lock.json ] || { say "installing the npm packages"; npm ci --silent; }
}

# first_program NAME…: the path of the first that can be run.
first_program() {
    local name
    for name in "$@"; do command -v "$name" && return; done
    return 1
}

# find_browser VARIABLE "DEBIAN PACKAGE…" NAME…: sets the variable for the tests, unless it is set already.
find_browser() {
    local variable=$1 packages=$2 path
    shift 2
    [ -z "${!variable:-}" ] || return 0
    # shellcheck disable=SC2086 # The packages are separate words.
    first_program "$@" >/dev/null || from_debian $packages
    path=$(first_program "$@") || die "none of these was found: $*. Set $variable to its path."
    export "$variable=$path"
}

need_browsers() {
    local apps=${XO_APPLICATIONS:-/Applications}
    find_browser XO_CHROMIUM chromium chromium google-chrome \
        "$apps/Chromium.app/Contents/MacOS/Chromium" "$apps/Google Chrome.app/Contents/MacOS/Google Chrome"
    find_browser XO_FIREFOX firefox-esr firefox-esr firefox "$apps/Firefox.app/Contents/MacOS/firefox"
}

# Safari's engine can be driven only on Linux; elsewhere its tests are skipped.
need_webkit() {
    [ "$(uname)" = Linux ] || return 0
    find_browser XO_WEBKIT_DRIVER webkit2gtk-driver WebKitWebDriver
    { have xvfb-run && have xauth; } || from_debian xvfb xauth
}

need_shellcheck() {
    have shellcheck && return
    if have micromamba; then from_conda shellcheck shellcheck shellcheck; else from_debian shellcheck; fi
}
