#!/usr/bin/env bash
# Remakes the docs' figures: those named, or all. docs/figures/NAME.sh measures into $OUT, which is
# results/reference/NAME, and what it prints replaces the text between <!-- figures: NAME --> and
# <!-- end --> in the pages. Run it from the project's root, with nothing else running.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

splice() {
    local marker="<!-- figures: $1 -->" page pages
    mapfile -t pages < <(grep -lxF "$marker" README.md docs/*.md)
    ((${#pages[@]})) || { echo "no page has $marker" >&2 && return 1; }
    for page in "${pages[@]}"; do
        sed -i "/^$marker\$/,/^<!-- end -->\$/{//!d}" "$page"
        sed -i "/^$marker\$/r $scratch/text" "$page"
    done
}

names=("$@")
((${#names[@]})) || mapfile -t names < <(basename --suffix .sh docs/figures/*.sh)
mkdir -p results/reference
for name in "${names[@]}"; do
    echo "== $name (at ${SECONDS}s)" >&2
    export OUT=results/reference/$name
    rm -rf "$OUT"
    { echo && "docs/figures/$name.sh" && echo; } >"$scratch/text"
    splice "$name"
done
