# The real program, with one line added to its list of games.
set(list ${PROJECT_SOURCE_DIR}/core/games/list.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${list})
file(READ ${list} text)
string(REPLACE "&darwin_game()," "&darwin_game(), &dice_game()," text "#include \"tests/toy/dice.hpp\"\n${text}")
file(CONFIGURE OUTPUT list.cpp CONTENT "@text@" @ONLY)

add_executable(palestra-with-dice ${CMAKE_CURRENT_BINARY_DIR}/list.cpp)
palestra_sources(palestra-with-dice .)
target_link_libraries(palestra-with-dice PRIVATE palestra_cli)
