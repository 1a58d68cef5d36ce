# shellcheck shell=bash
# Configures and builds the CMake presets.

# Debian's Emscripten keeps its JavaScript tools here.
export NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs

# configure PRESET [-DNAME=VALUE...]. Options stay in the preset's cache.
configure() {
  local preset=$1 wrapper=()
  shift
  [[ $# == 0 && -f build/$preset/build.ninja ]] && return
  [[ $preset != wasm* ]] || wrapper=(emcmake)
  say "Configuring $preset"
  quietly "${wrapper[@]}" cmake --preset "$preset" "$@"
}

# build PRESET [TARGET...]
build() {
  local preset=$1
  shift
  say "Building $preset${*:+: $*}"
  cmake --build --preset "$preset" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}" --target "${@:-all}" >&2
}

configure_for_tests() {
  local preset
  for preset in "$@"; do configure "$preset" -DPALESTRA_TESTS=ON -DPALESTRA_WERROR=ON; done
}

build_starters() {
  local folder=docker/bots/ts
  [[ -f $folder/dist/bot.js && -z $(find "$folder" -maxdepth 1 -name '*.ts' -newer "$folder/dist/bot.js") ]] && return
  say "Compiling the TypeScript starter"
  node_modules/.bin/tsc -p "$folder" >&2
}

build_product() {
  local preset
  for preset in native wasm; do
    configure "$preset"
    build "$preset" product
  done
  build_starters
}

# The last "done/all" that Ninja wrote in a log.
progress_in() { sed -n 's|^\[\([0-9]*/[0-9]*\)\].*|\1|p' "$1" | tail -n 1 | grep . || echo starting; }

# Builds what serving needs, the page and the bridge, side by side, and shows how far each is.
build_for_serving() {
  local page bridge line started=$SECONDS said=$SECONDS
  mkdir -p build
  say "Building the page and the bridge. The full output is in build/page.log and build/bridge.log"
  # Each has a process group of its own, so that one signal ends all its compilers.
  set -m
  (configure wasm && build wasm product) </dev/null &>build/page.log &
  page=$!
  (configure native && build native palestra-bridge && build_starters) </dev/null &>build/bridge.log &
  bridge=$!
  set +m
  # shellcheck disable=SC2064 # The ids are local, so they are put in now.
  trap "kill -- -$page -$bridge 2>/dev/null || true" EXIT
  trap 'exit 130' INT TERM HUP
  while kill -0 "$page" 2>/dev/null || kill -0 "$bridge" 2>/dev/null; do
    sleep 1
    line="page $(progress_in build/page.log), bridge $(progress_in build/bridge.log), $((SECONDS - started)) s"
    if [[ -t 2 ]]; then
      printf '\r    %s\033[K' "$line" >&2
    elif ((SECONDS - said >= 15)); then
      said=$SECONDS && printf '    %s\n' "$line" >&2
    fi
  done
  [[ ! -t 2 ]] || echo >&2
  trap - EXIT INT TERM HUP
  wait "$page" || { tail -n 40 build/page.log >&2 && die "the page did not build; see above."; }
  wait "$bridge" || { tail -n 40 build/bridge.log >&2 && die "the bridge did not build; see above."; }
}
