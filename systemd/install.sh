#!/bin/bash
# Turns Raspberry Pi OS Lite into a Culprit table, or back.
set -euo pipefail
umask 022
PATH=$PATH:/usr/sbin:/sbin

usage() {
    cat <<'END'
Usage: sudo systemd/install.sh [OPTION]...

Installs Culprit from this folder, or upgrades it. Cards, decks, scores and settings are kept.
A new table then shows its first start, which finds the reader and the buzzers.

To name the parts yourself, on the first install only (later: culprit settings set):
  --reader SPEC    rc522, mfrc522, serial:PORT:PROTOCOL, keyboard or none;
                   PROTOCOL is text, pn532, rdm6300 or id12
  --no-buzzers
  --no-lamps

At any time:
  --restart        restart the Pi when all is done
  --sound CARD     play through this sound card; culprit doctor lists their names
  --update-key PUB take update files that are signed for this public key
  --with-mfrc522   add the mfrc522 package, which is under the GPL; implied by --reader mfrc522
  --dry-run        print the steps and change nothing
  --uninstall      undo the install, but keep the data and its user
  --purge          undo the install, and delete the data and its user too
END
}

HERE=$(dirname "$(realpath "$0")")
readonly HERE PROGRAM=/opt/culprit DATA=/var/lib/culprit BOOT=/boot/firmware
readonly STATE=/var/lib/culprit-system STICKS=/media/culprit KEY=/etc/culprit/update-key.pub
readonly READERS='^(none|rc522|mfrc522|keyboard|serial:.+:(text|pn532|rdm6300|id12)(:[0-9]+)?)$'
readonly SPI_BEGIN="# Culprit: begin" SPI_END="# Culprit: end"
# The screen never goes blank. A Pi's kernel ignores the units' MemoryMax unless it is told not to.
readonly KERNEL_OPTIONS=(consoleblank=0 cgroup_enable=memory)
readonly CLOUD_INIT_OFF=/etc/cloud/cloud-init.disabled

# SDL loads the graphics and sound libraries by name; alsa-utils brings the latter on any release.
readonly PACKAGES=(python3-venv libdrm2 libgbm1 libegl1 libegl-mesa0 libgles2 libgl1-mesa-dri
    libudev1 alsa-utils kbd console-setup polkitd mosquitto openssl openssh-client iw dnsmasq-base
    fontconfig fonts-droid-fallback)
# Not from pip, which would have to compile it.
readonly SPI_PACKAGE=python3-spidev
readonly DEVICE_GROUPS=(video render input audio gpio spi dialout)
readonly HELPERS=(culprit-web.service culprit-bridge.service)
readonly ROOT_UNITS=(culprit-system.socket culprit-changeover.service culprit-cloud-init.service)
# The login prompt on the table's console, under both its names. Release 2 masked them.
readonly LOGINS=(getty@tty1.service autovt@tty1.service)
# A file beside this one, its mode, and where it goes.
readonly FILES=(
    "culprit.service 644 /etc/systemd/system/culprit.service"
    "culprit-web.service 644 /etc/systemd/system/culprit-web.service"
    "culprit-bridge.service 644 /etc/systemd/system/culprit-bridge.service"
    "culprit-system.socket 644 /etc/systemd/system/culprit-system.socket"
    "culprit-system.service 644 /etc/systemd/system/culprit-system.service"
    "culprit-changeover.service 644 /etc/systemd/system/culprit-changeover.service"
    "culprit-cloud-init.service 644 /etc/systemd/system/culprit-cloud-init.service"
    "culprit-no-login.conf 644 /etc/systemd/system/getty@tty1.service.d/culprit-no-login.conf"
    "culprit.sh 755 /usr/local/bin/culprit"
    "50-culprit.rules 644 /etc/polkit-1/rules.d/50-culprit.rules"
    "culprit-watchdog.conf 644 /etc/systemd/system.conf.d/culprit-watchdog.conf"
    "culprit-sysrq.conf 644 /etc/sysctl.d/99-zz-culprit-sysrq.conf"
)

action=install dry='' mfrc522='' sound='' key='' parts_given='' restart=''
reader=none buzzers=true lamps=true
work='' unfinished=''

say() { printf '%s\n' "$*"; }
warn() { printf 'install.sh: %s\n' "$*" >&2; }
refuse() {
    warn "$*"
    exit 2
}

# Every change goes through here, so that a dry run makes none.
step() {
    say "${dry:+Would: }$1"
    [[ -n $dry ]] || "${@:2}"
}

read_options() {
    while (($#)); do
        case $1 in
        --reader=* | --sound=* | --update-key=*)
            set -- "${1%%=*}" "${1#*=}" "${@:2}"
            continue
            ;;
        --reader)
            [[ ${2-} == [^-]* ]] || refuse "--reader needs a value, such as rc522 or none."
            [[ ${2,,} =~ $READERS ]] || refuse "--reader $2 is not a reader; see --help."
            reader=$2 parts_given=yes
            shift
            ;;
        --sound)
            [[ ${2-} =~ ^[[:alnum:]_-]{1,15}$ && $2 != -* ]] ||
                refuse "--sound needs a card's name as culprit doctor lists it, such as vc4hdmi0."
            sound=$2
            shift
            ;;
        --update-key)
            [[ -f ${2-} && $(head -c 20 "$2" | tr -d '\0') == @(ssh-|ecdsa-|sk-)* ]] ||
                refuse "--update-key needs the public half of a key from ssh-keygen, such as maker.pub."
            key=$2
            shift
            ;;
        --no-buzzers) buzzers=false parts_given=yes ;;
        --no-lamps) lamps=false parts_given=yes ;;
        --with-mfrc522) mfrc522=yes ;;
        --restart) restart=yes ;;
        --dry-run) dry=yes ;;
        --uninstall) [[ $action == purge ]] || action=uninstall ;;
        --purge) action=purge ;;
        -h | --help)
            usage
            exit
            ;;
        *) refuse "$1 is not an option; see --help." ;;
        esac
        shift
    done
    [[ ${reader,,} != mfrc522 ]] || mfrc522=yes
    # An upgrade keeps the package once it has been asked for.
    if compgen -G "$PROGRAM/current/lib/*/site-packages/mfrc522" >/dev/null; then mfrc522=yes; fi
}

booted() { [[ -d /run/systemd/system ]]; }

check_system() {
    [[ -f $HERE/../pyproject.toml ]] || refuse "run this from a whole copy of Culprit's folder."
    [[ $(getconf LONG_BIT) == 64 ]] || refuse "Culprit needs the 64-bit Raspberry Pi OS Lite."
    grep -Eqs '^VERSION_CODENAME=(bookworm|trixie)$' /etc/os-release ||
        warn "this is neither Bookworm nor Trixie, the releases that the installer knows."
    [[ ! -L /etc/systemd/system/display-manager.service ]] ||
        warn "a desktop would take the screen. Turn it off: systemctl set-default multi-user.target"
    if [[ -d $BOOT && -z $dry && ! -w $BOOT ]]; then
        refuse "$BOOT is read-only. Make it writable in raspi-config, under Overlay File System."
    fi
}

install_packages() {
    local wanted=("${PACKAGES[@]}") had_mosquitto=''
    if command -v mosquitto >/dev/null; then had_mosquitto=yes; fi
    apt-get update -qq
    if [[ $(LC_ALL=C apt-cache policy $SPI_PACKAGE) == *"Candidate: "[0-9]* ]]; then
        wanted+=("$SPI_PACKAGE")
    else
        warn "apt has no $SPI_PACKAGE, so an RC522 reader will not work. Is this a Pi?"
    fi
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=120 "${wanted[@]}"
    # Debian starts a broker at once. A table that hosts runs its own, and any other needs none.
    if [[ -z $had_mosquitto ]]; then
        if booted; then systemctl stop mosquitto.service; fi
        systemctl --quiet disable mosquitto.service
    fi
}

# The new program is built beside the old, which runs on if anything here fails.
build_program() {
    mkdir -p "$PROGRAM" "$work/source"
    unfinished=$(mktemp -d "$PROGRAM/build-XXXXXX")
    chmod 755 "$unfinished"
    # From a copy, because pip would leave files of root's in the owner's folder.
    (cd "$HERE/.." && xargs -a systemd/program-files cp -r --parents -t "$work/source")
    /usr/bin/python3 -m venv --system-site-packages "$unfinished"
    local pip=("$unfinished/bin/pip" install --quiet --no-cache-dir --disable-pip-version-check)
    "${pip[@]}" --prefer-binary "$work/source"
    # Its dependency RPi.GPIO does not work on a Pi 5, and the table needs none of it.
    [[ -z $mfrc522 ]] || "${pip[@]}" --no-deps mfrc522==0.0.7
    # An update that fails puts these back.
    install -D -m 644 -t "$unfinished/systemd" "$HERE"/*.service
    "$unfinished/bin/culprit" --version
}

draft_settings() {
    local set=(env CULPRIT_HOME="$work/settings" "$unfinished/bin/culprit" settings set)
    "${set[@]}" hardware.reader "$reader" >/dev/null
    "${set[@]}" hardware.buzzers "$buzzers" >/dev/null
    "${set[@]}" hardware.lamps "$lamps" >/dev/null
}

make_user() {
    local group
    id culprit &>/dev/null ||
        useradd --system --user-group --home-dir "$DATA" --shell /usr/sbin/nologin culprit
    for group in "${DEVICE_GROUPS[@]}"; do
        if getent group "$group" >/dev/null; then usermod --append --groups "$group" culprit; fi
    done
    install -d -m 750 -o culprit -g culprit "$DATA"
    # A file copied in by root would be closed to the table.
    find "$DATA" ! -user culprit -exec chown --no-dereference culprit: {} +
    if [[ -f $work/settings/settings.toml ]]; then
        # In this order, since a table with settings no longer counts as new.
        install -m 640 -o culprit -g culprit /dev/null "$DATA/first-start"
        install -m 640 -o culprit -g culprit "$work/settings/settings.toml" "$DATA"
    fi
}

# Half a boot file would stop the Pi from starting, so each is replaced whole.
replace() {
    local file=$1
    "${@:2}" <"$file" >"$file.new"
    sync "$file.new"
    mv "$file.new" "$file"
}

with_spi() {
    # sed ends a last line that has no line break. [all] ends any section for one model.
    sed -e "\$a\\"
    printf '%s\n' "$SPI_BEGIN" "[all]" "dtparam=spi=on" "$SPI_END"
}

set_boot_files() {
    grep -q "^$SPI_BEGIN" "$BOOT/config.txt" || replace "$BOOT/config.txt" with_spi
    local option
    for option in "${KERNEL_OPTIONS[@]}"; do
        # The kernel reads one line, and takes the last of two values.
        [[ $(grep -o "${option%=*}=[[:alnum:]]*" "$BOOT/cmdline.txt" | tail -n 1) != "$option" ]] || continue
        touch "$PROGRAM/added-${option%=*}"
        replace "$BOOT/cmdline.txt" sed -E "1s/\r?\$/ $option&/"
    done
}

restore_boot_files() {
    # Only with both marks, or sed would delete to the end of the file.
    if grep -q "^$SPI_END" "$BOOT/config.txt"; then
        replace "$BOOT/config.txt" sed "/^$SPI_BEGIN/,/^$SPI_END/d"
    fi
    local option
    for option in "${KERNEL_OPTIONS[@]}"; do
        [[ ! -e $PROGRAM/added-${option%=*} ]] || replace "$BOOT/cmdline.txt" sed -E "1s/(.*) $option/\1/"
    done
}

choose_sound() {
    # Where earlier releases kept the choice. The table would carry that one over.
    rm -f /etc/default/culprit
    /usr/local/bin/culprit settings set sound.output "$sound" >/dev/null
}

# This also calls off an update from a file.
stop_root_services() {
    if booted && [[ -e /etc/systemd/system/culprit-system.service ]]; then
        systemctl --quiet stop culprit-changeover.service culprit-system.service
    fi
    rm -f "$STATE/underway.json"
}

switch_over() {
    local entry name mode place was_on='' new=$unfinished
    sync
    stop_root_services
    if booted && [[ $(systemctl is-active culprit.service) == @(active|activating) ]]; then
        was_on=yes
        systemctl stop culprit.service
    fi
    unfinished=''
    for name in good current; do
        ln -sfn "$new" "$PROGRAM/next"
        mv -T "$PROGRAM/next" "$PROGRAM/$name"
    done
    mkdir -p "$STICKS"
    for entry in "${FILES[@]}"; do
        read -r name mode place <<<"$entry"
        install -D -m "$mode" "$HERE/$name" "$place"
    done
    # The prompt is not stopped: the owner may be running this very script on that console.
    systemctl --quiet unmask "${LOGINS[@]}"
    systemctl --quiet enable culprit.service "${HELPERS[@]}" "${ROOT_UNITS[@]}"
    if booted; then
        systemctl daemon-reload
        systemctl start culprit-system.socket
    fi
    [[ -z $sound ]] || choose_sound || warn "the sound card was not set. Choose it in the owner's menu."
    sync
    [[ -z $was_on ]] || systemctl restart --no-block culprit.service "${HELPERS[@]}"
    find "$PROGRAM" -maxdepth 1 -name 'build-*' ! -path "$new" -exec rm -rf {} +
    if [[ -n $restart ]]; then
        say "Done. The Pi boots into the table."
    elif [[ -n $was_on ]]; then
        say "Done. The table is starting again."
    else
        say "Done. Restart the Pi, and it boots into the table: sudo reboot"
    fi
}

install_table() {
    check_system
    step "Install with apt: ${PACKAGES[*]} $SPI_PACKAGE" install_packages
    step "Build the program in $PROGRAM${mfrc522:+, with the mfrc522 package}" build_program
    # Without root the data folder is closed, and a dry run can only go by its being there.
    if [[ -e $DATA/settings.toml || (-d $DATA && ! -x $DATA) ]]; then
        say "Keeping the settings and data in $DATA"
        [[ -z $parts_given ]] || warn "the parts stay as they are. To change one: culprit settings set"
    else
        step "Prepare the first start, with reader $reader, buzzers $buzzers, lamps $lamps" draft_settings
    fi
    step "Make the user culprit, with $DATA and the groups ${DEVICE_GROUPS[*]}" make_user
    if [[ -f $BOOT/config.txt && -f $BOOT/cmdline.txt ]]; then
        step "Turn SPI and memory limits on, and console blanking off, in $BOOT" set_boot_files
    else
        warn "there is no $BOOT/config.txt, so SPI, memory limits and console blanking are left alone."
    fi
    [[ -z $sound ]] || say "${dry:+Would: }Play sound through $sound, by the setting sound.output"
    [[ -z $key ]] || step "Take updates that are signed for $key" install -D -m 644 "$key" "$KEY"
    step "Give the first console to culprit.service, and install: ${FILES[*]##* }" switch_over
}

remove_service() {
    local unit
    stop_root_services
    for unit in "${HELPERS[@]}" "${ROOT_UNITS[@]}"; do
        [[ -e /etc/systemd/system/$unit ]] || continue
        if booted; then systemctl stop "$unit"; fi
        systemctl --quiet disable "$unit"
    done
    if [[ -e /etc/systemd/system/culprit.service ]]; then
        if booted; then systemctl stop culprit.service; fi
        systemctl --quiet disable culprit.service
        systemctl --quiet unmask "${LOGINS[@]}"
        # Unmasking also drops the link that starts the prompt.
        systemctl --quiet enable getty@tty1.service
    fi
    rm -f "${FILES[@]##* }"
    if grep -qs Culprit $CLOUD_INIT_OFF; then rm $CLOUD_INIT_OFF; fi
    # Never rm -r: a stick may still be mounted there.
    umount --lazy "$STICKS"/* 2>/dev/null || true
    rmdir "$STICKS"/* "$STICKS" 2>/dev/null || true
    if booted; then
        systemctl daemon-reload
        systemctl start --no-block getty@tty1.service
    fi
}

remove_data() {
    rm -rf "$DATA" "$STATE" "${KEY%/*}" /etc/default/culprit
    if id culprit &>/dev/null; then userdel culprit; fi
}

uninstall_table() {
    step "Bring back the login prompt, and remove: ${FILES[*]##* }" remove_service
    if [[ -f $BOOT/config.txt && -f $BOOT/cmdline.txt ]]; then
        step "Take Culprit's lines out of the files in $BOOT" restore_boot_files
    fi
    step "Remove the program from $PROGRAM" rm -rf "$PROGRAM" /var/cache/culprit
    if [[ $action == purge ]]; then
        step "Delete $DATA and the user culprit" remove_data
    else
        say "Keeping the settings and data in $DATA"
    fi
}

clean_up() {
    local status=$?
    rm -rf "$work" ${unfinished:+"$unfinished"}
    ((status == 0)) || warn "stopped early. No data was touched; mend the cause and run it again."
}

read_options "$@"
# Neither to run the table with a login's rights, nor to delete that login in a purge.
if account=$(getent passwd culprit) && [[ $account != *":$DATA:"* ]]; then
    refuse "the user name culprit is taken, and the table needs it. Write the card again with another name."
fi
if [[ -z $dry ]]; then
    ((EUID == 0)) || refuse "this needs root: sudo $0"
    ! grep -Eqs '^overlayroot / ' /proc/mounts ||
        refuse "the overlay file system would forget all this. Turn it off in raspi-config first."
    exec 9>/run/culprit-install.lock
    flock --nonblock 9 || refuse "another install is under way."
    work=$(mktemp -d)
    trap clean_up EXIT
fi
if [[ $action == install ]]; then install_table; else uninstall_table; fi
# Not at once, so that an SSH session ends in good order.
[[ -z $restart ]] || step "Restart the Pi" systemd-run --quiet --on-active=3 --timer-property=AccuracySec=1 systemctl reboot
