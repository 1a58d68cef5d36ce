if(NOT EMSCRIPTEN)
  palestra_benchmark(battlesnake_rules_bench rules)
  palestra_benchmark(battlesnake_bare_loop bare_loop)
endif()
