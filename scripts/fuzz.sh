# shellcheck shell=bash
# ./run fuzz [TARGET] [SECONDS]: runs one of the targets in tests/fuzz, or each in turn. Corpora, logs and findings
# stay in build/fuzz/runs.
source scripts/lib/common.sh
source scripts/lib/install.sh
source scripts/lib/cmake.sh

all_targets=(lists protocol replay battlesnake journal dna world scenario saved hardware)
runs=build/fuzz/runs
palestra=build/native/bin/palestra

# A short league of that format, with a void and a retirement.
write_league() {
  local file=$2/$1.jsonl
  $palestra league new "$file" --game nibbles --format "$1" --size 5x5 --rules tron --games 1 --seed 1 \
    builtin:{flood,random,clockwise,random,flood} --title "$1"
  $palestra league run "$file" --max-matches 3 --jobs 1
  $palestra league void "$file" 1 || true
  $palestra league retire "$file" clockwise
  $palestra league run "$file" --max-matches 3 --jobs 1
}

# write_seeds TARGET FOLDER. Each line of tests/fuzz/seeds/TARGET.txt is one, with escapes as in printf.
write_seeds() {
  local lines=tests/fuzz/seeds/$1.txt line count=0 turn format
  if [[ -f $lines ]]; then
    while IFS= read -r line; do
      count=$((count + 1))
      printf '%b' "$line" >"$2/$count"
    done <"$lines"
  fi
  case $1 in
    lists) cp web/endpoints.json tests/stored/endpoints-*.json "$2" ;;
    replay) cp tests/stored/*-replay-*.json "$2" ;;
    dna) cp web/bots/*.txt "$2" ;;
    world) cp web/bots/{defender,swarm}.txt "$2" ;;
    saved)
      # The reader is given the bytes under the checksum, which would otherwise turn every change away.
      cp tests/stored/darwin-world-v1.json "$2"
      sed 's/.*"state":"\([^"]*\)".*/\1/' tests/stored/darwin-world-v1.json | base64 -d >"$2/state"
      ;;
    protocol)
      for turn in 1 3 12; do
        $palestra replay request tests/stored/nibbles-replay-v1.json --turn $turn --player 2 >"$2/turn-$turn"
      done
      ;;
    battlesnake)
      split -l 1 tests/core/battlesnake/games.jsonl "$2/game-"
      $palestra replay request "$2/game-ag" --turn 2 --player 1 >"$2/request"
      $palestra battlesnake play builtin:random{,,,,,,,} -W 5 -H 5 -r 1 -o "$2/log" --replay "$2/replay" &>/dev/null
      $palestra battlesnake play builtin:flood{,} -W 5 -H 5 -r 1 -m royale --shrinkEveryNTurns 1 \
        --hazardDamagePerTurn 100 -o "$2/short-log" &>/dev/null
      echo '{"move":"up","shout":"hi","color":"#123456"}' >"$2/answer"
      ;;
    journal)
      cp tests/stored/*-journal-*.jsonl "$2"
      cat tests/stored/nibbles-journal-v1.jsonl <(echo) tests/stored/nibbles-part-v1.jsonl >"$2/with-part"
      for format in single round-robin swiss ladder hill cup; do quietly write_league $format "$2"; done
      ;;
  esac
}

# The words that the readers know: the short string literals of their sources.
write_dictionary() {
  case $1 in
    dna | world)
      grep -hoP '^ *\{\K"[^" ]+"' core/darwin/dna/words.cpp | sed 's/"\(.*\)"/" \1 "/'
      grep -hoP '^ *\{\K"\w+"' core/darwin/dna/sysvars.cpp | sed 's/"\(.*\)"/" *.\1 "\n" 50 .\1 store "/'
      ;;
    *) grep -rhoE '"[A-Za-z][a-z_-]+"' core ;;
  esac | sort -u
}

fuzz() {
  local target=$1 folder=$runs/$1 TIMEFORMAT='%0U+%0S' cpu
  rm -rf "$folder/seeds"
  mkdir -p "$folder"/{seeds,corpus}
  write_seeds "$target" "$folder/seeds"
  write_dictionary "$target" >"$folder/dictionary"
  say "Fuzzing $target for $seconds s"
  if ! cpu=$({ time PALESTRA_FUZZ_TARGET=$target UBSAN_OPTIONS=print_stacktrace=1 nice -n 10 build/fuzz/bin/palestra-fuzz \
    -max_total_time="$seconds" -timeout=60 -malloc_limit_mb=512 -max_len=16384 -print_final_stats=1 \
    -dict="$folder/dictionary" -artifact_prefix="$folder/" "$folder"/{corpus,seeds} &>"$folder/log"; } 2>&1); then
    tail -n 60 "$folder/log" >&2
    say "A finding. To see it again: PALESTRA_FUZZ_TARGET=$target build/fuzz/bin/palestra-fuzz FILE"
    exit 1
  fi
  echo "$target: no finding in $(sed -n 's/^stat::number_of_executed_units: *//p' "$folder/log") runs, $((cpu)) s of CPU"
}

targets=("${all_targets[@]}")
seconds=600
for argument in "$@"; do
  if [[ $argument =~ ^[1-9][0-9]*$ ]]; then
    seconds=$argument
  elif [[ " ${all_targets[*]} " == *" $argument "* ]]; then
    targets=("$argument")
  else
    die "\"$argument\" is neither a number of seconds nor a target: ${all_targets[*]}."
  fi
done
install_for_tests
install_packages clang:clang++ libclang-rt-dev
configure native
build native palestra
configure fuzz
build fuzz palestra-fuzz
for target in "${targets[@]}"; do fuzz "$target"; done
