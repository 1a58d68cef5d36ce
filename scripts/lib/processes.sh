# shellcheck shell=bash
# Keeps track of the one ./run of this checkout, so that ./run stop can end it and nothing else.

run_record=${PALESTRA_RUN_RECORD:-build/run.pid}

# A process id may have been reused since it was recorded; its start time tells.
started_at() { ps -o lstart= -p "$1" 2>/dev/null; }

record_this_run() {
  mkdir -p "$(dirname "$run_record")"
  printf '%s\n%s\n' "$$" "$(started_at $$)" >"$run_record"
}

# Prints the process id of the recorded run, if it is still going.
recorded_run() {
  local pid since
  [[ -f $run_record ]] && { read -r pid && IFS= read -r since; } <"$run_record" || return 1
  [[ $(started_at "$pid") == "$since" && $(ps -o state= -p "$pid") != Z* ]] && echo "$pid"
}

port_is_busy() {
  (: <"/dev/tcp/127.0.0.1/$1") 2>/dev/null || (: <"/dev/tcp/::1/$1") 2>/dev/null
}
