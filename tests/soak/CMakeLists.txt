add_library(network_shim MODULE network_shim.c)
set_target_properties(network_shim PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
target_link_libraries(network_shim PRIVATE ${CMAKE_DL_LIBS})
