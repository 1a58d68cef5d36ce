# shellcheck shell=bash
source scripts/lib/common.sh
source scripts/lib/install.sh
source scripts/lib/cmake.sh

(($# == 0)) || die "package takes no options."
install_for_build
install_packages dpkg-dev file:file
build_product
rm -rf build/packages
say "Packing"
# Elsewhere than on Debian and its kin there is no .deb.
generators='TGZ;ZIP'
! have dpkg-shlibdeps || generators+=';DEB'
quietly cpack --config build/native/CPackConfig.cmake -G "$generators" -B "$PWD/build/packages"
rm -rf build/packages/_CPack_Packages
printf '%s\n' build/packages/*
