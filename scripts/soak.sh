# shellcheck shell=bash
# ./run soak [NAME...]: runs tests/soak/NAME.mjs, or each in turn, against the optimised programs.
source scripts/lib/common.sh
source scripts/lib/install.sh
source scripts/lib/cmake.sh

if (($# == 0)); then
  for script in tests/soak/*.mjs; do set -- "$@" "$(basename "$script" .mjs)"; done
fi
for name in "$@"; do
  [[ -f tests/soak/$name.mjs ]] || die "there is no soak \"$name\". See the files of tests/soak."
done
install_for_tests
configure native -DPALESTRA_TESTS=ON
build native extras
build_starters
for name in "$@"; do
  preset=native
  targets=(product uno-simulator network_shim)
  [[ $name != threads ]] || preset=threads
  [[ $name != mutants ]] || preset=sanitized targets=(mutant_soak)
  configure $preset
  build $preset "${targets[@]}"
  case $name in
    growth) build native league_bench ;;
    show_mode | random_walk) build_product ;;
  esac
  say "Soak: $name"
  PALESTRA_PRESET=$preset node "tests/soak/$name.mjs"
done
