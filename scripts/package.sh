# shellcheck shell=bash
source scripts/lib/common.sh
source scripts/lib/install.sh
source scripts/lib/cmake.sh

[[ $* == '' || $* == windows ]] || die "package takes \"windows\", or nothing."
install_for_build
if [[ $* == windows ]]; then
  install_for_windows
  configure wasm
  build wasm product
  configure windows
  build windows zip
  printf '%s\n' build/packages/*windows*.zip
  exit
fi
install_packages dpkg-dev file:file
build_product
mkdir -p build/packages
find build/packages -mindepth 1 -not -name '*windows*' -delete
say "Packing"
# Elsewhere than on Debian and its kin there is no .deb.
generators='TGZ;ZIP'
! have dpkg-shlibdeps || generators+=';DEB'
quietly cpack --config build/native/CPackConfig.cmake -G "$generators" -B "$PWD/build/packages"
rm -rf build/packages/_CPack_Packages
printf '%s\n' build/packages/*
