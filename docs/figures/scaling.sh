#!/usr/bin/env bash
# What a second thread gives tiled and the verifier, in docs/tiled.md.
set -euo pipefail

command=(mazebench run -g tiled -s "35,256,1024,4096,16384" --threads "1,2" --reps 9)
"${command[@]}" -o "$OUT" >&2

cat <<END
From \`${command[*]}\`. The speed of two threads, as a multiple of one's:

| Size | Generate | Verify |
|---:|---:|---:|
END
LC_ALL=C awk -F, '
NR == 1 {
    for (i = 1; i <= NF; i++)
        place[$i] = i
    next
}
{
    side = $place["width"]
    if (!seen[side]++)
        sides[++rows] = side
    making[side, $place["threads"]] = $place["wall_ns"]
    checking[side, $place["threads"]] = $place["verify_ns"]
}
END {
    for (row = 1; row <= rows; row++) {
        side = sides[row]
        printf "| %d² | %.2f | %.2f |\n", side, making[side, 1] / making[side, 2],
            checking[side, 1] / checking[side, 2]
    }
}' "$OUT/summary.csv"
