if(NOT EMSCRIPTEN)
  palestra_benchmark(league_bench .)
endif()
