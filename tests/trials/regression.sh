#!/usr/bin/env bash
# `compare` on real runs: it fails a generator that has become twice as slow, but not the reverse.
# shellcheck source=tests/support/trial.sh
source "$(dirname "$0")/../support/trial.sh"

run() { expect 0 "$MAZEBENCH" run -s 128,512 --reps 20 --no-plots "$@"; }

run -g control -o old
run -g control:delay=100 -o new
expect 2 "$MAZEBENCH" compare old new --fail-above 5
said 'no generator and size in common'

sed -i 's/control:delay=100/control/' new/samples.csv new/run.json
expect 1 "$MAZEBENCH" compare old new --fail-above 5
said '2 regressions'
expect 0 "$MAZEBENCH" compare old new --fail-above 1000
expect 0 "$MAZEBENCH" compare new old --fail-above 5

run -g control --against "$MAZEBENCH" -o both
expect 0 "$MAZEBENCH" compare both --fail-above 5
