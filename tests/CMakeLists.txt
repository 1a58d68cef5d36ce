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
if(WIN32)
  # It counts allocations through posix_memalign.
  list(REMOVE_ITEM areas allocations)
endif()
foreach(area IN LISTS areas)
  add_executable(${area}_tests)
  palestra_sources(${area}_tests core/${area})
  target_link_libraries(${area}_tests PRIVATE palestra_test_support)
  add_test(NAME core/${area} COMMAND ${area}_tests)
endforeach()

# It stands for a program that was written against the first release.
target_compile_options(compat_tests PRIVATE -UPALESTRA_OWN_CODE)

# Darwin's pinned hashes once more, with its world compiled without vector instructions.
if(EMSCRIPTEN)
  file(GLOB world CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/darwin/world/*.cpp)
  add_executable(darwin_scalar_tests core/darwin/hashes_test.cpp ${world})
  # This comes after palestra_options, and so overrides its -msimd128.
  add_library(palestra_no_simd INTERFACE)
  target_compile_options(palestra_no_simd INTERFACE -mno-simd128)
  target_link_libraries(darwin_scalar_tests PRIVATE palestra_test_support palestra_options palestra_no_simd)
  set_target_properties(darwin_scalar_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
  add_test(NAME core/darwin-scalar COMMAND darwin_scalar_tests)
endif()

# Any other folder with a CMakeLists.txt of its own builds native helpers for the tests.
option(PALESTRA_TEST_HELPERS "Build the simulated board and the other helpers, which need Linux" ON)
if(PALESTRA_TEST_HELPERS AND NOT EMSCRIPTEN AND NOT WIN32)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  list(FILTER lists EXCLUDE REGEX /bench/CMakeLists.txt$)
  foreach(list IN LISTS lists)
    get_filename_component(folder ${list} DIRECTORY)
    add_subdirectory(${folder})
  endforeach()
endif()
if(PALESTRA_TEST_HELPERS AND NOT WIN32)
  add_subdirectory(bench)
endif()
