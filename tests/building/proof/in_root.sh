#!/bin/bash
# Run by scripts/proofs/installer.sh inside its throwaway root, and nowhere else.
set -euo pipefail
[[ $$ == 1 ]] || { echo "Run scripts/proofs/installer.sh instead." >&2 && exit 2; }

cd /home/owner/culprit
source tests/building/proof/check.sh
readonly DATA=/var/lib/culprit

as_owner() { setpriv --reuid=owner --regid=owner --init-groups "$@"; }
installer() { as_owner sudo systemd/install.sh "$@"; }
culprit() { as_owner env --chdir=/home/owner /usr/local/bin/culprit "$@"; }
state() { systemctl is-enabled "$1" || true; }

prompts() { systemd-analyze condition "$(grep -hs ^Condition /etc/systemd/system/getty@tty1.service.d/* || echo ConditionPathExists=/)"; }

# The name, owner, mode and contents of everything under these paths.
snapshot() {
    find "$@" -printf '%p %u %g %m %l\n' -type f -exec sha256sum {} + | sort
}

dress_as_a_pi() {
    groupadd --system gpio
    groupadd --system spi
    useradd --no-create-home owner
    chown -R owner: /home/owner
    chmod 700 /home/owner
    echo "owner ALL=(ALL) NOPASSWD: ALL" >/etc/sudoers.d/owner
    mkdir /boot/firmware
    printf '#dtparam=spi=on\ndtoverlay=vc4-kms-v3d\n\n[cm4]\notg_mode=1\n' >/boot/firmware/config.txt
    printf 'console=tty1 root=PARTUUID=0-02 rootwait' >/boot/firmware/cmdline.txt
    cp -a /boot/firmware /root/firmware
}

first_install() {
    local before clone
    before=$(snapshot /boot /etc /opt /usr/local /var/lib) clone=$(snapshot .)
    check "a dry run needs no root" as_owner systemd/install.sh --dry-run
    check "a dry run as root" installer --dry-run --sound Headphones
    check "an install without root is refused" fails as_owner systemd/install.sh
    check "none of that changed anything" same "$before" "$(snapshot /boot /etc /opt /usr/local /var/lib)"

    installer --no-lamps --sound Intel
    check "the owner's folder is as it was" same "$clone" "$(snapshot .)"
    check "the user has the devices' groups, and no other" same \
        "audio culprit dialout gpio input render spi video" "$(id -Gn culprit | xargs -n1 | sort | xargs)"
    check "--sound is a setting" has 'output = "Intel"' "$(cat /var/lib/culprit/settings.toml)"
    check "the service starts at boot" same enabled "$(state culprit.service)"
    check "it will show the first start" test -e $DATA/first-start
    check "the console has no login prompt" fails prompts
    check "this release's systemd accepts the unit" same "" \
        "$(systemd-analyze verify --man=no culprit.service 2>&1)"
    check "SPI is on for every model" has '\[all\] dtparam=spi=on' "$(xargs </boot/firmware/config.txt)"
    check "blanking is off and memory limits are on, on the one line" same \
        "$(cat /root/firmware/cmdline.txt) consoleblank=0 cgroup_enable=memory" "$(cat /boot/firmware/cmdline.txt)"
    check "the buzzers are on" has '^buzzers = true' "$(cat $DATA/settings.toml)"
    check "the lamps are off, as asked" has '^lamps = false' "$(cat $DATA/settings.toml)"
    check "the reader is yet to be found" has '^reader = "none"' "$(cat $DATA/settings.toml)"
}

use_the_command() {
    check "the installed program has its cases" has '"culprits"' "$(culprit cases --dossier 1 --json)"
    check "a setting can be changed" culprit settings set sound.volume 35
    printf '1,I did it\n2,A carnivore did it\n' | as_owner tee /home/owner/ours.csv >/dev/null
    check "a deck is read from a closed home folder" culprit deck import ours.csv
    check "a backup is written there" culprit backup ours.zip
    check "and belongs to the owner" same owner "$(stat -c %U /home/owner/ours.zip)"
    check "the backup can be restored" culprit restore ours.zip
    check "the data still belongs to the table" same "" "$(find $DATA ! -user culprit)"
    check "the doctor misses the header" has '/dev/gpiochip' "$(culprit doctor)"
}

upgrade() {
    local before data program
    rm $DATA/first-start
    before=$(snapshot /boot /etc /usr/local) data=$(snapshot $DATA)
    installer
    check "a second install changes nothing" same "$before" "$(snapshot /boot /etc /usr/local)"

    program=$(readlink /opt/culprit/current)
    cp pyproject.toml /root
    echo "not TOML" >>pyproject.toml
    check "a broken upgrade fails" has 'stopped early' "$(installer 2>&1)"
    check "and leaves the old program alone" same "$program" "$(echo /opt/culprit/build-*)"
    check "which still runs" culprit --version

    sed -E 's/^version = .*/version = "99.0"/' /root/pyproject.toml >pyproject.toml
    installer --with-mfrc522 --reader none
    check "an upgrade brings the new version" has 'version 99.0$' "$(culprit --version)"
    check "and removes the old" fails test -e "$program"
    check "mfrc522 comes without RPi.GPIO" same mfrc522 \
        "$(find /opt/culprit/current/lib/*/site-packages -maxdepth 1 \( -name mfrc522 -o -name RPi \) -printf %f)"
    check "no install touched the data" same "$data" "$(snapshot $DATA)"
}

prove_install() {
    dress_as_a_pi
    first_install
    use_the_command
    upgrade
}

prove_undo() {
    local before data
    before=$(snapshot /boot/firmware /etc /usr/local $DATA) data=$(snapshot $DATA)
    installer --purge --dry-run
    check "a dry purge changes nothing" same "$before" "$(snapshot /boot/firmware /etc /usr/local $DATA)"
    installer --uninstall
    check "uninstalling keeps the data" same "$data" "$(snapshot $DATA)"
    check "the boot files are as they were" diff -r /root/firmware /boot/firmware
    check "the login prompt is back" same enabled "$(state getty@tty1.service)"
    check "and nothing holds it back" prompts
    check "uninstalling twice is no error" installer --uninstall
    installer --purge
    check "purging leaves no file" same "" "$(find /etc /opt /usr/local /var -iname '*culprit*')"
    check "and no user" fails getent passwd culprit
    check "and no group" fails getent group culprit
}

prepare_boot() {
    # A small first disk image, since an emulator unpacks it slowly.
    mkdir -p /etc/initramfs-tools/conf.d
    echo MODULES=list >/etc/initramfs-tools/conf.d/proof
    printf '%s\n' virtio_pci virtio_blk ext4 >/etc/initramfs-tools/modules
    [[ -e /vmlinuz ]] || DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
        --no-install-recommends -o Dpkg::Options::=--force-confold linux-image-amd64 >/dev/null
    # The emulated PC has no network, and upgrades from these.
    local download=(/opt/culprit/current/bin/pip download --quiet --dest /root/wheels)
    "${download[@]}" . setuptools
    "${download[@]}" --no-deps mfrc522==0.0.7
    cat >/etc/systemd/system/proof.service <<END
[Unit]
After=systemd-user-sessions.service
[Service]
ExecStart=bash $PWD/tests/building/proof/booted.sh
StandardOutput=file:/dev/ttyS0
END
}

"$1"
((failures == 0))
