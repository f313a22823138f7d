# shellcheck shell=bash
# Messages and the system's package manager. Nothing here writes to standard output, and nothing
# removes a package.

say() { printf 'fivefold: %s\n' "$*" >&2; }
fail() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# at_least VERSION FLOOR
at_least() { [ -n "$1" ] && printf '%s\n' "$2" "$1" | sort --check=quiet --version-sort; }

as_root() {
  if [ "$(id -u)" -eq 0 ]; then
    "$@"
  elif have sudo; then
    sudo "$@"
  else
    fail "this needs root, and sudo is missing. Run as root: $*"
  fi
}

# openSUSE has an apt-get that only imitates Debian's.
has_apt() { have apt-get && have apt-cache; }

refresh_apt() {
  [ -z "${apt_refreshed:-}" ] || return 0
  say "refreshing the list of packages"
  # One unreachable third-party source must not stop the rest.
  as_root apt-get update -qq >&2 || say "some package sources did not answer"
  apt_refreshed=1
}

# offers APT_NAME DNF_NAME FLOOR: whether the package manager has that version or a later one.
offers() {
  local version=
  if has_apt; then
    refresh_apt
    version=$(LC_ALL=C apt-cache policy "$1" | sed -n 's/^ *Candidate: \([0-9]*:\)\?\([0-9].*\)/\2/p')
  elif have dnf && [ -n "$2" ]; then
    version=$(dnf --quiet repoquery --latest-limit=1 --queryformat '%{version}\n' "$2" | sed -n 1p)
  fi
  at_least "$version" "$3"
}

# apt_install PACKAGE…: fails, and changes nothing, if that would remove another package.
apt_install() {
  say "installing with apt: $*"
  refresh_apt
  as_root env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=600 \
    install -qq --yes --no-remove --no-install-recommends "$@" >&2
}

dnf_install() {
  say "installing with dnf: $*"
  as_root dnf install --assumeyes --setopt=obsoletes=false "$@" >&2
}

missing='' apt_packages=() dnf_packages=()

# want NAME "APT PACKAGES" "DNF PACKAGES" [CHECK…]: notes NAME as missing unless CHECK succeeds.
# Without a CHECK, NAME is a program. No package manager is asked, so this works on any system.
want() {
  if [ $# -gt 3 ]; then "${@:4}" >/dev/null 2>&1; else have "$1"; fi && return
  missing+=${missing:+, }$1
  read -ra apt_packages <<<"${apt_packages[*]} $2"
  read -ra dnf_packages <<<"${dnf_packages[*]} $3"
}

# lacks WANTS: runs a function that calls `want`, and leaves the names in $missing.
lacks() {
  missing='' apt_packages=() dnf_packages=()
  "$1"
  [ -n "$missing" ]
}

# need WANTS: installs what is missing, or stops and names it.
need() {
  lacks "$1" || return 0
  local yourself="Install that yourself, and run this again."
  if has_apt; then
    apt_install "${apt_packages[@]}" ||
      fail "missing: $missing. apt failed, or would have had to remove a package, which this script never does. $yourself"
  elif have dnf; then
    dnf_install "${dnf_packages[@]}" || fail "missing: $missing. dnf failed. $yourself"
  fi
  ! lacks "$1" || fail "missing: $missing. $yourself"
}
