# A library, main and all, so that the tests can link it with a game of their own.
add_library(palestra_cli OBJECT)
palestra_sources(palestra_cli . ALONE command.cpp)
target_link_libraries(palestra_cli PUBLIC palestra_host PRIVATE CLI11::CLI11)

add_executable(palestra)
target_link_libraries(palestra PRIVATE palestra_cli palestra_options)
add_dependencies(product palestra)
