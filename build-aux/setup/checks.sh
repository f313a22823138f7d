# shellcheck shell=bash
# What the lints and the window tests need beyond the toolkit.

# shellcheck source=build-aux/setup/toolkit.sh
. "$(dirname "${BASH_SOURCE[0]}")/toolkit.sh"

PYTHON_LINTERS=(ruff==0.14.0 zizmor==1.33.1)

# exists PATTERN…: whether any file matches any of them.
exists() {
  local pattern
  for pattern in "$@"; do
    compgen -G "$pattern" && return
  done
  return 1
}

wants_test_desktop() {
  want xvfb-run xvfb xorg-x11-server-Xvfb
  want xauth xauth xorg-x11-xauth
  want openbox openbox openbox
  want xdotool xdotool xdotool
  want xprop x11-utils xprop
  want setxkbmap x11-xkb-utils setxkbmap
  want dbus-run-session dbus dbus-daemon
  want mutter mutter mutter
  want pulseaudio pulseaudio pulseaudio
  want parec pulseaudio-utils pulseaudio-utils
  want pdftotext poppler-utils poppler-utils
  want libfaketime libfaketime libfaketime exists '/usr/lib*/faketime/libfaketimeMT*' '/usr/lib/*/faketime/libfaketimeMT*'
  want chromedriver chromium-driver chromedriver
  want WebKitWebDriver webkit2gtk-driver webkitgtk6.0
  want Selenium python3-selenium python3-selenium $PYTHON -c 'import selenium'
  want zbarimg zbar-tools zbar
  want ip iproute2 iproute
  want ImageMagick imagemagick ImageMagick have montage
  want "the AT-SPI bus" at-spi2-core at-spi2-core exists /usr/share/dbus-1/services/org.a11y.Bus.service
  want "PyGObject with AT-SPI" "python3-gi gir1.2-atspi-2.0" python3-gobject \
    $PYTHON -c 'import gi; gi.require_version("Atspi", "2.0")'
  want dbus-python python3-dbus python3-dbus $PYTHON -c 'import dbus'
  want pytest python3-pytest python3-pytest $PYTHON -c 'import pytest'
  want pytest-xdist python3-pytest-xdist python3-pytest-xdist $PYTHON -c 'import xdist'
  want "Mesa's software driver" libgl1-mesa-dri mesa-dri-drivers exists '/usr/lib*/dri/swrast*' '/usr/lib/*/dri/swrast*'
  want "the sources of locales" locales glibc-locale-source exists /usr/share/i18n/locales/de_DE
  want "the font Cantarell" fonts-cantarell abattis-cantarell-fonts fc-list --quiet Cantarell
  want "the font Noto Color Emoji" fonts-noto-color-emoji google-noto-color-emoji-fonts fc-list --quiet "Noto Color Emoji"
  want "the font Noto Sans Arabic" fonts-noto-core google-noto-sans-arabic-fonts fc-list --quiet "Noto Sans Arabic"
}

wants_packaging_tools() {
  want desktop-file-validate desktop-file-utils desktop-file-utils
  want git git git
  want meson meson meson
  want appstreamcli appstream appstream
}

wants_debian_root() {
  want mmdebstrap mmdebstrap mmdebstrap
  want bwrap bubblewrap bubblewrap
  want "Debian's archive keys" debian-archive-keyring debian-keyring exists '/usr/share/keyrings/debian-archive-*'
}

wants_flatpak_test_tools() {
  want flatpak flatpak flatpak
  want ostree ostree ostree
  want gnome-shell gnome-shell gnome-shell
  wants_debian_root
}

wants_linters() {
  want shellcheck shellcheck ShellCheck
  want npm npm nodejs-npm
  wants_venv
}

need_linters() {
  need wants_linters
  if ! { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1; then
    have rustup || fail "clippy and rustfmt are missing. Install them the way you installed Rust."
    say "installing clippy and rustfmt with rustup"
    rustup component add clippy rustfmt >&2
  fi
  local linter name folder
  for linter in "${PYTHON_LINTERS[@]}"; do
    name=${linter%==*} folder=$FIVEFOLD_TOOLS/${linter/==/-}
    if [ ! -x "$folder/bin/$name" ]; then
      say "installing $name with pip into $folder"
      $PYTHON -m venv "$folder"
      "$folder/bin/pip" install --quiet "$linter" >&2
    fi
    hash -p "$folder/bin/$name" "$name"
  done
  need_npm_program tsc typescript 7.1.2
  need_npm_program biome @biomejs/biome 2.6.11
}

# need_npm_program PROGRAM PACKAGE VERSION
need_npm_program() {
  local folder=$FIVEFOLD_TOOLS/$1-$3
  if [ ! -x "$folder/node_modules/.bin/$1" ]; then
    say "installing $2 with npm into $folder"
    npm install --prefix "$folder" --silent --ignore-scripts --no-audit --no-fund "$2@$3" >&2
  fi
  hash -p "$folder/node_modules/.bin/$1" "$1"
}
