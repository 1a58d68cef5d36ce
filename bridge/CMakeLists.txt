# Everything but the program's own wiring, so that the tests can link it.
add_library(palestra_bridge_parts STATIC)
palestra_sources(palestra_bridge_parts audio http relay serial)
target_link_libraries(palestra_bridge_parts
  PUBLIC palestra_host_base
  PRIVATE PkgConfig::serialport PkgConfig::mixer)

add_executable(palestra-bridge)
palestra_sources(palestra-bridge program ALONE program/options.cpp)
target_link_libraries(palestra-bridge PRIVATE palestra_bridge_parts CLI11::CLI11)
add_dependencies(product palestra-bridge)
