# Everything but the program's own wiring, so that the tests can link it.
add_library(palestra_bridge_parts STATIC)
palestra_sources(palestra_bridge_parts audio http relay serial)
target_link_libraries(palestra_bridge_parts
  PUBLIC palestra_host_base
  PRIVATE PkgConfig::serialport PkgConfig::mixer)

add_executable(palestra-bridge)
palestra_sources(palestra-bridge program ALONE program/options.cpp)
# CLI11 runs once, and optimising it would lengthen the first ./run.
set_source_files_properties(program/options.cpp PROPERTIES COMPILE_OPTIONS -Og)
target_link_libraries(palestra-bridge PRIVATE palestra_bridge_parts CLI11::CLI11)
add_dependencies(product palestra-bridge)
