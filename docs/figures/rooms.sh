#!/usr/bin/env bash
# The tables in docs/rooms.md.
set -euo pipefail
export LC_ALL=C

specs=(bsp bsp:merge=on bsp:doors=touching bsp:prune=on bsp:carve=across bsp:carve=strict
    dungeon:prune=off dungeon)

shape() {
    for seed in {1..300}; do
        mazebench gen -g "$1" -s 128 --seed "$seed" -f json
    done | jq -r -s --arg spec "$1" '
        def mean(f): map(f) | add / length | round;
        def floor_share: 100 * (.rooms | map(.width * .height) | add) / (.width * .height);
        "| `\($spec)` | \(mean(.rooms | length))" +
        " | \(mean((.doors | length) - (.rooms | length) + 1))" +
        " | \(mean(.rooms | map(select(.doors == 1)) | length)) | \(mean(floor_share))%" +
        " | \(map(floor_share | round) | "\(min) to \(max)")% |"'
}

cat <<'END'
Means over seeds 1 to 300 of `mazebench gen -g SPEC -s 128 --seed N -f json`:

| Spec | Rooms | Loops | Dead ends | Floor | Range of floor |
|---|---:|---:|---:|---:|---:|
END
for spec in "${specs[@]}"; do
    shape "$spec"
done

mazebench run -g "$(IFS=, && echo "${specs[*]}")" -s 1024,8192 --reps 3 --no-plots -o "$OUT" >&2
printf '\n%s\n\n' "From \`mazebench run -g SPEC -s 1024,8192 --reps 3\`, for each cell:"
docs/table.sh "$OUT/summary.csv" 'ns at 1024²|ns_per_cell|1024x1024|%.1f' \
    'ns at 8192²|ns_per_cell|8192x8192|%.1f' \
    "ns to verify|verify_ns|8192x8192|%.1f|$(jq -n '1 / 8192 / 8192')" \
    'Bytes|bytes_per_cell|8192x8192|%.1f'
