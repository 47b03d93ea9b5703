#!/usr/bin/env bash
# The tables in docs/huge.md.
set -euo pipefail

mazebench run --suite huge -o "$OUT" >&2

by_size() {
    local side columns=()
    for side in 4096 16384 32768 70000; do
        columns+=("$side²|$2|${side}x$side|$3")
    done
    printf '%s\n\n' "$1"
    docs/table.sh "$OUT/$4" "${columns[@]}"
    echo
}

by_size "From \`mazebench run --suite huge\`. Nanoseconds a cell:" ns_per_cell %.1f summary.csv
by_size "Growth of the process, in MB:" rss_peak_bytes '%.0f|1e-6' summary.csv
by_size "The digest of each maze:" digest %s samples.csv
