# The bridge needs only these folders, so the first ./run can serve the page before the games are compiled natively.
set(base_folders common net pads)
add_library(palestra_core_base OBJECT)
if(EMSCRIPTEN)
  # The page has no bridge in it. There this target holds all that no game's loop runs, and is built to be small.
  list(APPEND base_folders darwin/evolution event games league)
  target_compile_options(palestra_core_base PRIVATE -Oz)
endif()
palestra_sources(palestra_core_base ${base_folders} ALONE common/json.cpp common/names.cpp games/list.cpp)

add_library(palestra_core STATIC $<TARGET_OBJECTS:palestra_core_base>)
add_library(Palestra::core ALIAS palestra_core)
set_target_properties(palestra_core PROPERTIES EXPORT_NAME core)
# The tests put a longer list of games in the place of games/list.cpp.
palestra_sources(palestra_core . ../compat EXCEPT ${base_folders} ALONE games/list.cpp)

foreach(target palestra_core_base palestra_core)
  target_include_directories(${target} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/compat>)
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${target} PUBLIC fmt::fmt nlohmann_json::nlohmann_json)
  target_compile_definitions(${target} PUBLIC PALESTRA_VERSION="${PROJECT_VERSION}")
  # The linker may keep a user's copy of our inline functions, so theirs must round as ours do.
  target_compile_options(${target} INTERFACE -ffp-contract=off)
  # Darwin's DNA machine spends its time in one switch. Processors predict a tree of comparisons much better
  # than a jump through a table, above all in virtual machines. In WebAssembly the table is quicker.
  if(NOT EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -fno-jump-tables)
  endif()
endforeach()

# The rows of strings/*.tsv become one string literal, which message.cpp includes.
file(GLOB tables CONFIGURE_DEPENDS strings/*.tsv)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${tables})
set(literal "")
foreach(table IN LISTS tables)
  file(READ ${table} rows)
  string(APPEND literal "R\"tsv(${rows})tsv\"\n")
endforeach()
file(CONFIGURE OUTPUT core_strings.inc CONTENT "@literal@" @ONLY)
