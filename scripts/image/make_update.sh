#!/bin/bash
# Builds the one signed file that updates a table with no network.
set -euo pipefail

if (($# < 2 || $# > 3)) || [[ ! -f $1 || ! -d $2 || ${3-aarch64} != @(aarch64|x86_64) ]]; then
    cat >&2 <<'END'
Usage: scripts/image/make_update.sh KEY FOLDER [x86_64]     (`make update` runs this)

Writes culprit-VERSION.culprit-update into FOLDER, from this copy of the source.
KEY is the private half of the key that the image was made with. x86_64 is for the proofs.
END
    exit 2
fi
key=$1 folder=$2 machine=${3-aarch64}
repository=$(realpath "$(dirname "$(realpath "$0")")/../..")
version=$(sed -n 's/^version = "\(.*\)"$/\1/p' "$repository/pyproject.toml")
if [[ ! $version =~ ^[0-9]+(\.[0-9]+)*$ ]]; then
    echo "make_update.sh: the version in pyproject.toml, $version, must be numbers and dots." >&2
    exit 2
fi
if ! grep -qxF "## $version" "$repository/CHANGELOG.md"; then
    echo "make_update.sh: CHANGELOG.md has no heading \"## $version\", so a table could not say what is new." >&2
    exit 2
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mkdir -p "$work/source" "$work/update/systemd"
(cd "$repository" && xargs -a systemd/program-files cp -r --parents -t "$work/source")
python3 -m pip wheel --quiet --no-deps --wheel-dir "$work" "$work/source"
# Bookworm's C library is 2.36. pip takes only the tags that it is given.
platforms=("--platform=manylinux2014_$machine")
for minor in {17..36}; do platforms+=("--platform=manylinux_2_${minor}_$machine"); done
# Bookworm's Python and Trixie's. pip reads a dependency's conditions for the Python that runs it,
# so one that only the older needs is named here.
for python in 3.11 3.13; do
    python3 -m pip download --quiet --only-binary=:all: "${platforms[@]}" --python-version=$python \
        --dest "$work/update/wheels" "$work"/*.whl typing-extensions
done
cp "$repository"/systemd/*.service "$work/update/systemd"
cp "$repository"/{CHANGELOG.md,LICENSE} "$work/update"
python3 "$repository/scripts/image/licences.py" "$work/update/wheels"/*.whl >"$work/update/licences.txt"
echo "$version" >"$work/update/version"

python3 -m zipfile --create "$work/update.zip" "$work/update"/*
ssh-keygen -q -Y sign -n culprit-update -f "$key" "$work/update.zip"
cat "$work/update.zip.sig" "$work/update.zip" >"$folder/culprit-$version.culprit-update"
echo "Made $folder/culprit-$version.culprit-update"
