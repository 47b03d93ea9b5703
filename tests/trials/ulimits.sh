#!/usr/bin/env bash
# A run with little address space, stack or file descriptors, on one processor, and in a folder
# that it may not write.
# shellcheck source=tests/support/trial.sh
source "$(dirname "$0")/../support/trial.sh"

# within OPTION AMOUNT ARGUMENT...
within() (
    rm -rf out
    ulimit "$1" "$2"
    "$MAZEBENCH" run --reps 1 -o out "${@:3}"
)

expect 0 within -v 300000 -g iterative,recursive,bitpacked -s 64,2048,12000
statuses out ok ok ok ok ok ok ok out_of_memory ok
expect 0 within -v 300000 -g tiled -s 2048 --threads 2
statuses out ok
expect 2 within -v 300000 -g tiled -s 2048 --threads 1000
(ulimit -v 300000 && expect 2 "$MAZEBENCH" gen -g tiled -s 4096 --threads 1000 -o maze.pbm)
# However tight it is, a healthy generator is never blamed.
for ((kib = 30000; kib <= 120000; kib += 3000)); do
    within -v $kib -g iterative,recursive,kruskal -s 64,1500 --no-plots &>stderr || true
    ! grep -sE 'crashed|invalid|overflow' out/samples.csv || fail "-v $kib: $(cat stderr)"
done
echo "ok: ulimit -v"

for kib in 128 "$(ulimit -H -s)"; do
    expect 0 within -s "$kib" -g all -s 35,1500,1x100000 --timeout 2
    ! grep -E 'crashed|invalid|overflow' out/samples.csv || fail "-s $kib: $(cat stderr)"
done
echo "ok: ulimit -s"

expect 0 within -n 24 -g iterative -s 8..1024
echo "ok: ulimit -n"

cpu=$(awk '{ print $39 }' /proc/self/stat)
expect 0 taskset -c "$cpu" "$MAZEBENCH" run -g tiled -s 2048 --threads 1,2 --reps 1 -o one
statuses one ok ok
grep -qF "\"pinned_to\": \"$cpu\"" one/run.json || fail "a worker left processor $cpu"
echo "ok: one processor"

# Root may write anywhere, unless it gives that right up.
ordinary=()
((EUID)) || ordinary=(setpriv --bounding-set -dac_override)
mkdir -m 555 closed
expect 2 "${ordinary[@]}" "$MAZEBENCH" run -o closed
said "cannot write to closed: Permission denied"
expect 2 "${ordinary[@]}" env -C closed "$MAZEBENCH" run
said "give -o another folder"
echo "ok: a read-only folder"
