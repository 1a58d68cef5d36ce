cmake_minimum_required(VERSION 3.22)
project(Palestra VERSION 0.1.0 LANGUAGES C CXX)

option(PALESTRA_APPS "Build the programs and the page, not only the core" ${PROJECT_IS_TOP_LEVEL})
option(PALESTRA_TESTS "Build the tests and benchmarks" OFF)
option(PALESTRA_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(PALESTRA_WERROR "Treat warnings as errors" OFF)

include(cmake/Targets.cmake)
include(cmake/Libraries.cmake)

add_subdirectory(core)
if(PALESTRA_APPS)
  # What users run, without the tests.
  add_custom_target(product)
  if(NOT EMSCRIPTEN)
    add_subdirectory(cli)
    add_subdirectory(bridge)
  endif()
endif()
if(PALESTRA_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
