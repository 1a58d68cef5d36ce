# `./run bench` builds these; a plain build does not.
add_custom_target(benchmarks)

# Every folder here with a CMakeLists.txt adds its programs through this function.
function(palestra_benchmark target)
  add_executable(${target} EXCLUDE_FROM_ALL)
  palestra_sources(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE palestra_core)
  if(EMSCRIPTEN)
    target_link_options(${target} PRIVATE -sSINGLE_FILE=1 -sEXIT_RUNTIME=1 -sNODERAWFS=1)
  endif()
  add_dependencies(benchmarks ${target})
endfunction()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
  get_filename_component(folder ${list} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
