#!/usr/bin/env bash
# Plays a league to its end with GNU parallel, in shards, one round after another.
#
#   scripts/league/parallel.sh JOURNAL SHARDS [OPTION OF PARALLEL]...
#   scripts/league/parallel.sh season.jsonl 64 --sshloginfile nodes --workdir .
#
# Other machines need the same `palestra` (or $PALESTRA), and the journal's folder at the same path.
# After any interruption, run it again: each shard resumes from its part.
set -euo pipefail

if (($# < 2)); then
  echo "usage: $0 JOURNAL SHARDS [OPTION OF PARALLEL]..." >&2
  exit 2
fi
journal=$1 shards=$2
shift 2
palestra=${PALESTRA:-palestra}
parts=$journal.parts

while true; do
  status=0
  "$palestra" league status "$journal" || status=$?
  # 1 means that there is more to play.
  ((status == 1)) || exit "$status"

  mkdir -p "$parts"
  failed=0
  seq "$shards" | parallel --quote -I '{shard}' "$@" "$palestra" league run "$journal" \
    --shard "{shard}/$shards" --out "$parts/{shard}.jsonl" --jobs 1 --quiet || failed=$?
  "$palestra" league merge "$journal" "$parts"/*.jsonl
  if ((failed > 0)); then
    echo "Some shards failed. What the others played is merged. Mend the cause, and run this again." >&2
    exit 1
  fi
  rm -r "$parts"
done
