#!/usr/bin/env bash
# The machine and the build, as a run records them.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mazebench run -g iterative -s 8 --reps 1 --no-plots -o "$scratch/run" >&2

jq --raw-output '
"| | |\n|---|---|",
(.machine |
    "| Processor | \(.cpu), \(.cores) cores, \(.architecture) |",
    "| Caches | \([.caches[] | "L\(.level) \(.bytes / 1024) KiB"] | join(", ")) |",
    "| Memory | \(.memory_bytes / 1073741824 | round) GiB; huge pages: \(.transparent_huge_pages) |"),
(.build |
    "| Build | mazebench \(.version), \(.compiler), `\(.flags)`, \(.simd) |"),
"| Date | \(.started[:10]) |"' "$scratch/run/run.json"
if grep -qw hypervisor /proc/cpuinfo; then
    printf '\nIt is a virtual machine.\n'
fi
