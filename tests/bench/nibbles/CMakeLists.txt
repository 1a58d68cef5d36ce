if(NOT EMSCRIPTEN)
  palestra_benchmark(nibbles_rules_bench rules)
  palestra_benchmark(nibbles_bare_loop bare_loop)
endif()
