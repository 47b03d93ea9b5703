#!/usr/bin/env bash
# The sizes and times in docs/pictures.md.
# shellcheck disable=SC2016 # the backquotes are Markdown
set -euo pipefail
export LC_ALL=C

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# One row of the table, from the median of three runs.
row() {
    local file=$scratch/maze start times=()
    for _ in 1 2 3; do
        rm -f "$file"
        start=${EPOCHREALTIME/./}
        mazebench gen --seed 1 -g "$1" -s "$2" -f "$3" -o "$file"
        times+=($(((${EPOCHREALTIME/./} - start) / 1000)))
    done
    printf '| `%s` | %s² | %s | %s | %s ms |\n' "$1" "$2" "$3" \
        "$(numfmt --to=iec-i --suffix=B "$(stat -c %s "$file")")" \
        "$(printf '%s\n' "${times[@]}" | sort -n | sed -n 2p)"
}

cat <<'END'
`mazebench gen --seed 1 -g SPEC -s SIZE -f FORMAT -o FILE`

| Spec | Size | Format | File | Whole command |
|---|---:|---|---:|---:|
END
for format in txt ascii unicode pbm png svg map; do
    row binary-tree 4096 "$format"
done
row binary-tree 16384 pbm
row tiled 16384 pbm
row iterative 16384 pbm
for format in pbm png svg json; do
    row dungeon 4096 "$format"
done
