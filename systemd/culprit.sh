#!/bin/bash
# Installed as /usr/local/bin/culprit: runs a command as the table's user, on the table's data.
set -euo pipefail

readonly DATA=/var/lib/culprit

((EUID == 0)) || exec sudo -- "$0" "$@"

# A running table holds the devices. Commands that change something go through its socket.
needs_the_table_stopped() {
    [[ " $* " != *" --help "* && " $* " != *" -h "* ]] || return 1
    case "${1-} ${2-}" in
    "scan "*) ;;
    "doctor "*) [[ " $* " == *" --live "* ]] ;;
    *) return 1 ;;
    esac
}

table_is_on() {
    [[ -d /run/systemd/system ]] &&
        [[ $(systemctl is-active culprit.service) == @(active|activating) ]]
}

# What the command wrote outside the table's data belongs to whoever asked for it.
hand_over() {
    local path
    for path in "$PWD" "${@#--*=}"; do
        path=$(realpath --quiet --canonicalize-existing -- "$path") || continue
        find "$path" -maxdepth 1 -user culprit \( -type d -o -type f -links 1 \) \
            ! -regex '/\(var/lib\|var/cache\|run\|proc\)/.*' \
            -exec chown -R --no-dereference "${SUDO_UID:-0}:${SUDO_GID:-0}" {} +
    done
}

finish() {
    [[ -z $stopped ]] || systemctl start --no-block culprit.service
    hand_over "${arguments[@]}"
}

arguments=("$@")
stopped=
trap finish EXIT

if needs_the_table_stopped "$@" && table_is_on; then
    stopped=yes
    echo "culprit: pausing the table until this is done; a game under way is kept." >&2
    systemctl stop culprit.service
fi

# A home folder is closed to other users, so a command that takes files may pass over file
# permissions, as the sudo that started it could. The doctor must see just what the table sees.
case "${1-}" in
doctor | scan | settings | run) reach=(env --chdir=/) ;;
*) reach=(--inh-caps=+dac_override --ambient-caps=+dac_override --securebits=+no_setuid_fixup) ;;
esac

setpriv --reuid=culprit --regid=culprit --init-groups "${reach[@]}" \
    env -u DISPLAY -u WAYLAND_DISPLAY SDL_AUDIODRIVER=alsa \
    SDL_RENDER_DRIVER=opengles2 HOME="$DATA" CULPRIT_HOME="$DATA" \
    /opt/culprit/current/bin/python -I -m culprit "$@"
