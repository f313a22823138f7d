# shellcheck shell=bash
# Messages and the system's package manager. Nothing here writes to standard output.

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

refresh_apt() {
  [ -z "${apt_refreshed:-}" ] || return 0
  say "refreshing the list of packages"
  # One unreachable third-party source must not stop the rest.
  as_root apt-get update -qq >&2 || say "some package sources did not answer"
  apt_refreshed=1
}

# offered_version APT_NAME DNF_NAME: prints the version that would be installed, if any.
offered_version() {
  if have apt-get; then
    refresh_apt
    LC_ALL=C apt-cache policy "$1" | sed -n 's/^ *Candidate: \([0-9]*:\)\?\([0-9].*\)/\2/p'
  elif have dnf; then
    dnf --quiet repoquery --latest-limit=1 --queryformat '%{version}\n' "$2" | sed -n 1p
  fi
}

# need_packages "APT NAMES" "DNF NAMES": installs those that are missing.
need_packages() {
  local name missing=()
  if have apt-get; then
    for name in $1; do
      [ "$(dpkg-query -W -f '${db:Status-Status}' "$name" 2>/dev/null)" = installed ] || missing+=("$name")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    say "installing with apt: ${missing[*]}"
    refresh_apt
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=600 \
      install -qq --yes --no-install-recommends "${missing[@]}" >&2
  elif have dnf; then
    for name in $2; do
      rpm --quiet --query --whatprovides "$name" || missing+=("$name")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    say "installing with dnf: ${missing[*]}"
    as_root dnf install --assumeyes "${missing[@]}" >&2
  else
    fail "found neither apt nor dnf. Install your system's equivalents of: $1"
  fi
}
