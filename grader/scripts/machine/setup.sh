#!/usr/bin/env bash
# Usage: setup.sh <Python's version> <Java's> <Node's> [pip requirement…]
# Makes a Debian or Ubuntu image ready to grade. The Dockerfile and the Gradescope bundle both run it, as root.
# The folder toolchains/ beside scripts/ then has links to that Python and that JDK, and belongs first on the PATH.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
python=python$1 java=$2 node=$3
requirements=("${@:4}")

install() { DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"; }
is_offered() { apt-get install --simulate "$1" >/dev/null 2>&1; }
# On an older version than the course's, the grader gives no grade for a program that does not compile.
warn() { echo "WARNING: this system does not offer $1, so $2 is installed. Choose a newer base image." >&2; }

if ! command -v apt-get >/dev/null; then
  echo "labgrade's set-up needs apt-get. Choose a Debian or Ubuntu base image." >&2
  exit 1
fi
apt-get update -qq

# Ubuntu has one Python for each release, and this archive has the others.
if ! is_offered "$python-venv" && grep -qx ID=ubuntu "${OS_RELEASE:-/etc/os-release}"; then
  install ca-certificates gnupg software-properties-common
  add-apt-repository -y ppa:deadsnakes/ppa
fi
if ! is_offered "$python-venv"; then
  warn "$python" "its own python3"
  python=python3
fi

jdk=
for version in "$java" 25 21 17; do
  if is_offered "openjdk-$version-jdk-headless"; then jdk=$version && break; fi
done
if [[ -z $jdk ]]; then
  echo "This system offers no JDK 17 or later. Choose a newer base image." >&2
  exit 1
fi
[[ $jdk == "$java" ]] || warn "JDK $java" "JDK $jdk"

# Ubuntu 22.04's own g++ is too old to fill unset variables.
compiler=g++
if apt-cache depends g++ | grep -qE 'g\+\+-(9|10|11)$'; then compiler=g++-12; fi

install bubblewrap ca-certificates curl util-linux "$compiler" "$python" "$python-venv" "openjdk-$jdk-jdk-headless"
mkdir -p "$here/../../toolchains"
ln -sf "/usr/bin/$python" "$here/../../toolchains/python3"
ln -sf "/usr/lib/jvm/java-$jdk-openjdk-$(dpkg --print-architecture)/bin/javac" "$here/../../toolchains/javac"

if ((${#requirements[@]} > 0)); then
  # Debian lets pip run only in a virtual environment.
  venv=$(mktemp -d)
  "$python" -m venv "$venv"
  "$venv/bin/pip" install --target "$("$python" -c 'import site; print(site.getsitepackages()[0])')" "${requirements[@]}"
  rm -rf "$venv"
fi

bash "$here/install-node.sh" /usr/local "$node"
PATH=/usr/local/bin:$PATH bash "$here/install-grader.sh"
