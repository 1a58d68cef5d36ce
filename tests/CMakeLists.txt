add_library(palestra_test_support STATIC)
palestra_sources(palestra_test_support support)
target_link_libraries(palestra_test_support PUBLIC palestra_core doctest::doctest)
target_compile_definitions(palestra_test_support PRIVATE PALESTRA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
if(EMSCRIPTEN)
  target_compile_definitions(palestra_test_support PUBLIC DOCTEST_CONFIG_NO_POSIX_SIGNALS)
  # Linking at -O1 skips Binaryen's slow passes; the code itself is compiled as it ships.
  target_link_options(palestra_test_support INTERFACE -O1 -sSINGLE_FILE=1 -sEXIT_RUNTIME=1 -sNODERAWFS=1)
endif()

# One test program for each folder of core/, such as darwin_tests.
file(GLOB areas CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/core core/*)
foreach(area IN LISTS areas)
  add_executable(${area}_tests)
  palestra_sources(${area}_tests core/${area})
  target_link_libraries(${area}_tests PRIVATE palestra_test_support)
  add_test(NAME core/${area} COMMAND ${area}_tests)
endforeach()

# Any other folder with a CMakeLists.txt of its own builds native helpers for the tests.
if(NOT EMSCRIPTEN)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  list(FILTER lists EXCLUDE REGEX /bench/CMakeLists.txt$)
  foreach(list IN LISTS lists)
    get_filename_component(folder ${list} DIRECTORY)
    add_subdirectory(${folder})
  endforeach()
endif()
add_subdirectory(bench)
