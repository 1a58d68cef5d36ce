find_package(Threads REQUIRED)

# What the bridge shares with the command line: HTTP and the system's layer, with no game in it.
add_library(palestra_host_base STATIC)
if(WIN32)
  palestra_sources(palestra_host_base windows ALONE windows/child_process.cpp)
else()
  palestra_sources(palestra_host_base posix ALONE posix/child_process.cpp)
endif()
set(base_files http_client.cpp http_message.cpp http_server.cpp page.cpp response_reader.cpp)
target_sources(palestra_host_base PRIVATE ${base_files})
if(NOT PALESTRA_SANITIZE)
  # The first ./run waits for these. They spend their time in the system, and compile much sooner this way.
  set_source_files_properties(http_server.cpp posix/child_process.cpp PROPERTIES COMPILE_OPTIONS -O1)
endif()
target_link_libraries(palestra_host_base
  PUBLIC palestra_core_base Threads::Threads
  PRIVATE Boost::headers OpenSSL::SSL ZLIB::ZLIB)

add_library(palestra_host STATIC)
palestra_sources(palestra_host . EXCEPT posix windows ${base_files} ALONE embedded_files.cpp)
target_link_libraries(palestra_host PUBLIC palestra_core palestra_host_base PRIVATE Boost::headers OpenSSL::SSL PkgConfig::qrencode)

file(RELATIVE_PATH data_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR})
set(installed_site ${data_from_bin}/palestra/site)
if(WIN32)
  set(installed_site site)
  target_link_libraries(palestra_host_base PUBLIC iphlpapi mswsock winmm ws2_32)
  target_link_options(palestra_host_base INTERFACE LINKER:--wrap=mbrtowc,--undefined=__wrap_mbrtowc)
  target_sources(palestra_host_base INTERFACE windows/program.rc)
  target_include_directories(palestra_host_base INTERFACE $<$<COMPILE_LANGUAGE:RC>:${CMAKE_CURRENT_SOURCE_DIR}/windows>)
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
