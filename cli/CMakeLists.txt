find_package(CLI11 2.1 REQUIRED)

# A library, main and all, so that the tests can link it with a game of their own.
add_library(palestra_cli OBJECT)
palestra_sources(palestra_cli . ALONE command.cpp)
target_link_libraries(palestra_cli PUBLIC palestra_host PRIVATE CLI11::CLI11)

add_executable(palestra)
target_link_libraries(palestra PRIVATE palestra_cli palestra_options)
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
#include "cli/bot/starters.hpp"
std::vector<palestra::cli::StarterFile> palestra::cli::starter_files() { return {@starter_entries@}; }
]])
target_sources(palestra_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/starters.cpp)
