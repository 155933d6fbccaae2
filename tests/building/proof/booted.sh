#!/bin/bash
# Run by scripts/proofs/installer.sh as a service of its emulated PC, and nowhere else.
set -uo pipefail
grep -q systemd.wants=proof.service /proc/cmdline || { echo "Run scripts/proofs/installer.sh instead." >&2 && exit 2; }

cd /home/owner/culprit || exit
source tests/building/proof/check.sh

show() { systemctl show --value -p "$1" culprit.service; }

soon() {
    local end=$((SECONDS + 150))
    until "$@"; do
        ((SECONDS < end)) || return 1
        sleep 1
    done
}

holds() { [[ -n $(find "/proc/$(show MainPID)/fd" -lname "$1" 2>/dev/null) ]]; }
# The kernel names the program that made each picture which is on a screen.
draws() { grep -qs 'allocated by = \(culprit\|python\)' /sys/kernel/debug/dri/0/state; }
has_the_panel() {
    local name
    name=$(grep -ls 'Stand-in panel' /sys/class/input/event*/device/name) &&
        holds "/dev/input/$(cut -d/ -f5 <<<"$name")"
}
runs_anew() { [[ $(show MainPID) != @(0|"$1") ]]; }
keyboard_is_off() { [[ $(LC_ALL=C kbd_mode -C /dev/tty1) == *@(Disabled|unknown)* ]]; }

check "the service reports that it is ready" soon systemctl --quiet is-active culprit.service
check "it draws through KMSDRM from its sandbox" soon draws
check "it has the keyboard" soon holds '/dev/input/event*'
check "it has the sound card" soon holds '/dev/snd/pcm*'
check "no key reaches the console" soon keyboard_is_off
check "no key reaches the kernel" same 0 "$(cat /proc/sys/kernel/sysrq)"
check "the console has no login prompt" fails systemctl --quiet is-active getty@tty1.service
check "it has no capabilities" has 'CapEff:\s+0+$' "$(cat "/proc/$(show MainPID)/status")"

table=$(show MainPID)
report=$(culprit doctor)
echo "$report"
check "the doctor sees the screen" has '^ok +display' "$report"
check "and the running table" has 'table is running' "$report"
sleep 45
check "a healthy table outlives the watchdog's time-out" same "$table" "$(show MainPID)"

modprobe uinput
python3 tests/building/proof/touch_screen.py &
panel=$!
check "it takes a touch screen that is plugged in later" soon has_the_panel
check "which the doctor names" has '^ok +touch +Stand-in panel' "$(culprit doctor)"
check "and outlives its taps" same "$table" "$(show MainPID)"

systemctl kill --signal=STOP culprit.service
check "a frozen table is restarted" soon runs_anew "$table"
check "by the watchdog" has 'Watchdog timeout' "$(journalctl -b -u culprit.service)"
for _ in 1 2 3 4 5 6; do
    table=$(show MainPID)
    systemctl kill --signal=KILL culprit.service
    soon runs_anew "$table"
done
check "it draws again after six kills in a row" soon draws

table=$(show MainPID)
check "a setting can be changed while it runs" culprit settings set sound.volume 50
check "with no restart" same "$table" "$(show MainPID)"

check "an upgrade while it runs" env PIP_NO_INDEX=1 PIP_FIND_LINKS=/root/wheels PIP_COMPILE=0 \
    systemd/install.sh
check "starts it anew" soon runs_anew "$table"
check "from the new program" has "$(readlink /opt/culprit/current)" \
    "$(soon draws && tr '\0' ' ' <"/proc/$(show MainPID)/cmdline")"
systemctl stop culprit.service
check "it stops cleanly" same success "$(show Result)"
check "and gives the keyboard back" fails keyboard_is_off
journalctl -b -t culprit -o short-monotonic | tail -n 60

# The same unit, sandbox and all, with another command in place of the table.
as_the_table() {
    mkdir -p /run/systemd/system/culprit.service.d
    printf '[Service]\nType=oneshot\nRestart=no\nWatchdogSec=0\nExecStart=\nExecStart=%s\n' "$1" \
        >/run/systemd/system/culprit.service.d/proof.conf
    systemctl daemon-reload
    systemctl start culprit.service 2>/dev/null
}
cp tests/building/proof/await_tap.py /opt
check "a tap reaches the sandbox, at its place" as_the_table "/opt/culprit/current/bin/python /opt/await_tap.py"
kill "$panel"
check "the table may not see the home folders" fails as_the_table "test -e /home/owner"
check "it may not restart the system" fails as_the_table "systemctl --no-ask-password reboot"
trap 'echo "ok: the table may shut the system down"; exit' TERM
as_the_table '/opt/culprit/current/bin/python -c "from culprit.process.power import power_off; print(power_off())"'
sleep 60 &
wait $!
echo "FAIL: the table may shut the system down"
journalctl -b -u culprit.service | tail -n 5
systemctl poweroff
