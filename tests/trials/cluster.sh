#!/usr/bin/env bash
# Shards under a real Open MPI and a real one-node Slurm must add up to the samples of a plain run.
# It needs root, and openmpi-bin, slurmctld, slurmd, slurm-client, munge and iproute2. It runs in
# namespaces of its own: loopback is the only network, and no daemon outlives the script.
set -euo pipefail

PATH=$(dirname "$MAZEBENCH"):$PATH:/usr/sbin
for tool in ip mpirun munged slurmctld slurmd sbatch; do
    command -v "$tool" >/dev/null || { echo "skipped: no $tool" && exit; }
done
((EUID == 0)) || { echo "skipped: Slurm needs root" && exit; }

if (($$ != 1)); then
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    unshare --net --uts --pid --mount-proc --kill-child "$0" "$scratch"
    exit
fi

trap 'exit 1' HUP INT TERM # process 1 gets only the signals that it asks for
source=$PWD
cd "$1"
ip link set lo up
ip address add 127.0.0.2/8 dev lo # with only 127.0.0.1, getaddrinfo thinks that there is no IPv4
hostname localhost
plan=(-g "iterative,wilson" -s "32,100" --reps 6)

mazes_in() {
    for folder; do
        "$source/tests/support/columns.sh" "$folder" generator width rep seed status digest
    done | sort
}

# The folder must hold this many shards, which have the plain run's mazes, and one report on all.
check() {
    local shards=("$1"/shard-*)
    ((${#shards[@]} == $2))
    diff <(mazes_in plain) <(mazes_in "${shards[@]}")
    grep -q '^wilson,100,100,.*,ok,6,' "$1/summary.csv"
    test -s "$1/report.html"
    echo "$1: $2 shards add up"
}

await() {
    local deadline=$((SECONDS + 40))
    while ((SECONDS < deadline)); do
        "$@" &>/dev/null && return
        sleep 0.2
    done
    echo "gave up waiting for: $*" >&2
    tail ./*.log ./*.out >&2
    return 1
}

start_slurm() {
    mkdir state spool
    export SLURM_CONF=$PWD/slurm.conf
    cat >slurm.conf <<END
ClusterName=trial
SlurmctldHost=localhost(127.0.0.1)
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
AuthInfo=socket=$PWD/munge.socket
StateSaveLocation=$PWD/state
SlurmdSpoolDir=$PWD/spool
SlurmctldPidFile=$PWD/slurmctld.pid
SlurmdPidFile=$PWD/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/affinity
SelectType=select/cons_tres
SchedulerParameters=batch_sched_delay=0
$(slurmd -C | head -1) NodeAddr=127.0.0.1
PartitionName=all Nodes=ALL Default=YES
END
    mungekey --keyfile munge.key
    munged --foreground --force --key-file munge.key --socket "$PWD/munge.socket" \
        --pid-file munge.pid --seed-file munge.seed &>munge.log &
    await test -S munge.socket
    slurmctld -D &>slurmctld.log &
    slurmd -D &>slurmd.log &
    await node_is_idle
}

node_is_idle() { [[ $(sinfo --noheader --format %T) == idle ]]; }

submit() { sbatch --parsable --ntasks 2 --overcommit --mem-per-cpu 256M "$@"; }

mazebench run "${plan[@]}" --no-plots -o plain &>plain.log

mpirun --allow-run-as-root --oversubscribe --mca oob_tcp_if_include lo -n 3 \
    mazebench run "${plan[@]}" --shard auto --no-plots -o mpi &>mpi.log
mazebench plot mpi &>>mpi.log
check mpi 3
rm -r mpi/shard-1
mazebench plot mpi --no-plots 2>&1 | grep 'missing: shard-1'

start_slurm
submit --wait "$source/docs/sweep.sbatch" slurm "${plan[@]}" >/dev/null
check slurm 2

submit --wait --array 3-5 --ntasks 1 \
    --wrap "mazebench run ${plan[*]} --shard auto --no-plots -o array" >/dev/null
mazebench plot array &>array.log
check array 3

# A job that is cancelled loses nothing, records no crash, and resumes.
plan=(-g wilson -s "100,3000" --reps 6)
rm -r plain
mazebench run "${plan[@]}" --no-plots -o plain &>plain.log
job=$(submit "$source/docs/sweep.sbatch" resumed "${plan[@]}")
await grep ,ok, resumed/shard-0/samples.csv
scancel "$job"
await node_is_idle
echo "cancelled with $(mazes_in resumed/shard-* | wc -l) of 12 samples"
submit --wait "$source/docs/sweep.sbatch" resumed "${plan[@]}" >/dev/null
check resumed 2
