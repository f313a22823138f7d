# shellcheck shell=bash
# What the checks of a release need beyond the usual ones: the oldest toolkit, gdb and a recent Orca.

# shellcheck source=build-aux/setup/checks.sh
. "$(dirname "${BASH_SOURCE[0]}")/checks.sh"

FLOOR_GTK=gtk4=4.14.1
# Older ones do not speak announcements.
ORCA_FLOOR=46

wants_monkey_tools() {
  want gdb gdb gdb
  want bwrap bubblewrap bubblewrap
}

# Leaves the folder of GTK 4.14.1 in $FIVEFOLD_FLOOR_GTK, and libadwaita 1.5 in $FIVEFOLD_FLOOR_ADWAITA.
need_floor_toolkit() {
  export FIVEFOLD_FLOOR_GTK=$FIVEFOLD_TOOLS/${FLOOR_GTK/=/-}
  if [ ! -e "$FIVEFOLD_FLOOR_GTK/share/glib-2.0/schemas/gschemas.compiled" ]; then
    have micromamba || fail "missing: micromamba, which installs $FLOOR_GTK."
    say "installing $FLOOR_GTK from conda-forge into $FIVEFOLD_FLOOR_GTK"
    rm -rf "$FIVEFOLD_FLOOR_GTK"
    conda_create "$FIVEFOLD_FLOOR_GTK" $FLOOR_GTK appstream librsvg
    # This GTK draws icons through a loader, which conda's library would look for beside the game.
    "$FIVEFOLD_FLOOR_GTK/bin/gdk-pixbuf-query-loaders" |
      sed "s|^\"lib/|\"$FIVEFOLD_FLOOR_GTK/lib/|" >"$FIVEFOLD_FLOOR_GTK/loaders.cache"
    glib-compile-schemas "$FIVEFOLD_FLOOR_GTK/share/glib-2.0/schemas"
  fi
  if [ -z "${FIVEFOLD_FLOOR_ADWAITA:-}" ] && pkg-config --exists "libadwaita-1 < 1.6"; then
    FIVEFOLD_FLOOR_ADWAITA=$(pkg-config --variable=libdir libadwaita-1)/libadwaita-1.so.0
  fi
  [ -f "${FIVEFOLD_FLOOR_ADWAITA:-}" ] || fail "missing: libadwaita $ADWAITA_FLOOR, the last that runs on GTK $GTK_FLOOR.
Neither Debian nor conda-forge has it. Set FIVEFOLD_FLOOR_ADWAITA to its libadwaita-1.so.0, such as Ubuntu 24.04's."
  export FIVEFOLD_FLOOR_ADWAITA
}

# Leaves a Debian 13 with Orca in $FIVEFOLD_ORCA_ROOT, unless the system's own Orca will do.
need_orca() {
  at_least "$(orca --version 2>/dev/null | grep -om1 '[0-9][0-9.]*')" $ORCA_FLOOR && return
  need wants_debian_root
  export FIVEFOLD_ORCA_ROOT=$FIVEFOLD_TOOLS/orca
  [ -d "$FIVEFOLD_ORCA_ROOT" ] && return
  say "assembling Debian 13 with Orca in $FIVEFOLD_ORCA_ROOT"
  as_root rm -rf "$FIVEFOLD_ORCA_ROOT.part"
  as_root mmdebstrap --quiet --variant=essential --include=orca,python3-setproctitle,procps,x11-xkb-utils \
    --dpkgopt=force-unsafe-io trixie "$FIVEFOLD_ORCA_ROOT.part"
  mv "$FIVEFOLD_ORCA_ROOT.part" "$FIVEFOLD_ORCA_ROOT"
}
