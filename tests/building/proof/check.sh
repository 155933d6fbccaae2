# shellcheck shell=bash
# What the proofs share. A failed check is reported, and the rest still run.

failures=0

check() {
    if "${@:2}"; then
        echo "ok: $1"
    else
        echo "FAIL: $1"
        failures=$((failures + 1))
    fi
}

fails() { ! "$@"; }
same() { diff <(echo "$1") <(echo "$2"); }
has() { grep -Eq -- "$1" <<<"$2" || { echo "no $1 in: $2" && false; }; }
