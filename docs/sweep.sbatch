#!/usr/bin/env bash
# A sweep spread over four Slurm tasks, then one report. From a folder that all nodes share:
#
#     sbatch sweep.sbatch [FOLDER [OPTIONS OF mazebench run...]]
#
# If the job is cancelled or runs out of time, submit the same line again: it resumes.
#
#SBATCH --job-name=mazebench
#SBATCH --ntasks=4
#SBATCH --cpus-per-task=1
#SBATCH --hint=nomultithread
#SBATCH --mem-per-cpu=2G
#SBATCH --time=01:00:00
set -euo pipefail

folder=${1:-sweep}
plan=("${@:2}")
((${#plan[@]})) || plan=(-g all -s 64..2048 --reps 20)

# A generator that crashes is a result, so the other tasks go on and the report is still made.
status=0
srun --kill-on-bad-exit=0 mazebench run "${plan[@]}" --shard auto --no-plots -o "$folder" || status=$?
mazebench plot "$folder"
exit "$status"
