#!/usr/bin/env bash
# `compare` on real runs: it fails a generator that has become twice as slow, and passes the reverse.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

run() { "$MAZEBENCH" run -s 128,512 --reps 20 --no-plots "$@" &>/dev/null; }

expect() {
    local status=0
    "$MAZEBENCH" compare "${@:2}" || status=$?
    ((status == $1)) || { echo "compare ${*:2}: exit $status, not $1" >&2 && exit 1; }
}

run -g control -o old
run -g control:delay=100 -o new
expect 2 old new --fail-above 5
sed -i 's/control:delay=100/control/' new/samples.csv new/run.json
expect 1 old new --fail-above 5
expect 0 old new --fail-above 1000
expect 0 new old --fail-above 5

run -g control --against "$MAZEBENCH" -o both
expect 0 both --fail-above 5
