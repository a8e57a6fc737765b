#!/usr/bin/env bash
# Builds a Debian Bookworm arm64 disk that stands in for a fresh Raspberry Pi OS, with its kernel and an SSH key.
# usage: image.sh FOLDER      Needs root, mmdebstrap and, unless this machine is arm64, qemu-user-static.
set -euo pipefail
work=$1
root=$work/root

system=(linux-image-arm64 tiny-initramfs systemd-sysv udev dbus kmod e2fsprogs iproute2 openssh-server)
# Fetched now, since the running machine reaches nothing outside itself.
for_the_installer=(python3-venv python3-numpy network-manager dnsmasq-base wpasupplicant iw wireless-regdb polkitd
  alsa-utils espeak-ng)
for_the_phone_and_the_pub=(hostapd busybox curl)

rm -rf --one-file-system "$root"
mmdebstrap --architectures=arm64 --variant=apt --dpkgopt=force-unsafe-io \
  --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/man/*' \
  --include="${system[*]} ${for_the_installer[*]} ${for_the_phone_and_the_pub[*]}" \
  bookworm "$root" http://deb.debian.org/debian
cp "$root"/boot/vmlinuz-* "$work/kernel"
chroot "$root" mktirfs --auto-modules=no --include-modules=virtio_mmio,virtio_blk,crc32c_generic,ext4 -o /initrd \
  "$(ls "$root/lib/modules")"
mv "$root/initrd" "$work/initrd"

cp -r "$(dirname "$0")/guest/." "$root"
rm -f "$work"/key*
ssh-keygen -q -t ed25519 -N '' -f "$work/key"
install -D -m 600 "$work/key.pub" "$root/root/.ssh/authorized_keys"
echo raspberrypi >"$root/etc/hostname"
: >"$root/etc/apt/sources.list"
systemctl --quiet --root "$root" disable ssh.service hostapd.service
systemctl --quiet --root "$root" enable ssh.socket proof-wiring.service
# Each would only take time from an emulated processor.
systemctl --quiet --root "$root" mask apt-daily.timer apt-daily-upgrade.timer dpkg-db-backup.timer e2scrub_all.timer \
  e2scrub_reap.service fstrim.timer serial-getty@.service getty@.service NetworkManager-wait-online.service
# Raspberry Pi OS has this group and python3-lgpio. Debian has neither, but PyPI has lgpio.
groupadd --prefix "$root" --system gpio
python3 -m pip install --quiet --no-compile --only-binary :all: --python-version 3.11 --platform manylinux_2_34_aarch64 \
  --target "$root/usr/local/lib/python3.11/dist-packages" lgpio
mkdir -p "$root/outside"
mkfs.ext4 -q -F -E lazy_itable_init=0 -d "$root" "$work/disk.raw" 6G
qemu-img create -q -f qcow2 -F raw -b disk.raw "$work/disk.qcow2"

# gpiozero asks the device tree which Pi this is. It is told: a Pi 4.
qemu-system-aarch64 -machine "virt,dumpdtb=$work/board.dtb" -cpu cortex-a72 -m 2G -nographic -nic none
fdtput --create "$work/board.dtb" /system
fdtput --type x "$work/board.dtb" /system linux,revision c03114
# QEMU's power button would hold one of the GPIO chip's eight lines.
fdtput --remove "$work/board.dtb" /gpio-keys
rm -rf --one-file-system "$root"
