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
