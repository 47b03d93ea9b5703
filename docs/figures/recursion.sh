#!/usr/bin/env bash
# The tables and charts in docs/recursion.md.
set -euo pipefail

mazebench run --suite recursion -o "$OUT" >&2

printf '%s\n\n' "From \`mazebench run --suite recursion\`. Nanoseconds a cell:"
docs/table.sh "$OUT/summary.csv" '64²|ns_per_cell|64x64|%.1f' '1024²|ns_per_cell|1024x1024|%.1f' \
    '8192²|ns_per_cell|8192x8192|%.1f' '1×16,777,216|ns_per_cell|1x16777216|%.1f'
printf '\n%s\n\n' "At 8192², with the time as a ratio to \`iterative\` and its 95% interval:"
docs/table.sh "$OUT/summary.csv" 'Ratio|ratio|8192x8192|%.2f' 'From|ratio_low|8192x8192|%.2f' \
    'To|ratio_high|8192x8192|%.2f' 'Bytes a cell|bytes_per_cell|8192x8192|%.2f' \
    'Bytes a level|bytes_per_level|8192x8192|%.2f' 'Depth|depth_share|8192x8192|%.0f%%|100'
