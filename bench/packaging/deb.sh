#!/usr/bin/env bash
# Run by `make deb`, from the project's root. Needs only dpkg-dev, and no root.
set -euo pipefail
umask 022

here=$PWD
output=$(realpath "$BUILD")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/debian/mazebench
doc=$root/usr/share/doc/mazebench
libdir=/usr/lib/$(dpkg-architecture --query DEB_HOST_MULTIARCH)

DESTDIR=$root PREFIX=/usr LIBDIR=$libdir bench/packaging/install.sh install >/dev/null
cd "$work"
# The peers would make the package depend on igraph, libtcod and all that those need.
rm -rf "$root/usr/lib/mazebench"
strip --strip-unneeded --remove-section=.comment "$root/usr/bin/mazebench" "$root$libdir/libmaze.so.$VERSION"
strip --strip-debug --remove-section=.comment --enable-deterministic-archives "$root$libdir/libmaze.a"

maintainer="${DEBFULLNAME:-The mazebench authors} <${DEBEMAIL:-mazebench@example.org}>"
sed "/^Source:/a Maintainer: $maintainer" "$here/bench/packaging/control" >debian/control
cat >debian/changelog <<EOF
mazebench ($VERSION) unstable; urgency=medium

  * Release $VERSION.

 -- $maintainer  $(date --rfc-email --date "@${SOURCE_DATE_EPOCH:-$EPOCHSECONDS}")
EOF
install -m 644 debian/changelog "$doc/changelog"
install -m 644 "$here/LICENSE" "$doc/copyright"
gzip -9n "$doc/changelog" "$root/usr/share/man/man1/mazebench.1"

mkdir "$root/DEBIAN"
echo "activate-noawait ldconfig" >"$root/DEBIAN/triggers"
echo "libmaze ${VERSION%%.*} mazebench (>= $VERSION)" >"$root/DEBIAN/shlibs"
(cd "$root" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
dpkg-shlibdeps --warnings=0 "$root/usr/bin/mazebench" "$root$libdir/libmaze.so.$VERSION"
dpkg-gencontrol -P"$root"
dpkg-deb --root-owner-group --build "$root" "$output"
