# shellcheck shell=bash
source scripts/lib/common.sh
source scripts/lib/install.sh
source scripts/lib/cmake.sh

# ./run test has configured the builds, and may be running them.
configured=false
if [[ ${1:-} == --configured ]]; then configured=true && shift; fi
pattern=${1:-.}

without_warning_counts() { grep --line-buffered -vE '^[0-9]+ warnings? generated' || true; }

# tidy PRESET FILES [ARGUMENT...]: runs clang-tidy on that preset's compile commands.
tidy() {
  local preset=$1 files=$2
  shift 2
  sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' "build/$preset/compile_commands.json" |
    { grep -E "$files" || true; } | { grep -E "$pattern" || true; } | sort -u |
    xargs -r -d '\n' -n 1 -P "${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}" \
      clang-tidy --quiet --config-file=.clang-tidy -p "build/$preset" "$@" 2>&1 |
    without_warning_counts
}

install_for_tests
$configured || configure_for_tests sanitized wasm

say "clang-format, Prettier (./run format mends these)"
project_files '*.cpp' '*.hpp' '*.c' '*.h' '*.ino' | xargs -0 clang-format --dry-run --Werror
project_files '*.js' '*.mjs' '*.ts' '*.css' | xargs -0 npx prettier --log-level warn --check

say "shellcheck"
project_files '*.sh' '*.bash' run | xargs -0 shellcheck --external-sources

say "ESLint"
npx eslint --max-warnings 0 .

say "tsc"
project_files 'tsconfig*.json' | xargs -0 -r -n 1 npx tsc --noEmit -p

say "pyflakes, mypy"
project_files '*.py' | xargs -0 pyflakes3
project_files '*.py' | xargs -0 -n 1 mypy --strict --cache-dir build/mypy --no-error-summary

say "clang-tidy"
# These have builds of their own.
printf '%s\n' docker/bots/cpp/*.cpp examples/*/*.cpp | { grep -E "$pattern" || true; } |
  xargs -r -P "$(cores)" -I {} clang-tidy --quiet {} -- -std=c++20 -I. 2>&1 | without_warning_counts
tidy sanitized '\.(cpp|cxx)$'
sysroot=$(em-config CACHE)/sysroot
tidy wasm palestra_page --extra-arg=--target=wasm32-unknown-emscripten --extra-arg="--sysroot=$sysroot" \
  --extra-arg="-isystem$sysroot/include/c++/v1" --extra-arg="-isystem$sysroot/include/compat"

if [[ $pattern == . ]]; then
  say "Each file without its unity group"
  node cmake/compile-alone.mjs build/sanitized . "$(cores)"
  node cmake/compile-alone.mjs build/wasm palestra_page "$(cores)"
fi
