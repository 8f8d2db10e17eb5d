#!/usr/bin/env bash
# Runs improve as a Slurm array. Task 0 is the learner, and every other task
# plays games for it. The binary and the folder must be on a file system that
# all the nodes share. An array without task 0 adds workers to a running learner.
#
# Example:
#   sbatch --array=0-15 --cpus-per-task=8 tools/slurm/improve.sh \
#     ./basil-improve --dir=garden --start=nnue --hours=24
#
#SBATCH --job-name=improve
#SBATCH --output=improve-%A-%a.log
#SBATCH --open-mode=append
#SBATCH --requeue
#SBATCH --time=25:00:00
#SBATCH --mem=6G
set -euo pipefail

usage="usage: sbatch --array=0-LAST [--cpus-per-task=N] improve.sh IMPROVE --dir=DIR --hours=H [FLAG...]"
if [[ ${1:-} == --help ]]; then
  echo "$usage"
  exit 0
fi
if (($# == 0)) || [[ -z ${SLURM_ARRAY_TASK_ID:-} ]]; then
  echo "$usage" >&2
  exit 1
fi

# With exec, Slurm's SIGTERM reaches improve itself.
exec "$1" --threads="${SLURM_CPUS_PER_TASK:-1}" "${@:2}" --worker=$((SLURM_ARRAY_TASK_ID != 0))
