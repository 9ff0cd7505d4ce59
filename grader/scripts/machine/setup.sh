#!/usr/bin/env bash
# Makes a Debian or Ubuntu image ready to grade. The Dockerfile and the Gradescope bundle both run it, as root.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)

packages=(bubblewrap ca-certificates curl python3 util-linux)
# Ubuntu 22.04's default JDK is 11, which is too old.
jdks=(openjdk-25-jdk-headless openjdk-21-jdk-headless openjdk-17-jdk-headless)

is_installed() { dpkg -s "$@" >/dev/null 2>&1; }
is_offered() { apt-get install --simulate "$1" >/dev/null 2>&1; }
newest_jdk_that() {
  for jdk in "${jdks[@]}"; do
    if "$1" "$jdk"; then echo "$jdk" && return; fi
  done
  return 1
}

if ! command -v apt-get >/dev/null; then
  echo "labgrade's set-up needs apt-get. Choose a Debian or Ubuntu base image." >&2
  exit 1
fi
if ! is_installed "${packages[@]}" || ! newest_jdk_that is_installed >/dev/null; then
  apt-get update -qq
  if ! jdk=$(newest_jdk_that is_installed || newest_jdk_that is_offered); then
    echo "This system offers no JDK 17 or later. Choose a newer base image." >&2
    exit 1
  fi
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}" "$jdk"
fi

bash "$here/install-node.sh" /usr/local
PATH=/usr/local/bin:$PATH bash "$here/build-grader.sh"
