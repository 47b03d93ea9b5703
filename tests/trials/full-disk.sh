#!/usr/bin/env bash
# Gives a run a disk with room for one more page each time, until it finishes. Each try must exit 2
# with the cause, and the end must be that of a run that always had room.
# shellcheck source=tests/support/trial.sh
source "$(dirname "$0")/../support/trial.sh"
with_private_mounts

plan=(run -g 'iterative,bsp' -s '8,16' --reps 15)
expect 0 "$MAZEBENCH" "${plan[@]}" -o whole

mkdir disk
mount -t tmpfs -o size=8k none disk
head -c 8192 /dev/zero >disk/filler
for ((kib = 8; ; kib += 4)); do
    mount -o "remount,size=${kib}k" disk
    status=0
    "$MAZEBENCH" "${plan[@]}" -o disk/out >stdout 2>stderr || status=$?
    ((status)) || break
    ((status == 2 && kib < 2000)) || fail "with $kib KiB it exited $status: $(cat stderr)"
    grep -qE 'No space left|disk is full' stderr || fail "with $kib KiB it said: $(cat stderr)"
done

diff <(repeatable whole) <(repeatable disk/out) || fail "the samples differ"
diff <(ls -A whole) <(ls -A disk/out) || fail "the files differ"
for chart in disk/out/*.svg; do
    grep -q '</svg>' "$chart" || fail "$chart is cut off"
done
grep -q '</html>' disk/out/report.html || fail "the report is cut off"
umount disk
echo "ok: finished once the disk had $kib KiB"
