#!/usr/bin/env bash
# The times and memory in docs/checking.md.
set -euo pipefail
export LC_ALL=C

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$OUT"

# One row for each command named after the size and the format, from the median of three runs.
rows() {
    local size=$1 format=$2 file=$scratch/maze command seconds kibibytes
    mazebench gen --seed 1 -g iterative -s "$size" -f "$format" --cell-size 1 -o "$file"
    for command in "${@:3}"; do
        for _ in 1 2 3; do
            # shellcheck disable=SC2086 # the command's words are meant to split
            /usr/bin/time -f '%e %M' mazebench $command "$file" 2>&1 >/dev/null | tail -n 1
        done | sort -n >"$OUT/${command%% *}-$size-$format.txt"
        read -r seconds kibibytes < <(sed -n 2p "$OUT/${command%% *}-$size-$format.txt")
        printf '| %s | %s² | %s | %s | %s s | %s |\n' "$command" "$size" "$format" \
            "$(numfmt --to=iec-i --suffix=B "$(stat -c %s "$file")")" "$seconds" \
            "$(numfmt --from-unit=1024 --to=iec-i --suffix=B "$kibibytes")"
    done
    rm "$file"
}

cat <<'END'
`mazebench COMMAND FILE`, on what `mazebench gen --seed 1 -g iterative -s SIZE -f FORMAT --cell-size 1` wrote:

| Command | Size | Format | File | Whole command | Peak memory |
|---|---:|---|---:|---:|---:|
END
for format in txt ascii unicode map png; do
    rows 4096 "$format" check
done
rows 4096 pbm check stats 'solve -f txt'
rows 16384 txt check
rows 16384 pbm check

mazebench run -g iterative -s 16384 --reps 1 --no-plots -o "$OUT/run" >/dev/null
awk -F, 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i }
    NR == 2 { printf "\nIn `mazebench run -g iterative -s 16384`, the check alone takes %.2f s.\n",
        $at["verify_ns"] / 1e9 }' "$OUT/run/samples.csv"
