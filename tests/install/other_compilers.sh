#!/usr/bin/env bash
# Builds with other compilers than ./run's, and runs the unit tests, whose pinned hashes must not change. Run it after
# ./run test, of which it is not part.
# Usage: tests/install/other_compilers.sh gcc | clang | libc++ | emscripten
#   gcc, clang  the programs, with $CC and $CXX, or else that compiler on PATH
#   libc++      the same with clang and the standard library that macOS uses
#   emscripten  the page, with the emcmake on PATH. It ends by playing the games in Chromium.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source scripts/lib/common.sh
folder=build/other/${1:-}
options=(-B "$folder" -DPALESTRA_TESTS=ON -DPALESTRA_WERROR=ON -DPALESTRA_TEST_HELPERS=OFF "${@:2}")

case ${1:-} in
  gcc) CC=${CC:-gcc} CXX=${CXX:-g++} quietly cmake --preset native "${options[@]}" ;;
  clang) CC=${CC:-clang} CXX=${CXX:-clang++} quietly cmake --preset native "${options[@]}" ;;
  libc++)
    CC=${CC:-clang} CXX=${CXX:-clang++} CXXFLAGS="${CXXFLAGS:-} -stdlib=libc++" quietly cmake --preset native "${options[@]}"
    ;;
  emscripten) quietly emcmake cmake --preset wasm "${options[@]}" ;;
  *) die "say gcc, clang, libc++ or emscripten." ;;
esac
cmake --build "$folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}"
ctest --test-dir "$folder" --output-on-failure --no-tests=error
[[ $1 != emscripten ]] || PALESTRA_SITE=$PWD/build/other/site node --test tests/browser/installed.test.mjs
