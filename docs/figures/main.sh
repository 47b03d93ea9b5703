#!/usr/bin/env bash
# The README's chart and table.
set -euo pipefail

command=(mazebench run -g 'iterative,recursive,recursive:stack-size=8M,bitpacked,bsp' -s 64..8192
    --reps 9)
"${command[@]}" -o "$OUT" >&2

echo "At 8192×8192 cells, on one core of [the reference machine](docs/reference.md):"
echo
docs/table.sh "$OUT/summary.csv" 'ns a cell|ns_per_cell|8192x8192|%.1f' \
    'Time ratio|ratio|8192x8192|%.2f' 'Bytes a cell|bytes_per_cell|8192x8192|%.2f'
printf '\n%s\n' "\`${command[*]}\`"
