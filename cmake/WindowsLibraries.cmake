# The targets of ProgramLibraries.cmake, for Windows. Debian has only zlib for MinGW, so the rest are built from
# the source packages that ./run puts in build/sources.
include(ExternalProject)
enable_language(RC)

palestra_borrow_headers(Boost::headers boost/version.hpp)
palestra_borrow_headers(CLI11::CLI11 CLI/CLI.hpp)
set(ZLIB_USE_STATIC_LIBS ON)
find_package(ZLIB REQUIRED)

# Unpacks a source package, and sets the variable `name` to its folder.
function(palestra_unpack name)
  file(GLOB archives ${PROJECT_SOURCE_DIR}/build/sources/${name}_*.orig.tar.*)
  list(FILTER archives EXCLUDE REGEX "\\.asc$")
  list(POP_BACK archives archive)
  if(NOT archive)
    message(FATAL_ERROR "build/sources lacks ${name}. Run ./run package windows, which fetches it.")
  endif()
  if(NOT EXISTS ${PROJECT_BINARY_DIR}/sources/${name})
    file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${PROJECT_BINARY_DIR}/sources/${name})
  endif()
  file(GLOB folder ${PROJECT_BINARY_DIR}/sources/${name}/*)
  set(${name} ${folder} PARENT_SCOPE)
endfunction()

function(palestra_c_library name kind folder)
  list(TRANSFORM ARGN PREPEND ${folder}/)
  file(GLOB sources ${ARGN})
  list(FILTER sources EXCLUDE REGEX /qrenc\\.c$)
  add_library(${name} ${kind} ${sources})
  add_library(PkgConfig::${name} ALIAS ${name})
  target_include_directories(${name} SYSTEM PUBLIC ${folder})
  target_compile_options(${name} PRIVATE -O1 -w)
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
endfunction()

foreach(package libsdl2 libsdl2-mixer libserialport openssl qrencode)
  palestra_unpack(${package})
endforeach()

# These two are DLLs, since their licence (LGPL) lets a user replace them.
palestra_c_library(qrencode SHARED ${qrencode} *.c)
target_compile_definitions(qrencode PRIVATE
  STATIC_IN_RELEASE=static MAJOR_VERSION=4 MINOR_VERSION=1 MICRO_VERSION=1 VERSION="4.1.1")
palestra_c_library(serialport SHARED ${libserialport} serialport.c timing.c windows.c)
target_compile_definitions(serialport PRIVATE LIBSERIALPORT_MSBUILD)
target_link_libraries(serialport PRIVATE setupapi cfgmgr32)

# SDL with no driver but those for sound. Its events refer to the common code for video.
set(sdl_folders . atomic audio audio/disk audio/dummy audio/wasapi audio/winmm core/windows cpuinfo events file
  libm loadso/windows render stdlib thread thread/windows timer timer/windows video video/yuv2rgb)
list(TRANSFORM sdl_folders APPEND /*.c)
palestra_c_library(sdl STATIC ${libsdl2}/src ${sdl_folders} thread/generic/SDL_syscond.c)
target_include_directories(sdl SYSTEM PUBLIC ${libsdl2}/include)
target_compile_definitions(sdl PUBLIC SDL_MAIN_HANDLED)
target_compile_options(sdl PRIVATE -DSDL_LEAN_AND_MEAN=1 -include ${CMAKE_CURRENT_LIST_DIR}/sdl_for_sound.h)
target_link_libraries(sdl PRIVATE ole32 winmm)

# Debian's source of SDL2_mixer has no decoder for MP3.
palestra_c_library(mixer STATIC ${libsdl2-mixer}/src *.c codecs/*.c)
target_include_directories(mixer SYSTEM PUBLIC ${libsdl2-mixer}/include PRIVATE ${libsdl2-mixer}/src/codecs)
target_compile_definitions(mixer PRIVATE MUSIC_WAV MUSIC_OGG OGG_USE_STB MUSIC_FLAC_DRFLAC)
target_link_libraries(mixer PUBLIC sdl)

set(openssl_build ${PROJECT_BINARY_DIR}/openssl)
ExternalProject_Add(openssl_libraries
  SOURCE_DIR ${openssl} BINARY_DIR ${openssl_build}
  CONFIGURE_COMMAND perl ${openssl}/Configure mingw64 --cross-compile-prefix=x86_64-w64-mingw32- CC=gcc-posix -O1
    no-shared no-module no-engine no-legacy no-tests no-asm no-cms no-cmp no-ts no-srp no-dtls no-comp
  BUILD_COMMAND make -s -j 2 build_libs
  INSTALL_COMMAND ""
  BUILD_BYPRODUCTS ${openssl_build}/libssl.a ${openssl_build}/libcrypto.a)
file(MAKE_DIRECTORY ${openssl_build}/include)
add_library(OpenSSL::SSL INTERFACE IMPORTED)
add_dependencies(OpenSSL::SSL openssl_libraries)
target_include_directories(OpenSSL::SSL INTERFACE ${openssl_build}/include ${openssl}/include)
target_link_libraries(OpenSSL::SSL INTERFACE ${openssl_build}/libssl.a ${openssl_build}/libcrypto.a crypt32 ws2_32)
