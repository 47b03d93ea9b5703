#!/usr/bin/env bash
# From the package, the tarball and a clone alike, with the source deleted, `mazebench run` with no
# arguments does the main job in any folder. It installs nothing outside a scratch folder, and needs
# git and dpkg-dev.
set -euo pipefail

for tool in git dpkg-shlibdeps; do
    command -v "$tool" >/dev/null || { echo "skipped: no $tool" && exit; }
done
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset MAKEFLAGS

build() { make --silent --jobs "$(nproc)" --directory "$@" >/dev/null; }

git clone --quiet "file://$PWD" "$scratch/clone"
cd "$scratch"
build clone install dist deb PREFIX="$scratch/from clone"
dpkg-deb --extract clone/build/mazebench_*.deb package
mv package/usr "from package"
tar --extract --file clone/build/mazebench-*.tar.gz
build mazebench-* install PREFIX="$scratch/from tarball"
rm -rf clone mazebench-*

for prefix in "$scratch"/from*; do
    cd "$(mktemp -d -p "$scratch")"
    PATH=$prefix/bin:$PATH mazebench run >ranking 2>log || { cat log && false; }
    grep -q '^4096x4096  *recursive .*[0-9]$' ranking
    grep -q '<svg' results/*/time.svg
    grep -q '<img' results/*/report.html
    echo "${prefix##*/}: $(grep -c ,ok, results/*/samples.csv) samples," \
        "$(find results -name '*.svg' | wc -l) charts"
done
