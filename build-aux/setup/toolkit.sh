# shellcheck shell=bash
# Puts GTK, libadwaita and Blueprint in reach: the system's where they are new enough, otherwise
# private copies from conda-forge.

# shellcheck source=build-aux/setup/rust.sh
. "$(dirname "${BASH_SOURCE[0]}")/rust.sh"

GTK_FLOOR=4.14
ADWAITA_FLOOR=1.5
# The oldest that the checks run with, on Debian 13. An older one gives way to the pinned copy.
BLUEPRINT_CHECKED=0.16
BLUEPRINT=blueprint-compiler==0.22.2
# The system's own, because only that one has the system's GObject bindings.
PYTHON=/usr/bin/python3
CONDA_PACKAGES=(
  "gtk4>=$GTK_FLOOR" "libadwaita>=$ADWAITA_FLOOR" glib pkg-config gettext zlib expat
  pygobject pip meson ninja appstream
)
# Only these go on PATH, so that conda's Python and D-Bus do not hide the system's.
PRIVATE_PROGRAMS=(
  pkg-config blueprint-compiler glib-compile-resources glib-compile-schemas
  xgettext msgfmt msgmerge msgcat msgattrib msginit meson ninja appstreamcli
)

toolkit=$FIVEFOLD_TOOLS/toolkit

wants_libraries() {
  want "GTK $GTK_FLOOR or newer with its headers" "libgtk-4-dev librsvg2-common" gtk4-devel \
    pkg-config --exists "gtk4 >= $GTK_FLOOR"
  want "libadwaita $ADWAITA_FLOOR or newer with its headers" libadwaita-1-dev libadwaita-devel \
    pkg-config --exists "libadwaita-1 >= $ADWAITA_FLOOR"
}

wants_toolkit() {
  want pkg-config pkgconf pkgconf-pkg-config
  wants_libraries
  want "Blueprint (blueprint-compiler)" blueprint-compiler blueprint-compiler have blueprint-compiler
  want glib-compile-resources libglib2.0-dev glib2-devel
  want "gettext (msgfmt)" gettext gettext have msgfmt
}

# Whether apt or dnf can supply what is missing, in versions that are new enough.
system_can_supply_toolkit() {
  { has_apt || have dnf; } && { ! lacks wants_libraries || offers libgtk-4-dev gtk4-devel $GTK_FLOOR; }
}

private_toolkit_is_ready() {
  [ "$(cat "$toolkit/contents" 2>/dev/null)" = "${CONDA_PACKAGES[*]} $BLUEPRINT ${PRIVATE_PROGRAMS[*]}" ]
}

install_private_toolkit() {
  lacks wants_toolkit
  have micromamba || fail "missing: $missing.
Install that and run this again. If this system's are too old, install micromamba for a private copy, or build the
Flatpak with build-aux/flatpak."
  say "missing: $missing. Installing from conda-forge into $toolkit: ${CONDA_PACKAGES[*]}"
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

wants_venv() { want "Python's venv" python3-venv python3 $PYTHON -c 'import ensurepip'; }

# The system's Blueprint has brought the bindings, which the pinned one needs too.
need_checked_blueprint() {
  at_least "$(blueprint-compiler --version)" $BLUEPRINT_CHECKED && return
  local folder=$FIVEFOLD_TOOLS/${BLUEPRINT/==/-}
  if [ ! -x "$folder/programs/blueprint-compiler" ]; then
    need wants_venv
    say "this system's Blueprint is older than $BLUEPRINT_CHECKED. Installing $BLUEPRINT with pip into $folder"
    $PYTHON -m venv --system-site-packages "$folder"
    "$folder/bin/pip" install --quiet --no-deps --ignore-installed "$BLUEPRINT" >&2
    mkdir -p "$folder/programs"
    cp "$folder/bin/blueprint-compiler" "$folder/programs"
  fi
  PATH=$folder/programs:$PATH
}

need_toolkit() {
  need_rust
  if ! private_toolkit_is_ready; then
    if ! lacks wants_toolkit || system_can_supply_toolkit; then
      need wants_toolkit
      need_checked_blueprint
      return
    fi
    install_private_toolkit
  fi
  PATH=$toolkit/programs:$PATH
  export PKG_CONFIG_LIBDIR=$toolkit/lib/pkgconfig:$toolkit/share/pkgconfig
  export PKG_CONFIG_PATH=$PKG_CONFIG_LIBDIR
}
