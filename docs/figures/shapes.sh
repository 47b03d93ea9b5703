#!/usr/bin/env bash
# Each algorithm on small, large and thin grids, in docs/algorithms.md.
set -euo pipefail

specs=hunt-and-kill,growing-tree,prim,kruskal,wilson,division,eller,sidewinder,binary-tree
command=(mazebench run -g "$specs" -s "35,1024,8192,1x1000000,1000000x1,2x70000,70000x2" --reps 3
    --no-plots)
"${command[@]}" -o "$OUT" >&2
printf '%s\n\n' "From \`${command[*]}\`. Nanoseconds a cell:"
docs/table.sh "$OUT/summary.csv" '35²|ns_per_cell|35x35|%.3g' '1024²|ns_per_cell|1024x1024|%.3g' \
    '8192²|ns_per_cell|8192x8192|%.3g' '1×10⁶|ns_per_cell|1x1000000|%.3g' \
    '10⁶×1|ns_per_cell|1000000x1|%.3g' '2×70,000|ns_per_cell|2x70000|%.3g' \
    '70,000×2|ns_per_cell|70000x2|%.3g'

command=(mazebench run -g aldous-broder -s "35,1024,100x2,400x2,1000000x1" --reps 3 --timeout 2
    --no-plots)
"${command[@]}" -o "$OUT/aldous-broder" >&2
printf '\n%s\n\n' "From \`${command[*]}\`:"
docs/table.sh "$OUT/aldous-broder/summary.csv" '35²|ns_per_cell|35x35|%.0f' \
    '1024²|ns_per_cell|1024x1024|%.0f' '100×2|ns_per_cell|100x2|%.0f' \
    '400×2|ns_per_cell|400x2|%.0f' '10⁶×1|ns_per_cell|1000000x1|%.0f'
