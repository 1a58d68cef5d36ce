find_package(Boost 1.81 REQUIRED CONFIG)
find_package(CLI11 2.1 REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(Threads REQUIRED)

add_executable(palestra)
palestra_sources(palestra .)
target_link_libraries(palestra PRIVATE palestra_core Boost::headers CLI11::CLI11 OpenSSL::SSL Threads::Threads)
add_dependencies(product palestra)

# `palestra bot new` carries the starters inside it.
set(starters_dir ${PROJECT_SOURCE_DIR}/docker/bots)
file(GLOB starter_paths CONFIGURE_DEPENDS LIST_DIRECTORIES false RELATIVE ${starters_dir} ${starters_dir}/*/*)
foreach(path IN LISTS starter_paths)
  file(READ ${starters_dir}/${path} content)
  string(APPEND starter_entries "{\"${path}\", R\"starter(${content})starter\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${starters_dir}/${path})
endforeach()
file(CONFIGURE OUTPUT starters.cpp @ONLY CONTENT [[
#include "cli/nibbles/starters.hpp"
std::vector<palestra::cli::StarterFile> palestra::cli::starter_files() { return {@starter_entries@}; }
]])
target_sources(palestra PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/starters.cpp)
