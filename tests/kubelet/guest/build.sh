#!/usr/bin/env bash
# Builds the guest in the folder $1, from Debian 12's packages for amd64 and the kubelet on PATH.
# It installs and mounts nothing, and needs no root.
set -euo pipefail
PATH=$PATH:/usr/sbin
here=$(cd "$(dirname "$0")" && pwd)
kubelet=$(command -v kubelet)
mkdir -p "$1"
out=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

kernel=$(apt-cache depends linux-image-cloud-amd64 | awk '$1 ~ /:$/ && $2 ~ /^linux-image-[0-9]/ {print $2; exit}')
if [ -z "$kernel" ]; then
  echo "apt does not know linux-image-cloud-amd64. The guest is built on Debian 12, after apt-get update." >&2
  exit 1
fi
apt-get -qq -o Acquire::Retries=3 download "$kernel" containerd runc containernetworking-plugins busybox-static libc6 libseccomp2
mkdir -p root/{bin,dev,proc,sys,run,tmp,var/log,opt/cni/bin,modules} image/tmp
for deb in *.deb; do
  case $deb in
    lib* | runc*) dpkg-deb -x "$deb" root ;;
    *) dpkg-deb -x "$deb" unpacked ;;
  esac
done

# Busybox is the whole of every container image, and the guest's own shell and tools.
install -D unpacked/bin/busybox image/bin/busybox
for applet in $(image/bin/busybox --list); do [ -e "image/bin/$applet" ] || ln -s busybox "image/bin/$applet"; done
tar --owner=0 --group=0 -cf "$out/layer.tar" -C image .
cp -a image/bin "$here/root/." root/

cp unpacked/usr/bin/containerd{,-shim-runc-v2} "$kubelet" root/bin/
cp unpacked/usr/lib/cni/{ptp,host-local,loopback} root/opt/cni/bin/
while read -r module; do
  cp "$(find unpacked -name "$module.ko")" root/modules/
done <root/etc/modules
cp unpacked/boot/vmlinuz-* "$out/vmlinuz"
install unpacked/bin/busybox "$out/"

# The disk comes last, and whole, since make takes it as the sign that all is built.
rm -f "$out/disk.part"
mke2fs -q -t ext4 -d root "$out/disk.part" 4G
mv "$out/disk.part" "$out/disk.img"
