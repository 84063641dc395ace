#!/bin/sh
# Installs those of the named programs that are missing, from the system's package manager.
set -eu

have() {
  case $1 in
    venv) false ;; # Asked for only after making one has failed.
    chromium) [ -n "${CHROMIUM:-}" ] || on_path chromium || on_path chromium-browser ;;
    *) on_path "$1" ;;
  esac
}

on_path() {
  PATH=$PATH:/usr/sbin command -v "$1" >/dev/null
}

package() {
  case $1:$2 in
    apt:venv) echo python3-venv ;;
    apt:node | dnf:node) echo nodejs ;;
    apt:systemd-analyze | dnf:systemd-analyze) echo systemd ;;
    apt:chromium) echo chromium fonts-dejavu-core ;;
    dnf:redis-server | brew:redis-server) echo redis ;;
    brew:npm) echo node ;;
    *) echo "$2" ;;
  esac
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

missing=
for program; do have "$program" || missing="$missing $program"; done
[ -n "$missing" ] || exit 0

for manager in apt dnf brew ""; do on_path "$manager" && break; done
packages=$(for program in $missing; do package "$manager" "$program"; done)
echo "Installing:$missing"
# shellcheck disable=SC2086
case $manager in
  apt)
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $packages
    ;;
  dnf) as_root dnf install -y $packages ;;
  brew) brew install $packages ;;
  *) echo "Install these, then try again:$missing" >&2 && exit 1 ;;
esac
