#!/bin/bash
# What `make install` runs: it copies Culprit to a Pi over SSH, and runs the installer there.
# It keeps to what the old bash of a Mac knows.
set -euo pipefail

if [[ ! ${1-} =~ ^[[:alnum:]_] ]]; then
    echo "make install: name the Pi and the user that Imager set: make install PI=USER@culprit.local" >&2
    exit 2
fi
pi=$1
shift
cd "$(dirname "$0")/../.."
# One connection serves both steps, so SSH asks for the password once.
line=$(mktemp -d /tmp/culprit.XXXXXX)
ssh=(ssh -o ControlMaster=auto -o "ControlPath=$line/ssh" -o ControlPersist=60)
trap '"${ssh[@]}" -O exit "$pi" 2>/dev/null || true; rm -rf "$line"' EXIT

# A Mac's tar would add a hidden file for each one.
COPYFILE_DISABLE=1 tar -cz --exclude=__pycache__ -f - -T systemd/program-files systemd |
    "${ssh[@]}" "$pi" 'rm -rf culprit-source && mkdir culprit-source && tar -xzmf - -C culprit-source'
"${ssh[@]}" -t "$pi" "sudo bash culprit-source/systemd/install.sh $(printf '%q ' --restart "$@")"
