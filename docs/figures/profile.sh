#!/usr/bin/env bash
# The table and pictures in docs/profiling.md.
set -euo pipefail

layouts=(nodes struct byte bits blocked morton)
specs=$(printf 'iterative:stack=none:layout=%s\n' "${layouts[@]}" | paste -s -d,)
options=(-s 1024 --last-level 512K --touches 128)

printf '%s\n\n' "From \`mazebench profile -g SPECS ${options[*]}\`, for these six specs:"
mazebench profile -g "$specs" "${options[@]}" --markdown -o "$OUT"
