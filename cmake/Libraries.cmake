# The libraries that the core and its tests need, natively and in WebAssembly.

# utfcpp is only headers, and only one source file includes it, so users of the installed core do not need it.
find_path(PALESTRA_UTFCPP_DIR utf8/cpp17.h REQUIRED NO_CMAKE_FIND_ROOT_PATH PATH_SUFFIXES utf8cpp
  PATHS /usr/include /usr/local/include /opt/homebrew/include)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/core)
file(CREATE_LINK ${PALESTRA_UTFCPP_DIR}/utf8 ${PROJECT_BINARY_DIR}/core/utf8 SYMBOLIC)

if(NOT EMSCRIPTEN AND NOT (MINGW AND CMAKE_CROSSCOMPILING))
  find_package(nlohmann_json 3.10 REQUIRED)
  find_package(fmt 8 REQUIRED)
  if(PALESTRA_TESTS)
    find_package(doctest REQUIRED)
  endif()
  return()
endif()

# A cross-compiler cannot see /usr/include, whose C library would clash with its own. Lend it one folder at a time.
function(palestra_borrow_headers target header)
  get_filename_component(folder ${header} DIRECTORY)
  find_path(PALESTRA_${folder}_DIR ${header} REQUIRED NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/include /usr/local/include /opt/homebrew/include)
  set(borrowed ${PROJECT_BINARY_DIR}/include)
  file(MAKE_DIRECTORY ${borrowed})
  file(CREATE_LINK ${PALESTRA_${folder}_DIR}/${folder} ${borrowed}/${folder} SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${borrowed})
endfunction()

palestra_borrow_headers(nlohmann_json::nlohmann_json nlohmann/json.hpp)
palestra_borrow_headers(fmt::fmt fmt/core.h)
# The page formats numbers the same way in every locale, which keeps std::locale out of the download.
target_compile_definitions(fmt::fmt INTERFACE "FMT_STATIC_THOUSANDS_SEPARATOR=','")
if(EMSCRIPTEN AND PALESTRA_APPS)
  # As headers alone, fmt would add seconds to each file of the page.
  file(CONFIGURE OUTPUT fmt.cpp CONTENT [[
#include <fmt/format-inl.h>
template auto fmt::detail::thousands_sep_impl<char>(locale_ref) -> thousands_sep_result<char>;
template auto fmt::detail::decimal_point_impl<char>(locale_ref) -> char;
]])
  add_library(page_fmt STATIC ${PROJECT_BINARY_DIR}/fmt.cpp)
  target_include_directories(page_fmt PRIVATE ${PROJECT_BINARY_DIR}/include)
  target_compile_definitions(page_fmt PRIVATE $<TARGET_PROPERTY:fmt::fmt,INTERFACE_COMPILE_DEFINITIONS>)
  target_compile_options(page_fmt PRIVATE -Os -fwasm-exceptions)
  target_compile_features(page_fmt PRIVATE cxx_std_20)
  set_target_properties(page_fmt PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
  target_link_libraries(fmt::fmt INTERFACE page_fmt)
else()
  target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
endif()
if(PALESTRA_TESTS)
  palestra_borrow_headers(doctest::doctest doctest/doctest.h)
endif()
