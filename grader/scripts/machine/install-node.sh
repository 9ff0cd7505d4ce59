#!/usr/bin/env bash
# Usage: install-node.sh <prefix> <major version>
# Installs Node.js from its makers, unless one that is recent enough is on the PATH. Ubuntu 22.04's own is 12.
set -euo pipefail
prefix=$1
release=${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/latest-v$2.x

version=$(node --version 2>/dev/null || echo v0)
if printf '%s\n' v20.19.0 "$version" | sort --version-sort --check=quiet && command -v npm >/dev/null; then
  exit 0
fi

case $(uname -m) in
  x86_64) processor=x64 ;;
  aarch64) processor=arm64 ;;
  *) echo "Install Node.js 20.19 or later by hand: this script knows no build for $(uname -m)." >&2 && exit 1 ;;
esac

downloads=$(mktemp -d)
trap 'rm -rf "$downloads"' EXIT
download() { curl --fail --silent --show-error --location --retry 3 --output "$downloads/$1" "$release/$1"; }

download SHASUMS256.txt
listing=$(grep -E " node-v[0-9.]+-linux-$processor\.tar\.gz$" "$downloads/SHASUMS256.txt")
archive=${listing##* }
download "$archive"
(cd "$downloads" && sha256sum --check --strict <<<"$listing")
tar --extract --gzip --file "$downloads/$archive" --directory "$prefix" --strip-components 1 --no-same-owner
