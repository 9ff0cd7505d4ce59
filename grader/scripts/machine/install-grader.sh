#!/usr/bin/env bash
# Installs the few packages of a copy of the grader that is in no workspace, as in a bundle or an image.
set -euo pipefail
cd "$(dirname "$0")/../.."

npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
