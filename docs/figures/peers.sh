#!/usr/bin/env bash
# The table and chart of igraph and libtcod in docs/plugins.md.
set -euo pipefail

command=(mazebench run --suite peers --reps 6)
"${command[@]}" -o "$OUT" >&2

printf '%s\n\n' "From \`${command[*]}\`, with igraph $(pkg-config --modversion igraph) and libtcod\
 $(pkg-config --modversion libtcod). Nanoseconds a cell, and bytes:"
docs/table.sh "$OUT/summary.csv" '64²|ns_per_cell|64x64|%.1f' '512²|ns_per_cell|512x512|%.1f' \
    'Bytes a cell at 512²|bytes_per_cell|512x512|%.2f'
