#!/usr/bin/env bash
# The speed and texture of each tile size, and each instruction set, in docs/tiled.md.
set -euo pipefail

command=(mazebench run -g "tiled,tiled:tile=16,tiled:tile=32,tiled:tile=64,iterative"
    -s "35,410,4096,3x1000000" --reps 5)
"${command[@]}" -o "$OUT" >&2
printf '%s\n\n' "From \`${command[*]}\`. Nanoseconds a cell, and dead ends at 4096²:"
docs/table.sh "$OUT/summary.csv" '35²|ns_per_cell|35x35|%.1f' '410²|ns_per_cell|410x410|%.2f' \
    '4096²|ns_per_cell|4096x4096|%.2f' '3×1,000,000|ns_per_cell|3x1000000|%.2f' \
    'Dead ends|dead_end_share|4096x4096|%.1f%%|100'

command=(mazebench run -g tiled -s 4096 --reps 5 --no-plots)
MAZE_SIMD=scalar "${command[@]}" -o "$OUT/scalar" >&2
printf '\n%s\n\n' "With \`MAZE_SIMD=scalar\`, at 4096²:"
docs/table.sh "$OUT/scalar/summary.csv" 'Generate, ns a cell|ns_per_cell|4096x4096|%.2f' \
    'Verify, ns a cell|verify_ns|4096x4096|%.2f|5.9604645e-8'
