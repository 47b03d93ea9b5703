#!/usr/bin/env bash
# install.sh install|uninstall: run by make, from the project's root. Both walk the one list of
# files in `each_file`, so that they cannot disagree.
set -euo pipefail
umask 022

# maze.pc needs absolute paths, and make leaves a ~ as it is.
absolute() { realpath --canonicalize-missing --no-symlinks -- "${1/#\~\//$HOME/}"; }

prefix=$(absolute "${PREFIX:-/}")
prefix=${prefix%/}
libdir=$(absolute "${LIBDIR:-$prefix/lib}")
destdir=${DESTDIR:+$(absolute "$DESTDIR")}
soname=libmaze.so.${VERSION%%.*}
made=$(mktemp -d)
trap 'rm -rf "$made"' EXIT

# Calls "$1" with the mode, the source and the destination of each file.
each_file() {
    local file
    "$1" 755 "$BUILD/mazebench" "$prefix/bin/mazebench"
    "$1" 644 "$made/libmaze.a" "$libdir/libmaze.a"
    "$1" 644 "$BUILD/libmaze.so" "$libdir/libmaze.so.$VERSION"
    "$1" link "libmaze.so.$VERSION" "$libdir/$soname"
    "$1" link "$soname" "$libdir/libmaze.so"
    "$1" 644 "$made/maze.pc" "$libdir/pkgconfig/maze.pc"
    for file in include/maze/*.h; do
        "$1" 644 "$file" "$prefix/$file"
    done
    for file in bench/peers/*.c; do
        file=$(basename "$file" .c).so
        "$1" optional "$BUILD/peers/$file" "$prefix/lib/mazebench/$file"
    done
    "$1" 644 "$made/mazebench.1" "$prefix/share/man/man1/mazebench.1"
    "$1" 644 bench/packaging/completion.sh "$prefix/share/bash-completion/completions/mazebench"
    for file in plugin_example.c sweep.sbatch; do
        "$1" 644 "docs/$file" "$prefix/share/doc/mazebench/examples/$file"
    done
}

put() {
    case $1 in
    link) ln -sfn "$2" "$destdir$3" ;;
    optional) [[ ! -e $2 ]] || put 644 "$2" "$3" ;;
    *) install -D -m "$1" "$2" "$destdir$3" ;;
    esac
}

remove() { rm -f "$destdir$3"; }

# An archive cannot hide what its members call in each other. With the library's prefix, those
# names cannot clash with a program's own.
make_archive() {
    nm --extern-only --defined-only "$BUILD/libmaze.a" |
        awk 'NF == 3 && $3 !~ /^(maze_|_)/ && !seen[$3]++ { print $3, "maze__" $3 }' >"$made/names"
    objcopy --redefine-syms="$made/names" "$BUILD/libmaze.a" "$made/libmaze.a"
}

# shellcheck disable=SC2001 # one bracket expression reads better than five substitutions
pc_path() { sed "s/[ \"'#\\\\]/\\\\&/g" <<<"$1"; }

make_pc() {
    cat <<EOF
prefix=$(pc_path "$prefix")
libdir=$(pc_path "$libdir")
includedir=\${prefix}/include

Name: maze
Description: Generate, verify, solve, read and write mazes
Version: $VERSION
Cflags: -I\${includedir}
Libs: -L\${libdir} -lmaze
Libs.private: $STATIC_LIBS -lm
EOF
}

case $1 in
install)
    make_archive
    make_pc >"$made/maze.pc"
    bench/packaging/manual.sh "$BUILD/mazebench" >"$made/mazebench.1"
    each_file put
    echo "installed $destdir$prefix/bin/mazebench"
    ;;
uninstall)
    each_file remove
    for folder in include/maze lib/mazebench share/doc/mazebench{/examples,}; do
        [[ ! -d $destdir$prefix/$folder ]] || rmdir --ignore-fail-on-non-empty "$destdir$prefix/$folder"
    done
    ;;
esac

# The loader finds a library in the system's folders only through its cache.
if [[ -z $destdir && $EUID == 0 && $libdir == /usr/* ]]; then
    PATH=$PATH:/sbin ldconfig
fi
