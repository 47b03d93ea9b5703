#!/usr/bin/env bash
# The comparison in docs/algorithms.md, and the backtracker's place in it.
set -euo pipefail

speed_and_texture() {
    docs/table.sh "$1/summary.csv" '64²|ns_per_cell|64x64|%.2f' '2048²|ns_per_cell|2048x2048|%.2f' \
        'Bytes a cell|bytes_per_cell|2048x2048|%.2f' \
        'Dead ends|dead_end_share|2048x2048|%.1f%%|100' \
        'Horizontal|horizontal_share|2048x2048|%.1f%%|100'
}

# Its rivals are the other algorithms for perfect mazes. A verdict needs the interval of the ratio.
backtracker_verdict() {
    awk -F, '
    NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i }
    NR == 1 || $at["width"] != 2048 || $1 ~ /^(iterative|recursive|bitpacked|bsp|dungeon)$/ { next }
    {
        side = $at["ratio_high"] < 1 ? "Faster" : $at["ratio_low"] > 1 ? "Slower" : "Too close to call"
        names[side] = names[side] (names[side] ? ", " : "") sprintf("`%s` %.2g", $1, $at["ratio"])
    }
    END {
        split("Faster;Too close to call;Slower", sides, ";")
        for (i = 1; i <= 3; i++)
            if (sides[i] in names)
                print "- " sides[i] ": " names[sides[i]] "."
    }' "$1/summary.csv"
}

export LC_ALL=C
command=(mazebench run --suite algorithms --reps 7)
"${command[@]}" -o "$OUT" >&2
printf '%s\n\n' "From \`${command[*]}\`. Nanoseconds a cell on one thread; the rest is at 2048²:"
speed_and_texture "$OUT"
printf '\n%s\n\n' "Time at 2048² as a multiple of \`iterative\`'s:"
backtracker_verdict "$OUT"

specs=prim:frontier=edge,growing-tree:pick=newest,growing-tree:pick=oldest,growing-tree:pick=random
command=(mazebench run -g "$specs" -s "64,2048" --reps 5 --no-plots)
"${command[@]}" -o "$OUT/options" >&2
printf '\n%s\n\n' "The other options, from \`${command[*]}\`:"
speed_and_texture "$OUT/options"
