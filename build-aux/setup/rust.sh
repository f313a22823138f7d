# shellcheck shell=bash
# Puts a Rust that is new enough in reach, and leaves any other Rust as it is.

# shellcheck source=build-aux/setup/packages.sh
. "$(dirname "${BASH_SOURCE[0]}")/packages.sh"

RUST_FLOOR=1.92

export FIVEFOLD_TOOLS=${FIVEFOLD_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/fivefold-tools}
private_rust=$FIVEFOLD_TOOLS/rust

conda_create() {
  micromamba create --quiet --yes --override-channels --channel conda-forge --prefix "$@" >&2
}

rust_is_ready() { at_least "$(rustc --version 2>/dev/null | cut -d' ' -f2)" $RUST_FLOOR && have cargo; }

wants_linker() { want "a C compiler" "gcc libc6-dev" gcc have cc; }

# Debian keeps a newer Rust for building its browsers. Installed, it would replace Debian's usual
# Rust, so it is only unpacked. The libraries that it needs are installed.
unpack_debian_rust() {
  local package program rust=() libraries=() wanted=(rustc-web cargo-web rust-web-clippy rustfmt-web)
  while read -r package; do
    if [[ $package =~ rust|cargo ]]; then rust+=("$package"); else libraries+=("$package"); fi
  done < <(LC_ALL=C apt-get --simulate --no-install-recommends install "${wanted[@]}" |
    sed -n 's/^Inst \([^ ]*\).*/\1/p')
  [ ${#libraries[@]} -eq 0 ] || apt_install "${libraries[@]}" || return 0
  say "unpacking Debian's newer Rust into $private_rust: ${rust[*]}"
  rm -rf "$private_rust"
  mkdir -p "$private_rust"/{bin,packages}
  (cd "$private_rust/packages" && apt-get download -qq "${rust[@]}" >&2) || return 0
  for package in "$private_rust"/packages/*.deb; do
    dpkg-deb --extract "$package" "$private_rust"
  done
  rm -r "$private_rust/packages"
  # rustc comes last, so that an interrupted unpacking starts over.
  for program in cargo cargo-clippy cargo-fmt clippy-driver rustdoc rustfmt rustc; do
    printf '#!/usr/bin/env bash\nLD_LIBRARY_PATH=%q exec %q "$@"\n' \
      "$private_rust/usr/lib:$private_rust/usr/lib/$(cc -dumpmachine)" \
      "$private_rust/usr/bin/$program" >"$private_rust/bin/$program"
    chmod +x "$private_rust/bin/$program"
  done
}

install_rust() {
  if have micromamba; then
    say "installing Rust from conda-forge into $private_rust"
    rm -rf "$private_rust"
    conda_create "$private_rust" "rust>=$RUST_FLOOR"
  elif ! have rustup && offers rustc-web "" $RUST_FLOOR; then
    unpack_debian_rust
  elif have rustup || { offers rustup "" 1 && apt_install rustup; }; then
    export RUSTUP_TOOLCHAIN=stable
    rust_is_ready && return
    say "installing stable Rust with rustup"
    rustup toolchain install stable >&2 || return 0
  elif ! has_apt && offers "" rust $RUST_FLOOR; then
    dnf_install cargo clippy rustfmt || return 0
  fi
}

find_rust() {
  rust_is_ready && return
  local folder
  for folder in "${CARGO_HOME:-$HOME/.cargo}/bin" "$private_rust/bin"; do
    if PATH=$folder:$PATH rust_is_ready; then
      PATH=$folder:$PATH
      return
    fi
  done
  return 1
}

need_rust() {
  need wants_linker
  find_rust && return
  install_rust
  find_rust || fail "missing: Rust $RUST_FLOOR or newer. This script never removes a package to make room for it.
Install it with rustup's own installer, or install micromamba, and run this again."
}

# need_crate_program NAME VERSION: puts a program from crates.io on PATH.
need_crate_program() {
  local folder=$FIVEFOLD_TOOLS/$1-$2
  if [ ! -x "$folder/bin/$1" ]; then
    say "installing $1 with Cargo into $folder"
    cargo install --quiet --debug --locked --root "$folder" --version "$2" "$1"
  fi
  PATH=$folder/bin:$PATH
}
