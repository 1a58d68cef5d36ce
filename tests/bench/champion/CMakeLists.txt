if(NOT EMSCRIPTEN)
  palestra_benchmark(champion_speed speed)
  palestra_benchmark(champion_duels duels)
endif()
