#!/usr/bin/env bash
# Makes bubblewrap work on one of GitHub's Ubuntu runners. It loosens a setting of the whole machine, which suits
# only one that is thrown away after the job.
set -euo pipefail

if ! command -v bwrap >/dev/null; then
  sudo -n apt-get update -qq
  sudo -n apt-get install -y -qq bubblewrap
fi
# Since Ubuntu 24.04, AppArmor denies user namespaces to bubblewrap.
if [[ -e /proc/sys/kernel/apparmor_restrict_unprivileged_userns ]]; then
  sudo -n sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
fi
