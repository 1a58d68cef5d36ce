# shellcheck shell=bash
# ./run event DIR OPTION...: builds the command-line program alone, and serves a contest night with it.
source scripts/lib/common.sh
source scripts/lib/install.sh
source scripts/lib/cmake.sh

install_packages "${build_packages[@]}"
configure native
build native palestra
palestra=$PWD/build/native/bin/palestra
cd "$PALESTRA_CALLER_DIR" || exit
exec "$palestra" event "$@"
