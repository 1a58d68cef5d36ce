include(ExternalProject)
find_package(PkgConfig REQUIRED)
pkg_check_modules(simavr REQUIRED IMPORTED_TARGET simavr)

# The real image, as PRESET/firmware/pads.elf.
ExternalProject_Add(firmware
  SOURCE_DIR ${PROJECT_SOURCE_DIR}/bridge/firmware
  BINARY_DIR ${PROJECT_BINARY_DIR}/firmware
  BUILD_ALWAYS TRUE
  INSTALL_COMMAND "")

# simavr is GPL, so it stays in this program, which is never shipped.
add_executable(uno-simulator)
palestra_sources(uno-simulator simulator)
target_link_libraries(uno-simulator PRIVATE palestra_core PkgConfig::simavr)

add_library(serial_shim MODULE serial_shim.c)
set_target_properties(serial_shim PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
target_link_libraries(serial_shim PRIVATE ${CMAKE_DL_LIBS})

add_dependencies(uno-simulator firmware serial_shim)
