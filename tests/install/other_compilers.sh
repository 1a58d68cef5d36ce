#!/usr/bin/env bash
# Builds with other compilers than ./run's, and runs the unit tests, whose pinned hashes must not change. Run it after
# ./run test, of which it is not part.
# Usage: tests/install/other_compilers.sh clang | emscripten
#   clang       the programs, with $CXX or clang++
#   emscripten  the page, with the emcmake on PATH. It ends by playing the three games in Chromium.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source scripts/lib/common.sh
folder=build/other/${1:-}
options=(-B "$folder" -DPALESTRA_TESTS=ON -DPALESTRA_WERROR=ON)

case ${1:-} in
  clang) CC=${CC:-clang} CXX=${CXX:-clang++} quietly cmake --preset native "${options[@]}" ;;
  emscripten) quietly emcmake cmake --preset wasm "${options[@]}" ;;
  *) die "say clang or emscripten." ;;
esac
cmake --build "$folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}"
ctest --test-dir "$folder" --output-on-failure --no-tests=error
[[ $1 == clang ]] || PALESTRA_SITE=$PWD/build/other/site node --test tests/browser/installed.test.mjs
