add_library(names_shim MODULE names_shim.c)
set_target_properties(names_shim PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
target_link_libraries(names_shim PRIVATE ${CMAKE_DL_LIBS})
