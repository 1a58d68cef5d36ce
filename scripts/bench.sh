# shellcheck shell=bash
source scripts/lib/common.sh
source scripts/lib/install.sh
source scripts/lib/cmake.sh

if (($# == 0)); then
  for script in tests/bench/*/run.mjs; do set -- "$@" "$(basename "$(dirname "$script")")"; done
fi
for area in "$@"; do
  [[ -f tests/bench/$area/run.mjs ]] || die "there is no benchmark \"$area\". See the folders of tests/bench."
done
install_for_tests
for preset in native wasm; do
  configure "$preset" -DPALESTRA_TESTS=ON
  build "$preset" product benchmarks
done
for area in "$@"; do
  say "Benchmark: $area"
  node "tests/bench/$area/run.mjs"
done
