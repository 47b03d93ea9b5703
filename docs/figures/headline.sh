#!/usr/bin/env bash
# A billion cells, generated and verified, beside the time to write as much memory.
set -euo pipefail
export LC_ALL=C

side=32768
bytes=$((side * side / 4))
command=(mazebench run -g tiled -s "$side" --threads "1,2" --reps 7)
"${command[@]}" -o "$OUT" >&2

fill=$(mktemp)
trap 'rm -f "$fill"' EXIT
"${CC:-cc}" -O2 docs/figures/fill.c -o "$fill"
"$fill" "$bytes" >"$OUT/fill-seconds.txt"

cat <<END
From \`${command[*]}\`:

| Threads | Generate | Verify | Both | Verified cells a second |
|---:|---:|---:|---:|---:|
END
awk -F, '
NR == 1 {
    for (i = 1; i <= NF; i++)
        place[$i] = i
    next
}
{
    making = $place["wall_ns"] / 1e9
    checking = $place["verify_ns"] / 1e9
    printf "| %d | %.2f s | %.2f s | %.2f s | %.2f billion |\n", $place["threads"], making,
        checking, making + checking, $place["width"] * $place["height"] / (making + checking) / 1e9
}' "$OUT/summary.csv"
printf '\nThe maze takes %d MiB. Getting and writing that much memory takes one thread %.3f s.\n' \
    $((bytes >> 20)) "$(<"$OUT/fill-seconds.txt")"
