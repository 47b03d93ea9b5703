#!/usr/bin/env bash
# The tables in docs/sweep.md: every call, and one command of each kind.
set -euo pipefail

sizes=35,1000x777,10000,1x1000000,1000000x1
commands='^generate (iterative|tiled|dungeon)$|^(write (txt|pbm|png.*)|check|stats|solve), sidewinder|^run|^plot'

# Prints the command and its first table, and keeps all of its tables.
show() {
    local name=$1
    shift
    sweep --markdown --timeout 4 --sizes "$sizes" "$@" >"$OUT/$name.md"
    printf '%s\n\n' "\`build/sweep --timeout 4 --sizes $sizes $1${2:+ $2 ${3@Q}}\`"
    sed '/^$/q' "$OUT/$name.md"
}

mkdir -p "$OUT"
show calls --no-commands
show commands --no-calls --only "$commands"
