#!/usr/bin/env bash
# Builds a copy of the grader that is in no workspace, as in a bundle or an image.
set -euo pipefail
cd "$(dirname "$0")/../.."

npm install --omit=dev --ignore-scripts --no-audit --no-fund --loglevel=error
node scripts/build.js
