#!/usr/bin/env bash
# The error rates in docs/method.md, from real runs with another core kept busy. Takes up to four
# minutes, and fails if a rate is out of its bound.
set -euo pipefail
export LC_ALL=C

runs=100 most_false_alarms=9 fewest_found=90
options=(-s 256 --budget 1)

cpus=$(awk '/^Cpus_allowed_list/ { print $2 }' /proc/self/status)
busy_cpu=${cpus%%[-,]*} timed_cpu=${cpus##*[-,]}
[[ $busy_cpu != "$timed_cpu" ]] || { echo "this needs two cores" >&2 && exit 1; }

scratch=$(mktemp -d)
taskset -c "$busy_cpu" sha256sum /dev/zero &
trap 'kill $!; rm -rf "$scratch"' EXIT

# Prints a line for one run: the delay, then the rounds, the interval and the verdict.
one_run() {
    rm -rf "$scratch/run"
    taskset -c "$timed_cpu" mazebench run -g "control,control:delay=$1" "${options[@]}" \
        --seed "$2" --no-plots -o "$scratch/run" &>"$scratch/log" || {
        cat "$scratch/log" >&2 && exit 1
    }
    awk -F, -v OFS=, -v delay="$1" '
        NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i }
        NR == 3 { print delay, $at["samples"], $at["ratio_low"], $at["ratio_high"], $at["verdict"] }
    ' "$scratch/run/summary.csv"
}

count() { awk -F, -v delay="$1" -v verdict="$2" '$1 == delay && $5 == verdict' "$tally" | wc -l; }

mkdir -p "$OUT"
tally=$OUT/tally.csv
echo delay,rounds,ratio_low,ratio_high,verdict >"$tally"
for ((run = 1; run <= runs; run++)); do
    for delay in 0 5; do
        one_run "$delay" $((run * 100000)) >>"$tally"
    done
done

cat <<END
$runs runs each of \`mazebench run -g control,control:delay=N ${options[*]}\`, on different
seeds, with \`sha256sum /dev/zero\` on another core:

| N | \`faster\` | \`slower\` | \`same\` | \`unsure\` |
|---:|---:|---:|---:|---:|
END
for delay in 0 5; do
    echo "| $delay | $(count $delay faster) | $(count $delay slower) |" \
        "$(count $delay same) | $(count $delay unsure) |"
done

if (($(count 0 faster) + $(count 0 slower) > most_false_alarms || $(count 5 slower) < fewest_found))
then
    echo "the error rates are out of bounds: see $tally" >&2
    exit 1
fi
