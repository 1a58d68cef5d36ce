find_package(Threads REQUIRED)

add_library(palestra_host STATIC)
if(WIN32)
  set(other_system posix)
else()
  set(other_system windows)
endif()
palestra_sources(palestra_host . EXCEPT ${other_system}
  ALONE embedded_files.cpp http_client.cpp http_server.cpp response_reader.cpp posix/child_process.cpp page.cpp)
target_link_libraries(palestra_host
  PUBLIC palestra_core Threads::Threads
  PRIVATE Boost::headers OpenSSL::SSL ZLIB::ZLIB PkgConfig::qrencode)
file(RELATIVE_PATH data_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR})
set(installed_site ${data_from_bin}/palestra/site)
if(WIN32)
  set(installed_site site)
  target_link_libraries(palestra_host PUBLIC iphlpapi mswsock winmm ws2_32)
  target_sources(palestra_host INTERFACE windows/program.rc)
  target_include_directories(palestra_host INTERFACE $<$<COMPILE_LANGUAGE:RC>:${CMAKE_CURRENT_SOURCE_DIR}/windows>)
endif()
set_source_files_properties(page.cpp PROPERTIES COMPILE_DEFINITIONS PALESTRA_INSTALLED_SITE="${installed_site}")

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
