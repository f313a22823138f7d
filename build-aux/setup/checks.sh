# shellcheck shell=bash
# What the lints and the window tests need beyond the toolkit.

# shellcheck source=build-aux/setup/toolkit.sh
. "$(dirname "${BASH_SOURCE[0]}")/toolkit.sh"

# The system's own, because only that one has the bindings for AT-SPI.
PYTHON=/usr/bin/python3
PYTHON_LINTERS=(ruff==0.14.0 zizmor==1.33.1)
export SEMVER_CHECKS_VERSION=0.49.0

need_test_desktop() {
  need_packages \
    "xvfb xauth openbox xdotool x11-utils dbus at-spi2-core python3-gi gir1.2-atspi-2.0 python3-pytest
     mutter libgl1-mesa-dri locales imagemagick poppler-utils fonts-cantarell fonts-noto-core" \
    "xorg-x11-server-Xvfb xorg-x11-xauth openbox xdotool xprop dbus-daemon at-spi2-core python3-gobject
     python3-pytest mutter mesa-dri-drivers glibc-locale-source ImageMagick poppler-utils abattis-cantarell-fonts
     google-noto-sans-arabic-fonts"
}

need_packaging_tools() {
  need_packages "desktop-file-utils git" "desktop-file-utils git"
  private_toolkit_is_ready || need_packages "meson appstream" "meson appstream"
}

need_linters() {
  need_packages "shellcheck python3-venv" "ShellCheck python3"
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
}
