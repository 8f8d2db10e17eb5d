#!/usr/bin/env bash
# Runs datagen as a Slurm array, one shard a task. The binary and the folder
# must be on a file system that all the nodes share. A requeued task resumes its
# shard, and the same command again finishes whatever is left.
#
# Example:
#   sbatch --array=0-15 --cpus-per-task=8 tools/slurm/datagen.sh \
#     ./basil-datagen --out=games --games=1000000
#
#SBATCH --job-name=datagen
#SBATCH --output=datagen-%A-%a.log
#SBATCH --open-mode=append
#SBATCH --requeue
#SBATCH --time=24:00:00
#SBATCH --mem-per-cpu=512M
set -euo pipefail

usage="usage: sbatch --array=0-LAST [--cpus-per-task=N] datagen.sh DATAGEN --out=DIR [FLAG...]"
if [[ ${1:-} == --help ]]; then
  echo "$usage"
  exit 0
fi

# Part of an array would not know how many shards the run has.
count=${SLURM_ARRAY_TASK_COUNT:-0}
first=${SLURM_ARRAY_TASK_MIN:-0}
if (($# == 0 || count == 0 || count != ${SLURM_ARRAY_TASK_MAX:-0} - first + 1)); then
  echo "$usage" >&2
  exit 1
fi

# With exec, Slurm's SIGTERM reaches datagen itself.
exec "$1" --threads="${SLURM_CPUS_PER_TASK:-1}" "${@:2}" \
  --shard="$((SLURM_ARRAY_TASK_ID - first))/$count"
