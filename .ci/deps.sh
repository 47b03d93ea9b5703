#!/usr/bin/env bash
# Installs the system packages that are missing. Usage: deps.sh build|test|dev
set -euo pipefail

packages=(gcc libc6-dev pkg-config libhwloc-dev libjemalloc-dev libglib2.0-dev libjansson-dev
    libcsv-dev libpng-dev libxxhash-dev)
# Any gnuplot will do, and installing this one would remove another.
command -v gnuplot >/dev/null || packages+=(gnuplot-nox)
if [[ $1 != build ]]; then
    packages+=(libcmocka-dev g++)
fi
if [[ $1 == dev ]]; then
    packages+=(clang clang-format clang-tidy libclang-rt-dev libomp-dev shellcheck jq git dpkg-dev
        valgrind netpbm imagemagick librsvg2-bin libigraph-dev libtcod-dev locales time
        qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross tmux)
fi

if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. Install your distribution's counterparts of:" >&2
    echo "  ${packages[*]}" >&2
    exit 0
fi

installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}, ${Provides},\n' |
    sed -n 's/^installed / /p')
missing=()
for package in "${packages[@]}"; do
    [[ $installed == *" $package"[,\ ]* ]] || missing+=("$package")
done
((${#missing[@]})) || exit 0

as_root=()
if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
        echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
        exit 1
    fi
    as_root=(sudo)
fi
echo "Installing ${missing[*]}" >&2
# One broken source in the machine's list must not stop packages that come from the others.
"${as_root[@]}" apt-get update -qq || echo "Going on with the package lists at hand." >&2
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --yes --no-install-recommends "${missing[@]}"
