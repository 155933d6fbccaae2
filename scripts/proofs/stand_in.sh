#!/bin/bash
# Makes a Debian image that is as like Raspberry Pi OS Lite as Debian's packages allow.
# What it copies of that system was read in pi-gen, the scripts that build it.
set -euo pipefail

if [[ $# != 3 || $1 != @(bookworm|trixie) || $2 != @(arm64|amd64) || $EUID != 0 ]]; then
    echo "Usage: sudo scripts/proofs/stand_in.sh (bookworm|trixie) (arm64|amd64) OUT.img[.xz]" >&2
    exit 2
fi
release=$1 arch=$2 out=$3
like_a_pi=$(dirname "$(realpath "$0")")/like_a_pi
work=$(mktemp -d "$out.XXXXXX")
trap 'rm -rf --one-file-system "$work"' EXIT
root=$work/root boot=$work/boot image=$work/image

bootstrap() {
    # What Raspberry Pi OS Lite brings, of all that a table uses or must turn off.
    local packages=(systemd-sysv systemd-timesyncd udev dbus kmod sudo ca-certificates iproute2
        procps network-manager wpasupplicant dnsmasq-base iw rfkill wireless-regdb openssh-server
        tzdata console-setup avahi-daemon python3 python3-venv curl e2fsprogs dosfstools
        initramfs-tools zstd "linux-image-$arch")
    if [[ $release == bookworm ]]; then
        packages+=(nfs-common fake-hwclock)
    else
        packages+=(cloud-init netplan.io)
    fi
    # The emulator's default processor signs every pointer, which is very slow.
    [[ $arch != arm64 ]] || export QEMU_CPU=cortex-a72
    # A small initramfs, since an emulator unpacks it slowly.
    # shellcheck disable=SC2016
    mmdebstrap --variant=apt --arch="$arch" --include="${packages[*]}" \
        --setup-hook='mkdir -p "$1/etc/initramfs-tools/conf.d" "$1/usr/share/initramfs-tools/modules.d"
            echo MODULES=list >"$1/etc/initramfs-tools/conf.d/small"
            printf "%s\n" virtio_pci virtio_blk ext4 >"$1/usr/share/initramfs-tools/modules.d/disk"
            echo "PARTUUID=c0ffee00-02 / ext4 defaults,noatime 0 1" >"$1/etc/fstab"' \
        "$release" "$root"
}

dress_as_a_pi() {
    echo "PARTUUID=c0ffee00-01 /boot/firmware vfat defaults 0 2" >>"$root/etc/fstab"
    echo raspberrypi >"$root/etc/hostname"
    printf '127.0.0.1 localhost\n127.0.1.1 raspberrypi\n' >"$root/etc/hosts"
    chroot "$root" sh -ec 'groupadd --system gpio; groupadd --system spi; useradd --create-home pi'
    echo 'SUBSYSTEM=="gpio", GROUP="gpio", MODE="0660"' >"$root/etc/udev/rules.d/99-com.rules"
    printf '[main]\nWirelessEnabled=false\n' >"$root/var/lib/NetworkManager/NetworkManager.state"
    sed -i 's/^XKBLAYOUT=.*/XKBLAYOUT="gb"/' "$root/etc/default/keyboard"
    chroot "$root" setupcon --force --save-only

    # Its next initramfs is for the disk that it runs from, and in a chroot there is none.
    rm "$root/etc/initramfs-tools/conf.d/small"
    sed -i 's/^MODULES=.*/MODULES=dep/' "$root/etc/initramfs-tools/initramfs.conf"
    # An image is some weeks old. With a ~ after their version, apt has newer ones of these two.
    sed -Ei '/^Package: (udev|libudev1)$/,/^$/ s/^Version: .*|libudev1 \(= [^)]*/&~/' \
        "$root/var/lib/dpkg/status"

    install -D "$like_a_pi/userconf" "$root/usr/lib/userconf-pi/userconf"
    cp "$like_a_pi/userconfig.service" "$root/usr/lib/systemd/system"
    chroot "$root" systemctl --quiet disable ssh getty@tty1
    chroot "$root" systemctl --quiet enable userconfig

    mkdir "$boot" "$root/boot/firmware"
    cp "$root"/boot/vmlinuz-* "$boot/kernel8.img"
    cp "$root"/boot/initrd.img-* "$boot/initramfs8"
    printf '#dtparam=spi=on\ndtoverlay=vc4-kms-v3d\n\n[cm4]\notg_mode=1\n' >"$boot/config.txt"
    echo "console=tty1 root=PARTUUID=c0ffee00-02 rootfstype=ext4 fsck.repair=yes rootwait" >"$boot/cmdline.txt"
}

dress_as_bookworm() {
    chroot "$root" systemctl --quiet disable rpcbind
    : >"$root/etc/machine-id"
    # The worse case: only on a writable root can a first boot turn rpcbind on again.
    sed -i 's/$/ rw/' "$boot/cmdline.txt"
}

dress_as_trixie() {
    echo uninitialized >"$root/etc/machine-id"
    cp "$like_a_pi/like_a_pi.py" "$root/usr/lib/python3/dist-packages/cloudinit/distros"
    cp "$like_a_pi/cloud.cfg" "$root/etc/cloud/cloud.cfg.d/99_like_a_pi.cfg"
    install -D -m 600 <(echo 'network: {version: 2, renderer: NetworkManager}') \
        "$root/usr/lib/netplan/00-renderer.yaml"
    install -D -m 644 <(printf '[Unit]\nRequiresMountsFor=/boot/firmware\n') \
        "$root/usr/lib/systemd/system/cloud-init-local.service.d/boot.conf"
    echo '#cloud-config' >"$boot/user-data"
    printf 'dsmode: local\ninstance_id: stand-in\n' >"$boot/meta-data"
    : >"$boot/network-config"
}

pack() {
    local megabytes=$(($(du -sm "$root" | cut -f1) + 300))
    truncate --size=$((260 + megabytes))M "$image"
    sfdisk --quiet "$image" <<<$'label: dos\nlabel-id: 0xc0ffee00\n4MiB,256MiB,c\n260MiB,,83'
    mkfs.vfat -F 32 -s 1 -n bootfs --offset=8192 "$image" $((256 * 1024)) &>/dev/null
    mcopy -i "$image@@4M" "$boot"/* ::
    mkfs.ext4 -q -F -L rootfs -d "$root" -E offset=$((260 << 20)) "$image" "${megabytes}M"
    if [[ $out == *.xz ]]; then xz -0 -T0 -c "$image" >"$out"; else mv "$image" "$out"; fi
}

bootstrap
dress_as_a_pi
"dress_as_$release"
pack
echo "Made $out"
