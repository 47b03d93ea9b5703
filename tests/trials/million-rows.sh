#!/usr/bin/env bash
# A million samples, in a few long series and in many short ones, are summarised in seconds.
# shellcheck source=tests/support/trial.sh
source "$(dirname "$0")/../support/trial.sh"
export LC_ALL=C

expect 0 "$MAZEBENCH" run -g iterative -s 64 --reps 1 --no-plots -o model

# Copies the model's row for $1 generators at $2 sizes. The second takes twice as long as the first.
multiply() {
    awk -F, -v OFS=, -v generators="$1" -v sizes="$2" '
        NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; print; next }
        {
            for (row = 0; row < 1e6; row++) {
                $at["generator"] = "g" row % generators
                $at["width"] = 64 + int(row / generators) % sizes
                $at["rep"] = $at["seed"] = int(row / generators / sizes)
                $at["wall_ns"] = int((1 + row % generators) * 1e6 * (1 + rand() / 100))
                print
            }
        }' model/samples.csv
}

TIMEFORMAT='%U s of processor time'
for shape in '2 1' '20 50' '100 100'; do
    read -r generators sizes <<<"$shape"
    multiply "$generators" "$sizes" >samples.csv
    printf '%s generators at %s sizes: ' "$generators" "$sizes"
    time (ulimit -t 20 && "$MAZEBENCH" plot samples.csv -o out >table 2>notes)
    (($(grep -cE ' g1 .* (2\.00|1\.99)[0-9] .* slower ' table) == sizes)) ||
        fail 'the second generator was not found twice as slow at every size'
done
