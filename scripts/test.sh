# shellcheck shell=bash
source scripts/lib/common.sh
source scripts/lib/install.sh
source scripts/lib/cmake.sh

run_ctest() {
  build "$1"
  ctest --test-dir "build/$1" --parallel "$(cores)" --output-on-failure --no-tests=error --timeout 900
  # ctest hides the output of tests that pass.
  grep -h 'skipped: ' "build/$1/Testing/Temporary/LastTest.log" | sort -u || true
}

# node_tests FOLDER [FIND-TEST...]: one file at a time, since many of them start browsers and servers.
node_tests() {
  local file files=() failed=()
  while IFS= read -r file; do files+=("$file"); done < <(find "$@" -name '*.test.mjs' | sort)
  for file in "${files[@]}"; do node --test --test-reporter=spec "$file" || failed+=("$file"); done
  ((${#failed[@]} == 0)) || die "tests failed in: ${failed[*]}"
}

build_everything() {
  build native product
  build sanitized
  build wasm
  build_starters
}

step_lint() { bash scripts/lint.sh --configured; }
step_native() { run_ctest sanitized; }
step_wasm() { run_ctest wasm; }
step_cli() {
  build_everything
  node_tests tests -not -path 'tests/browser/*' -not -path 'tests/hardware/*'
}
step_browser() {
  build_everything
  node_tests tests \( -path 'tests/browser/*' -o -path 'tests/hardware/*' \)
}

run_step() {
  local started=$SECONDS
  say "Test step: $1"
  "step_$1"
  say "Test step $1 passed in $((SECONDS - started)) s"
}

(($# > 0)) || set -- lint native wasm cli browser
for step in "$@"; do
  declare -F "step_$step" >/dev/null || die "\"$step\" is not a step. Use lint, native, wasm, cli or browser."
done
install_for_tests
configure_for_tests native sanitized wasm

# The other steps spend much of their time waiting for servers and browsers. The linters only compute, so they
# run beside them at the lowest priority, in a process group of their own that ends with this script.
if (($# > 1)) && [[ " $* " == *' lint '* ]]; then
  say "Test step: lint, beside the others"
  set -m
  nice -n 19 bash scripts/lint.sh --configured </dev/null &>build/lint.log &
  linters=$!
  set +m
  trap 'kill -- "-$linters" 2>/dev/null || true' EXIT
fi
for step in "$@"; do
  [[ $step == lint && -v linters ]] || run_step "$step"
done
if [[ -v linters ]]; then
  wait "$linters" || { cat build/lint.log >&2 && die "the linters found the faults above."; }
  say "Test step lint passed"
fi
say "All passed in $SECONDS s"
