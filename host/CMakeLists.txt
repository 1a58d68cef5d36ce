find_package(Boost 1.81 REQUIRED CONFIG)
find_package(OpenSSL REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

add_library(palestra_host STATIC)
palestra_sources(palestra_host . ALONE http_client.cpp http_server.cpp response_reader.cpp child_process.cpp page.cpp)
target_link_libraries(palestra_host
  PUBLIC palestra_core Threads::Threads
  PRIVATE Boost::headers OpenSSL::SSL ZLIB::ZLIB)
file(RELATIVE_PATH data_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR})
set_source_files_properties(page.cpp PROPERTIES COMPILE_DEFINITIONS PALESTRA_INSTALLED_SITE="${data_from_bin}/palestra/site")
