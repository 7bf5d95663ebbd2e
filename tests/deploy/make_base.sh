#!/bin/sh
# Make a stand-in for python:3.14-slim-trixie without a registry: Debian, with Python and pip in /usr/local.
# Needs root, debootstrap, micromamba and buildah.
set -eu
root=$(mktemp -d)
trap 'rm -rf --one-file-system "$root"' EXIT
chmod 755 "$root"
debootstrap --variant=minbase trixie "$root"
rm -f "$root"/var/cache/apt/archives/*.deb "$root"/var/lib/apt/lists/*_*
# micromamba will not install into a folder that has files.
micromamba create --quiet --yes --prefix "$root/usr/local/python" --relocate-prefix /usr/local --channel conda-forge \
    python=3.14 pip
cp -a "$root/usr/local/python/." "$root/usr/local" && rm -r "$root/usr/local/python"
find "$root/usr/local" \( -name ld -o -name '*-ld' \) -delete # conda's linker: Docker's image has none
ln -sf /etc/ssl/certs/ca-certificates.crt "$root/usr/local/ssl/cacert.pem" # as Debian's OpenSSL would
# The host's own certificate authorities, for a build behind a proxy.
[ ! -d /usr/local/share/ca-certificates ] || cp -r /usr/local/share/ca-certificates "$root/usr/local/share"

container=$(buildah from scratch)
buildah add --quiet "$container" "$root" /
buildah config --env PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin "$container"
buildah commit --quiet --rm --format docker "$container" localhost/slotlight-base
