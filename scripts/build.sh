# shellcheck shell=bash
source scripts/lib/common.sh
source scripts/lib/install.sh
source scripts/lib/cmake.sh

(($# == 0)) || die "build takes no options."
install_for_build
build_product
say "Built build/native/bin/palestra, build/native/bin/palestra-bridge and build/site/index.html"
