#!/usr/bin/env bash
# The verifier's speed on each kind of maze, in docs/verifier.md.
set -euo pipefail

command=(mazebench run -g "tiled,kruskal,prim,eller,division,binary-tree,iterative,bitpacked,bsp"
    -s "35,410,4096,3x100000,100000x3" --reps 3 --no-plots)
"${command[@]}" -o "$OUT" >&2

column() {
    LC_ALL=C awk -v heading="$1" -v width="$2" -v height="$3" 'BEGIN {
        printf "%s|verify_ns|%dx%d|%%.2f|%g", heading, width, height, 1 / (width * height) }'
}

printf '%s\n\n' "From \`${command[*]}\`. Nanoseconds a cell to verify:"
docs/table.sh "$OUT/summary.csv" "$(column 35² 35 35)" "$(column 410² 410 410)" \
    "$(column 4096² 4096 4096)" "$(column 3×100,000 3 100000)" "$(column 100,000×3 100000 3)"
