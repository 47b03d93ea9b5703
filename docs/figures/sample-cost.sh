#!/usr/bin/env bash
# The driver's own cost, in docs/running.md.
set -euo pipefail
export LC_ALL=C

options=(-g binary-tree -s '1,35,256,1024' --reps 50 --no-plots)
mazebench run "${options[@]}" -o "$OUT" >&2

printf '%s\n\n' "Milliseconds for a whole sample, from \`mazebench run ${options[*]}\`:"
docs/table.sh "$OUT/summary.csv" '128 of 1²|elapsed_ns|1x1|%.1f|1e-6' \
    '128 of 35²|elapsed_ns|35x35|%.1f|1e-6' '16 of 256²|elapsed_ns|256x256|%.1f|1e-6' \
    '1 of 1024²|elapsed_ns|1024x1024|%.1f|1e-6'
