#!/usr/bin/env bash
# Usage: choose-sandbox.sh <course>
# Prints the strongest sandbox that works here. The grader tries each on an empty submission, since a bubblewrap that
# starts may still be too old for it, and so that no student's program has a say in the choice.
set -euo pipefail
grader=$(dirname "$0")/../../dist/cli.js
nothing=$(mktemp -d)
trap 'rmdir "$nothing"' EXIT

for level in bubblewrap user; do
  status=0
  GITHUB_ACTIONS=false node "$grader" --course "$1" --submission "$nothing" --sandbox "$level" >/dev/null || status=$?
  # Every lab is missing, which loses points. A sandbox that is refused gives 2.
  if ((status <= 1)); then
    echo "$level"
    exit 0
  fi
done
exit 1
