#!/usr/bin/env bash
# Tries the programs for Windows under Wine. Run it after ./run package windows. It is not part of ./run test.
# Usage: tests/windows/wine.sh [core cli package]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source scripts/lib/common.sh
source scripts/lib/install.sh
source scripts/lib/cmake.sh

install_packages wine wine64 unzip:unzip doctest-dev
export WINEPREFIX=$PWD/build/wine/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=' LC_ALL=C.UTF-8
mkdir -p build/wine/bin "$WINEPREFIX"
# One server for the whole run saves seconds on each start. -k ends only the server of this prefix.
wineserver --persistent </dev/null &>build/wine/server.log
trap 'wineserver -k' EXIT
# Wine's services would hold a pipe open for ever.
wineboot --init </dev/null &>build/wine/boot.log

step_core() {
  configure windows -DPALESTRA_TESTS=ON
  build windows
  ctest --test-dir build/windows --parallel "$(cores)" --output-on-failure --no-tests=error
}

# These use Linux's shell, signals, limits, terminals, links or namespaces. package.mjs starts bots as Windows does.
files_for_linux='event_network|programs|shards'
tests_for_linux='--browser starts|heats can be played in shards|through its links|behind its link|stdout is blocked'
tests_for_linux+='|shortage of open files|in a terminal|no output replaces|a served built-in plays as'

# The tests look for programs in build/PRESET/bin, so those of a preset called wine start ours.
step_cli() {
  local name
  for name in palestra palestra-bridge; do
    printf '#!/bin/sh\nexec wine "%s" "$@"\n' "$PWD/build/windows/bin/$name.exe" >"build/wine/bin/$name"
    chmod +x "build/wine/bin/$name"
  done
  local file files=()
  for file in tests/cli/*.test.mjs tests/cli/league/*.test.mjs; do
    [[ $file =~ /($files_for_linux)\.test ]] || files+=("$file")
  done
  # Node 20 has no pattern to skip by, and runs every test if its unnamed root matches.
  PALESTRA_PRESET=wine node --test --test-concurrency=1 --test-reporter=spec \
    "--test-name-pattern=^(?!<root>|.*($tests_for_linux))" tests/stored/formats.test.mjs "${files[@]}"
}

step_package() {
  local folder='build/wine/Mis programas'
  rm -rf "$folder"
  unzip -q build/packages/palestra-*-windows-*.zip -d "$folder"
  PALESTRA_UNPACKED=$folder PALESTRA_PRESET=${PALESTRA_PRESET:-native} node --test --test-reporter=spec tests/windows/package.mjs
}

(($# > 0)) || set -- core cli package
for step in "$@"; do "step_$step"; done
