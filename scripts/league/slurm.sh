#!/usr/bin/env bash
# Plays a league to its end on a Slurm cluster: an array of shards, then a job that merges their parts and
# submits the next round.
#
#   scripts/league/slurm.sh JOURNAL SHARDS [OPTION OF SBATCH]...
#   scripts/league/slurm.sh season.jsonl 200 --cpus-per-task 4 --time 2:00:00
#
# The nodes need this script, `palestra` (or $PALESTRA) and the journal's folder at the same paths. Logs go to
# JOURNAL.parts. A shard that runs out of time keeps what it played, and the next round plays the rest.
set -euo pipefail

palestra=${PALESTRA:-palestra}
step=submit
if [[ ${1:-} == --step ]]; then
  step=$2
  shift 2
fi
if (($# < 2)); then
  echo "usage: $0 JOURNAL SHARDS [OPTION OF SBATCH]..." >&2
  exit 2
fi
journal=$(realpath "$1") shards=$2
shift 2
parts=$journal.parts
# Slurm runs a copy of a script, so the first call passes on where this one lies.
export PALESTRA_SLURM_SCRIPT=${PALESTRA_SLURM_SCRIPT:-$(realpath "$0")}

if [[ $step == shard ]]; then
  exec "$palestra" league run "$journal" --shard "$SLURM_ARRAY_TASK_ID/$shards" \
    --out "$parts/$SLURM_ARRAY_TASK_ID.jsonl" --jobs "${SLURM_CPUS_PER_TASK:-1}" --quiet
fi

if [[ $step == merge ]]; then
  before=$(wc -c <"$journal")
  "$palestra" league merge "$journal" "$parts"/*.jsonl
  rm "$parts"/*.jsonl
  if (($(wc -c <"$journal") == before)); then
    echo "No shard played anything. See the logs in $parts." >&2
    exit 1
  fi
fi

status=0
"$palestra" league status "$journal" || status=$?
# 1 means that there is more to play.
((status == 1)) || exit "$status"

mkdir -p "$parts"
array=$(sbatch --parsable --job-name palestra --array "1-$shards" --output "$parts/shard-%a.log" "$@" \
  "$PALESTRA_SLURM_SCRIPT" --step shard "$journal" "$shards")
sbatch --job-name palestra-merge --dependency "afterany:${array%%;*}" --output "$parts/merge.log" \
  --open-mode append "$@" "$PALESTRA_SLURM_SCRIPT" --step merge "$journal" "$shards" "$@"
