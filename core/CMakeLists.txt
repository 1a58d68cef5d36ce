add_library(palestra_core STATIC)
add_library(Palestra::core ALIAS palestra_core)
set_target_properties(palestra_core PROPERTIES EXPORT_NAME core)
# The tests put a longer list of games in the place of games/list.cpp.
palestra_sources(palestra_core . ../compat ALONE common/json.cpp games/list.cpp)
target_include_directories(palestra_core PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/compat>)
target_link_libraries(palestra_core PUBLIC fmt::fmt nlohmann_json::nlohmann_json)
target_compile_definitions(palestra_core PUBLIC PALESTRA_VERSION="${PROJECT_VERSION}")
# The linker may keep a user's copy of our inline functions, so theirs must round as ours do.
target_compile_options(palestra_core INTERFACE -ffp-contract=off)
# Darwin's DNA machine spends its time in one switch. Processors predict a tree of comparisons much better
# than a jump through a table, above all in virtual machines.
target_compile_options(palestra_core PRIVATE -fno-jump-tables)

# The rows of strings/*.tsv become one string literal, which message.cpp includes.
file(GLOB tables CONFIGURE_DEPENDS strings/*.tsv)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${tables})
set(literal "")
foreach(table IN LISTS tables)
  file(READ ${table} rows)
  string(APPEND literal "R\"tsv(${rows})tsv\"\n")
endforeach()
file(CONFIGURE OUTPUT core_strings.inc CONTENT "@literal@" @ONLY)
target_include_directories(palestra_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
