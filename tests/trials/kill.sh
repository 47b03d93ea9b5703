#!/usr/bin/env bash
# Kills a run with SIGKILL at 100 random moments, and resumes it at once each time. The samples
# must be those of an unbroken run, and no worker may survive.
# shellcheck source=tests/support/trial.sh
source "$(dirname "$0")/../support/trial.sh"

plan=(run -g 'iterative,recursive:stack-size=64K,bsp' -s '20,100,300' --reps 60 --no-plots)

# Workers inherit this, and a zombie no longer shows it.
export TRIAL=$scratch
survivors() {
    local environs
    mapfile -t environs < <(grep -lsxzF "TRIAL=$scratch" /proc/[0-9]*/environ)
    grep -lsxz worker "${environs[@]/%environ/cmdline}" </dev/null
}

start=${EPOCHREALTIME/[.,]/}
expect 0 "$MAZEBENCH" "${plan[@]}" -o whole
# The kills are spread over about three quarters of the run.
longest=$(((${EPOCHREALTIME/[.,]/} - start) / 65))

for ((kills = 0; kills < 100; kills++)); do
    "$MAZEBENCH" "${plan[@]}" -o broken >/dev/null 2>stderr &
    sleep "$((longest * RANDOM / 32768))e-6"
    kill -KILL $! 2>/dev/null || true
    status=0
    wait $! 2>/dev/null || status=$?
    ((status == 0 || status == 137)) || fail "a resumed run exited $status: $(cat stderr)"
done
kept=$(columns broken status | wc -l)
sleep 1
! survivors || fail "a worker survived"

expect 0 "$MAZEBENCH" "${plan[@]}" -o broken
diff <(repeatable whole) <(repeatable broken) || fail "the samples differ"
echo "ok: $kept of $(columns whole status | wc -l) samples were taken between $kills kills"
