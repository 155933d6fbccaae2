#!/bin/bash
# Turns a Raspberry Pi OS Lite image into one that boots into the table, by running the installer in it.
set -euo pipefail
PATH=$PATH:/usr/sbin:/sbin

usage() {
    cat <<'END'
Usage: sudo scripts/image/make_image.sh LITE OUT KEY.pub     (`make image` runs this)

LITE is Raspberry Pi OS Lite (64-bit) and OUT the table's image, each an .img or an .img.xz.
Imager's manifest and the licences are written beside OUT.
The tables will take updates that are signed with KEY.
Needs the network, fdisk, e2fsprogs, mtools and xz-utils, and on a PC also qemu-user-static.
END
}

refuse() {
    echo "make_image.sh: $*" >&2
    exit 2
}

[[ ${1-} != @(-h|--help) ]] || { usage && exit; }
(($# == 3)) || { usage >&2 && exit 2; }
lite=$1 out=$2 key=$3
repository=$(realpath "$(dirname "$(realpath "$0")")/../..")
readonly MORE_ROOM=1200M

[[ -f $lite && $lite == *.img?(.xz) ]] || refuse "$lite is not an .img or .img.xz file."
[[ $out == *.img?(.xz) && -d $(dirname "$out") ]] || refuse "$out must be an .img or .img.xz in a folder that exists."
[[ ! -e $out ]] || refuse "$out is already there."
"$repository/systemd/install.sh" --dry-run --update-key "$key" &>/dev/null ||
    refuse "$key is not the public half of a key. \`make image\` makes one."
for tool in sfdisk resize2fs mcopy xz python3; do
    command -v $tool >/dev/null || refuse "$tool is not installed; see --help."
done
((EUID == 0)) || refuse "this needs root."
# With mounts of its own, so that none outlasts it.
[[ ${UNSHARED-} == "$$" ]] || UNSHARED=$$ exec unshare --mount "$0" "$@"

work=$(mktemp -d "$(realpath "$out").XXXXXX")
image=$work/image root=$work/root
trap 'umount --quiet --recursive "$root" || true; rm -rf --one-file-system "$work"' EXIT

# A partition's first byte.
start() { echo $(($(partx --noheadings --output=START --nr="$1" "$image") * 512)); }

inside() {
    # An emulator's default processor signs every pointer, which is very slow.
    unshare --pid --fork --kill-child --mount-proc="$root/proc" \
        env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 QEMU_CPU=cortex-a72 \
        PIP_CERT=/run/certificates chroot "$root" "$@"
}

open_image() {
    if [[ $lite == *.xz ]]; then xz -dc "$lite" >"$image"; else cp --sparse=always "$lite" "$image"; fi
    [[ $(partx --noheadings --output=TYPE "$image" 2>/dev/null | xargs) == "0xc 0x83" ]] ||
        refuse "$lite does not have the two partitions of Raspberry Pi OS."
    truncate --size=+$MORE_ROOM "$image"
    sfdisk --quiet -N 2 "$image" <<<', +'
    local loop
    loop=$(losetup --find --show --offset="$(start 2)" "$image")
    mkdir "$root"
    { e2fsck -fp "$loop" && resize2fs "$loop" && mount "$loop" "$root"; } >/dev/null || true
    losetup --detach "$loop" # which waits until it is unmounted
    mountpoint -q "$root" || refuse "the second partition of $lite is damaged."

    # Through mtools, since not every kernel that can build an image has FAT.
    mkdir "$work/boot"
    mcopy -sm -i "$image@@$(start 1)" '::*' "$work/boot"
    cp -a "$work/boot" "$work/boot.before"
    mount --bind "$work/boot" "$root/boot/firmware"
    mount --bind /dev "$root/dev"
    mount -t tmpfs tmpfs "$root/run"
    mount -t tmpfs tmpfs "$root/tmp"
    inside true || refuse "this computer cannot run the image's programs. Install qemu-user-static."
}

install_table() {
    # For now it reaches the network as this computer does, and trusts what it trusts.
    cp /etc/ssl/certs/ca-certificates.crt "$root/run/certificates"
    mv "$root/etc/resolv.conf" "$work"
    cp /etc/resolv.conf "$root/etc"
    mkdir "$root/tmp/culprit"
    (cd "$repository" && xargs -a systemd/program-files cp -r --parents -t "$root/tmp/culprit" systemd)
    cp "$key" "$root/tmp/key.pub"
    # An upgrade of udev would rebuild the initramfs for the disk that it runs from, and fail here.
    # The one that is there still starts the Pi.
    local initramfs=$root/etc/initramfs-tools/update-initramfs.conf
    cp -a "$initramfs" "$work"
    echo update_initramfs=no >>"$initramfs"
    inside /tmp/culprit/systemd/install.sh --update-key /tmp/key.pub
    inside apt-get clean
    mv "$work/update-initramfs.conf" "$initramfs"
    mv "$work/resolv.conf" "$root/etc"
}

# On the boot partition, which any computer can read.
add_licences() {
    local program
    program=$(readlink "$root/opt/culprit/current")
    python3 "$repository/scripts/image/licences.py" "$root$program"/lib/*/site-packages \
        >"$work/boot/culprit-licences.txt"
}

close_doors() {
    sed -Ei 's/^([^:]*):(\$[^:]*)?:/\1:!:/' "$root/etc/shadow"
    rm -f "$root"/etc/{shadow-,ssh/ssh_host_*} "$root"/etc/systemd/system/{sshd.service,*.wants/ssh.{service,socket}}
    # At what it takes for a first boot, systemd turns on every unit that no preset names.
    mkdir -p "$root"/etc/systemd/system{-preset,/userconfig.service.d}
    printf 'disable %s\n' ssh.service ssh.socket 'sshd*' mosquitto.service dnsmasq.service 'rpcbind*' 'nfs*' \
        >"$root/etc/systemd/system-preset/00-culprit.preset"
    # Raspberry Pi OS would take the screen to ask for a user's name, unless a file gives it one.
    printf '[Unit]\nConditionPathExistsGlob=/boot/firmware/userconf*\n' \
        >"$root/etc/systemd/system/userconfig.service.d/culprit.conf"

    # Either makes an id at boot. Only this word means a first boot, which Trixie needs to grow its
    # partition and Bookworm is not made for.
    if [[ $had_id == uninitialized ]]; then echo uninitialized; fi >"$root/etc/machine-id"
    rm -f "$root"/var/lib/{dbus/machine-id,systemd/random-seed,NetworkManager/secret_key}
    rm -rf "$root"/var/lib/apt/lists/*
    find "$root/var/log" -type f -exec truncate --size=0 {} +
    echo culprit >"$root/etc/hostname"
    sed -i 's/^127\.0\.1\.1\s.*/127.0.1.1\tculprit/' "$root/etc/hosts"
}

close_image() {
    local file
    while read -r file; do
        cmp -s "$work/boot/$file" "$work/boot.before/$file" ||
            mcopy -o -i "$image@@$(start 1)" "$work/boot/$file" "::$file"
    done < <(find "$work/boot" -type f -printf '%P\n')
    fstrim "$root" || true # only so that it packs smaller
    umount --recursive "$root"
    if [[ $out == *.xz ]]; then xz -3 -T0 -c "$image" >"$work/out"; else ln "$image" "$work/out"; fi
    mv "$work/out" "$out"
}

open_image
had_id=$(cat "$root/etc/machine-id" 2>/dev/null || echo uninitialized)
install_table
add_licences
close_doors
close_image
customised_by=systemd
[[ ! -e $work/boot/user-data ]] || customised_by=cloudinit-rpi
manifest=${out%.img*}.rpi-imager-manifest licences=${out%.img*}-licences.txt
cp "$work/boot/culprit-licences.txt" "$licences"
python3 "$repository/scripts/image/manifest.py" "$image" "$out" $customised_by >"$manifest"
chown "${SUDO_UID:-0}:${SUDO_GID:-0}" "$out" "$manifest" "$licences"
echo "Made $out, $manifest and $licences"
