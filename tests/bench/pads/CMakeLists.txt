if(NOT EMSCRIPTEN)
  add_dependencies(benchmarks uno-simulator)
endif()
