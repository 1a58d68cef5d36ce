# How every target of ours is compiled.

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_CXX_EXTENSIONS OFF)

# Paths are made relative, so that every checkout on a machine shares one cache.
find_program(PALESTRA_CCACHE ccache)
if(PALESTRA_CCACHE AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${PALESTRA_CCACHE})
  set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
endif()

add_library(palestra_options INTERFACE)
# This hides the released names that have moved (compat/README.md).
target_compile_definitions(palestra_options INTERFACE PALESTRA_OWN_CODE)
target_compile_options(palestra_options INTERFACE
  -Wall -Wextra -Wshadow -Wformat=2 -Wno-missing-field-initializers
  $<$<BOOL:${PALESTRA_WERROR}>:-Werror>
  # The same seed must give the same bits everywhere. Fused multiply-adds change roundings, and GCC 12's
  # SLP vectoriser drops some double-float-double conversions.
  -ffp-contract=off -fno-math-errno
  $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>
  # GCC 12 reports these inside its own std::string and std::optional, and inside any unity file.
  "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized;-Wno-subobject-linkage>")

if(PALESTRA_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  target_compile_options(palestra_options INTERFACE ${sanitizers} -fno-omit-frame-pointer)
  target_compile_definitions(palestra_options INTERFACE _GLIBCXX_ASSERTIONS)
  target_link_options(palestra_options INTERFACE ${sanitizers})
endif()

if(EMSCRIPTEN)
  # Emscripten 3.1.6 would pass Node a flag that it no longer knows.
  set(CMAKE_CROSSCOMPILING_EMULATOR node)
  # Its scripts are CommonJS, and our package.json would have Node read them as modules.
  file(WRITE ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/package.json "{\"type\": \"commonjs\"}\n")
  option(PALESTRA_SIMD "Use WebAssembly's SIMD instructions" ON)
  # Without the two -m options, each float-to-int conversion and 16-bit sign extension takes several instructions.
  target_compile_options(palestra_options INTERFACE
    -fwasm-exceptions -mnontrapping-fptoint -msign-ext $<$<BOOL:${PALESTRA_SIMD}>:-msimd128>)
  target_link_options(palestra_options INTERFACE
    -fwasm-exceptions -sALLOW_MEMORY_GROWTH=1 -sTOTAL_STACK=1MB -sWASM_BIGINT=1)
endif()

# Adds every .cpp file under the given folders to a target, with our options, but for what follows EXCEPT.
#
# A unity build compiles, and clang-tidy reads, each folder as one file, so private names must differ within
# a folder. The files listed after ALONE stay out of those groups: most include a heavy library.
function(palestra_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" "ALONE;EXCEPT")
  list(TRANSFORM given_UNPARSED_ARGUMENTS APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
  foreach(path IN LISTS given_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "^${path}(/|$)")
  endforeach()
  foreach(source IN LISTS sources)
    if(NOT source IN_LIST given_ALONE)
      get_filename_component(folder ${source} DIRECTORY)
      string(MAKE_C_IDENTIFIER "in_${folder}" group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:palestra_options>)
  # Only the core runs for long. The rest gets the same checks as calls, and so compiles in half the time.
  if(PALESTRA_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT target MATCHES ^palestra_core)
    target_compile_options(${target} PRIVATE -Og --param=asan-instrumentation-with-call-threshold=0)
  endif()
endfunction()
