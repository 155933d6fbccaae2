#!/bin/bash
# What `make image` and `make update` run: it finds the key that signs updates, and does the job.
set -euo pipefail

refuse() {
    echo "make $job: $*" >&2
    exit 2
}

job=${1-}
here=$(dirname "$(realpath "$0")")
repository=$(realpath "$here/../..")
# No shell expands the ~ of `make image LITE=~/file`.
key=${KEY:-$HOME/.ssh/culprit-maker} lite=${LITE-} folder=${OUT:-$repository/dist}
key=$(realpath -m "${key/#\~\//$HOME/}") lite=${lite/#\~\//$HOME/} folder=${folder/#\~\//$HOME/}
version=$(sed -n 's/^version = "\(.*\)"$/\1/p' "$repository/pyproject.toml")

[[ $job == @(image|update) ]] || refuse "run make image or make update."
[[ -z ${SUDO_USER-} || -n ${KEY-} ]] || refuse "run this without sudo, so that the key is yours."
[[ $key != "$repository"/* ]] || refuse "$key is in Culprit's folder, and could be passed on with it. Move it out."
if [[ ! -e $key && -e $repository/maker.pub ]]; then
    refuse "your key is still in Culprit's folder. Move maker to $key, and maker.pub to $key.pub."
fi

if [[ $job == update ]]; then
    [[ -f $key ]] || refuse "there is no key at $key. A table takes only updates that are signed with" \
        "the key of its image, so a new key would not help. Restore yours, or name it: make update KEY=FILE"
    mkdir -p "$folder"
    exec "$here/make_update.sh" "$key" "$folder"
fi

[[ -f $lite ]] || refuse "${lite:+$lite is not there. }Download Raspberry Pi OS Lite (64-bit), and name it:" \
    "make image LITE=FILE.img.xz"
if [[ ! -e $key && ! -e $key.pub ]]; then
    (umask 077 && mkdir -p "$(dirname "$key")")
    passphrase=()
    [[ -t 0 ]] || passphrase=(-N '')
    echo "Making the key $key, which will sign these tables' updates. Back it up."
    ssh-keygen -q -t ed25519 -C culprit-maker -f "$key" "${passphrase[@]}"
fi
[[ -e $key.pub ]] || { public=$(ssh-keygen -y -f "$key") && echo "$public" >"$key.pub"; }
mkdir -p "$folder"
as_root=()
((EUID == 0)) || as_root=(sudo)
exec "${as_root[@]}" "$here/make_image.sh" "$lite" "$folder/culprit-$version.img.xz" "$key.pub"
