#!/usr/bin/env bash
# A run inside a memory limit of each cgroup version. The files of the control group are mocked,
# so this shows that the limit is read and kept to, not what the kernel does beyond it.
# shellcheck source=tests/support/trial.sh
source "$(dirname "$0")/../support/trial.sh"
with_private_mounts

mount -t tmpfs none /sys/fs/cgroup

# The limit is 200 MiB. Of the 150 MiB in use, 100 are page cache that the kernel can take back.
try_limit() {
    local limit=$1 usage=$2 cache_key=$3
    mkdir -p "$(dirname "$limit")"
    echo $((200 << 20)) >"$limit"
    echo $((150 << 20)) >"$usage"
    echo "$cache_key $((100 << 20))" >"$(dirname "$limit")/memory.stat"

    expect 0 "$MAZEBENCH" run -g iterative:layout=nodes -s 1500,2500 --reps 1 --no-plots -o run
    statuses run ok out_of_memory
    said "may have 135 MiB"
    expect 0 "$MAZEBENCH" run --suite layouts --reps 1 --no-plots -o suite
    said "to fit the memory"
    [[ $(columns suite status | sort -u) == ok ]] || fail "the suite did not fit"
    rm -r run suite "$limit"
    echo "ok: $limit"
}

cgroup=/sys/fs/cgroup
if grep -q '^0::' /proc/self/cgroup; then
    try_limit $cgroup/memory.max $cgroup/memory.current inactive_file
fi
if grep -q ':memory:' /proc/self/cgroup; then
    try_limit $cgroup/memory/memory.{limit,usage}_in_bytes total_inactive_file
fi
