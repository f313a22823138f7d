# shellcheck shell=bash
# Puts Rust, GTK, libadwaita and Blueprint in reach: the system's where they are
# new enough, otherwise private copies from conda-forge.

# shellcheck source=build-aux/setup/packages.sh
. "$(dirname "${BASH_SOURCE[0]}")/packages.sh"

GTK_FLOOR=4.14
ADWAITA_FLOOR=1.5
RUST_FLOOR=1.92
BLUEPRINT=blueprint-compiler==0.22.2
CONDA_PACKAGES=(
  "gtk4>=$GTK_FLOOR" "libadwaita>=$ADWAITA_FLOOR" glib pkg-config gettext zlib expat
  pygobject pip meson ninja appstream
)
# Only these go on PATH, so that conda's Python and D-Bus do not hide the system's.
PRIVATE_PROGRAMS=(
  pkg-config blueprint-compiler glib-compile-resources glib-compile-schemas
  xgettext msgfmt msgmerge msgcat msgattrib msginit meson ninja appstreamcli
)

export FIVEFOLD_TOOLS=${FIVEFOLD_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/fivefold-tools}
toolkit=$FIVEFOLD_TOOLS/toolkit

rust_is_ready() { at_least "$(rustc --version 2>/dev/null | cut -d' ' -f2)" $RUST_FLOOR && have cargo; }

need_rust() {
  have cc || need_packages "gcc libc6-dev" "gcc"
  local folder
  rust_is_ready && return
  for folder in "${CARGO_HOME:-$HOME/.cargo}/bin" "$FIVEFOLD_TOOLS/rust/bin"; do
    if PATH=$folder:$PATH rust_is_ready; then
      PATH=$folder:$PATH
      return
    fi
  done
  if have micromamba; then
    say "installing Rust from conda-forge into $FIVEFOLD_TOOLS/rust"
    conda_create "$FIVEFOLD_TOOLS/rust" "rust>=$RUST_FLOOR"
    PATH=$FIVEFOLD_TOOLS/rust/bin:$PATH
  elif have rustup || [ -n "$(offered_version rustup none)" ]; then
    have rustup || need_packages rustup ""
    say "installing stable Rust with rustup"
    rustup toolchain install stable >&2
    export RUSTUP_TOOLCHAIN=stable
  elif have dnf; then
    need_packages "" "cargo clippy rustfmt"
  fi
  rust_is_ready || fail "Rust $RUST_FLOOR or newer is missing. Install it with rustup, or install micromamba."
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

conda_create() {
  micromamba create --quiet --yes --override-channels --channel conda-forge --prefix "$@" >&2
}

system_toolkit_is_ready() {
  have blueprint-compiler && have glib-compile-resources && have msgfmt &&
    pkg-config --exists "gtk4 >= $GTK_FLOOR" "libadwaita-1 >= $ADWAITA_FLOOR" 2>/dev/null
}

private_toolkit_is_ready() {
  [ "$(cat "$toolkit/contents" 2>/dev/null)" = "${CONDA_PACKAGES[*]} $BLUEPRINT ${PRIVATE_PROGRAMS[*]}" ]
}

install_private_toolkit() {
  have micromamba || fail "this system's GTK is older than $GTK_FLOOR. Three ways on: install micromamba and run this
again, use a newer distribution (Ubuntu 24.04, Debian 13, Fedora), or build the Flatpak with build-aux/flatpak."
  say "this system's GTK is older than $GTK_FLOOR; installing from conda-forge into $toolkit: ${CONDA_PACKAGES[*]}"
  rm -rf "$toolkit"
  conda_create "$toolkit" "${CONDA_PACKAGES[@]}"
  say "installing $BLUEPRINT there with pip"
  "$toolkit/bin/python" -m pip install --quiet --no-deps --root-user-action ignore "$BLUEPRINT" >&2
  # GTK's file chooser aborts without its schema.
  "$toolkit/bin/glib-compile-schemas" "$toolkit/share/glib-2.0/schemas"
  mkdir "$toolkit/programs"
  local program
  for program in "${PRIVATE_PROGRAMS[@]}"; do
    [ -x "$toolkit/bin/$program" ] || fail "conda-forge's packages did not bring $program"
    printf '#!/usr/bin/env bash\nexec %q "$@"\n' "$toolkit/bin/$program" >"$toolkit/programs/$program"
    chmod +x "$toolkit/programs/$program"
  done
  # Written last, so that an interrupted installation starts over.
  echo "${CONDA_PACKAGES[*]} $BLUEPRINT ${PRIVATE_PROGRAMS[*]}" >"$toolkit/contents"
}

need_toolkit() {
  need_rust
  if ! private_toolkit_is_ready; then
    system_toolkit_is_ready && return
    if at_least "$(offered_version libgtk-4-dev gtk4-devel)" $GTK_FLOOR; then
      need_packages "libgtk-4-dev libadwaita-1-dev blueprint-compiler gettext pkgconf librsvg2-common" \
        "gtk4-devel libadwaita-devel blueprint-compiler gettext"
      return
    fi
    install_private_toolkit
  fi
  PATH=$toolkit/programs:$PATH
  export PKG_CONFIG_LIBDIR=$toolkit/lib/pkgconfig:$toolkit/share/pkgconfig
  export PKG_CONFIG_PATH=$PKG_CONFIG_LIBDIR
}
