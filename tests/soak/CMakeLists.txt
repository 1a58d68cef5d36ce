add_library(network_shim MODULE network_shim.c)
set_target_properties(network_shim PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
target_link_libraries(network_shim PRIVATE ${CMAKE_DL_LIBS})

add_executable(mutant_soak EXCLUDE_FROM_ALL ../core/darwin/random_dna.cpp)
palestra_sources(mutant_soak mutants ../core/darwin/mutants ../core/darwin/plain)
target_link_libraries(mutant_soak PRIVATE palestra_core)
