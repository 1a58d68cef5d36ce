# The libraries that the programs need besides the core's, as the system has them.
find_package(Boost 1.81 REQUIRED CONFIG)
find_package(CLI11 2.1 REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(qrencode REQUIRED IMPORTED_TARGET libqrencode)
pkg_check_modules(serialport REQUIRED IMPORTED_TARGET libserialport)
pkg_check_modules(mixer REQUIRED IMPORTED_TARGET sdl2 SDL2_mixer)
