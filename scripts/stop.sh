# shellcheck shell=bash
source scripts/lib/common.sh
source scripts/lib/processes.sh

if ! pid=$(recorded_run); then
  say "Nothing that ./run started is running"
  exit
fi
kill -TERM "$pid"
for _ in {1..200}; do
  if ! recorded_run >/dev/null; then
    say "Stopped"
    exit
  fi
  sleep 0.05
done
die "process $pid has not ended after 10 seconds."
