find_package(Boost 1.81 REQUIRED CONFIG)
find_package(OpenSSL REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(qrencode REQUIRED IMPORTED_TARGET libqrencode)

add_library(palestra_host STATIC)
palestra_sources(palestra_host . ALONE embedded_files.cpp http_client.cpp http_server.cpp response_reader.cpp child_process.cpp page.cpp)
target_link_libraries(palestra_host
  PUBLIC palestra_core Threads::Threads
  PRIVATE Boost::headers OpenSSL::SSL ZLIB::ZLIB PkgConfig::qrencode)
file(RELATIVE_PATH data_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR})
set_source_files_properties(page.cpp PROPERTIES COMPILE_DEFINITIONS PALESTRA_INSTALLED_SITE="${data_from_bin}/palestra/site")

# These files become the string literals that embedded_files.cpp includes.
file(GLOB paths CONFIGURE_DEPENDS LIST_DIRECTORIES false RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/docker/bots/*/* ${PROJECT_SOURCE_DIR}/web/bots/* ${PROJECT_SOURCE_DIR}/web/event/*)
list(FILTER paths EXCLUDE REGEX ^web/event/tsconfig)
foreach(path IN LISTS paths)
  file(READ ${PROJECT_SOURCE_DIR}/${path} content)
  string(APPEND entries "{\"${path}\", R\"embedded(${content})embedded\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${path})
endforeach()
file(CONFIGURE OUTPUT embedded_files.inc CONTENT "@entries@" @ONLY)
target_include_directories(palestra_host PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
