#!/usr/bin/env bash
# The table and charts in docs/layouts.md.
set -euo pipefail

mazebench run --suite layouts -o "$OUT" >&2

printf '%s\n\n' "From \`mazebench run --suite layouts\`. Nanoseconds a cell, and bytes with the stack:"
docs/table.sh "$OUT/summary.csv" '64²|ns_per_cell|64x64|%.1f' '1024²|ns_per_cell|1024x1024|%.1f' \
    '8192²|ns_per_cell|8192x8192|%.1f' 'Bytes a cell at 8192²|bytes_per_cell|8192x8192|%.2f'
