#!/bin/bash
# Runs the installer for real in a throwaway Debian root, and boots the result if asked to.
set -euo pipefail

usage() {
    cat <<'END'
Usage: sudo scripts/proofs/installer.sh RELEASE FOLDER [STAGE]...

RELEASE is bookworm or trixie. FOLDER keeps a pristine root of it for the next run.
Needs debootstrap and the network; MIRROR names a Debian mirror other than debootstrap's own.

Stages, by default install and undo:
  install  in a fresh copy of the root: a dry run, an install, another, a failed upgrade, an upgrade
  boot     start that copy on an emulated PC; needs qemu-system-x86 and an x86-64 computer
  undo     uninstall from that copy, then purge
END
    exit 2
}

[[ $# -ge 2 && $1 == @(bookworm|trixie) && $EUID == 0 ]] || usage
release=$1
mkdir -p "$2"
folder=$(realpath "$2")
shift 2
(($#)) || set -- install undo
for stage; do [[ $stage == @(install|boot|undo) ]] || usage; done

repository=$(realpath "$(dirname "$(realpath "$0")")/../..")
pristine=$folder/$release root=$folder/$release.used
readonly CLONE=/home/owner/culprit

# In namespaces of its own, so that no mount and no process outlasts the command.
inside() {
    unshare --pid --fork --kill-child --mount-proc="$root/proc" chroot "$root" \
        env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin LANG=C.UTF-8 "$@"
}

fresh_root() {
    if [[ ! -d $pristine ]]; then
        rm -rf --one-file-system "$pristine.partial"
        debootstrap --variant=minbase --include=systemd,systemd-sysv,udev,dbus,sudo,ca-certificates \
            "$release" "$pristine.partial" ${MIRROR:+"$MIRROR"}
        mv "$pristine.partial" "$pristine"
    fi
    rm -rf --one-file-system "$root"
    cp -a "$pristine" "$root"
    # The root reaches the network as this computer does, and trusts what it trusts.
    cp --remove-destination /etc/hosts /etc/resolv.conf "$root/etc"
    cp /etc/ssl/certs/ca-certificates.crt "$root/etc/ssl/host.crt"
    printf '[global]\ncert = /etc/ssl/host.crt\n' >"$root/etc/pip.conf"
}

copy_repository() {
    mkdir -p "$root$CLONE"
    git -C "$repository" ls-files -z --cached --others --exclude-standard |
        tar -C "$repository" --null --files-from=- --ignore-failed-read -c | tar -C "$root$CLONE" -x
}

# Speaks to the emulator's monitor, once the table has been up for a while.
photograph() {
    while [[ -e $image ]] && ! grep -qs 'healthy table' "$log"; do sleep 0.5; done
    echo "screendump \"$picture\""
}

boot() {
    local image=$folder/$release.img log=$folder/$release.log picture=$folder/$release.ppm
    inside bash "$CLONE/tests/building/proof/in_root.sh" prepare_boot
    rm -f "$image" "$log" "$picture"
    mkfs.ext4 -q -d "$root" "$image" 4G
    # No network card. The machine ends by asking for a shutdown as the table would.
    timeout 1800 qemu-system-x86_64 -accel tcg -m 2048 -nic none -display none -no-reboot \
        -vga none -device virtio-vga,xres=800,yres=480 -serial "file:$log" \
        -audiodev none,id=speaker -device intel-hda -device hda-output,audiodev=speaker \
        -drive "file=$image,format=raw,if=virtio,cache=unsafe" \
        -kernel "$root/vmlinuz" -initrd "$root/initrd.img" \
        -append "root=/dev/vda rw quiet systemd.wants=proof.service" \
        -monitor stdio < <(photograph) >/dev/null || echo "FAIL: no shutdown" >>"$log"
    rm "$image"
    # A black screen or a console has a handful of colours.
    if (($(od -An -v -tx1 -w3 "$picture" | sort -u | wc -l) > 100)); then
        echo "ok: the screen shows a picture, kept in $picture"
    else
        echo "FAIL: the screen shows a picture"
    fi >>"$log"
    cat "$log"
    grep -q '^ok: the table may shut the system down' "$log"
    if grep -q '^FAIL' "$log"; then exit 1; fi
}

for stage; do
    [[ $stage != install ]] || fresh_root
    copy_repository
    if [[ $stage == boot ]]; then
        boot
    else
        inside bash "$CLONE/tests/building/proof/in_root.sh" "prove_$stage"
    fi
done
echo "Proved on $release: $*"
