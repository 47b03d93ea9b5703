#!/usr/bin/env bash
# The README's two commands, in a fresh Debian root, as an ordinary user with sudo. It needs root
# and debootstrap, and takes the release and the mirror that this machine's apt uses. JOBS=1 leaves
# out make's -j.
set -euo pipefail

PATH=$PATH:/usr/sbin
command -v debootstrap >/dev/null || { echo "skipped: no debootstrap" && exit; }
((EUID == 0)) || { echo "skipped: debootstrap needs root" && exit; }

# The mounts and the processes end with their namespaces, before the root is deleted.
if (($$ != 1)); then
    scratch=$(mktemp -d)
    trap 'rm -rf --one-file-system "$scratch"' EXIT
    unshare --pid --mount-proc --kill-child "$0" "$scratch/root"
    exit
fi
trap 'exit 1' HUP INT TERM # process 1 gets only the signals that it asks for

root=$1
release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
# shellcheck disable=SC2016 # apt expands it
mirror=$(apt-get indextargets --format '$(REPO_URI)' "Codename: $release" | sed -n 1p)
debootstrap --variant=minbase --include=sudo,make "$release" "$root" "$mirror" >/dev/null
cp /etc/hosts "$root/etc"
mount --bind "$root" "$root"
for folder in dev proc sys; do
    mount --rbind "/$folder" "$root/$folder"
done

git clone --quiet "file://$PWD" "$root/home/newcomer"
chroot "$root" sh -c 'useradd --shell /bin/bash newcomer && chown -R newcomer: /home/newcomer'
echo 'newcomer ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/newcomer"

as_newcomer() {
    echo "== $1 (at ${SECONDS}s)"
    env -i PATH=/usr/sbin:/usr/bin chroot "$root" su - newcomer -c "$1" </dev/null
}

jobs=${JOBS:-$(nproc)}
as_newcomer "make -j$jobs deps bench"
as_newcomer "ls results/*/{time.svg,report.html}"
as_newcomer "make -j$jobs --keep-going deps test"
