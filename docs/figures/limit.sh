#!/usr/bin/env bash
# The table and chart of where recursion ends, in docs/recursion.md.
set -euo pipefail

command=(mazebench limit --stack-size "256K,1M,8M,64M")
printf '%s\n\n' "From \`${command[*]}\`:"
"${command[@]}" --markdown -o "$OUT"
