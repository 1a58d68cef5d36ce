find_package(Boost 1.81 REQUIRED CONFIG)
find_package(CLI11 2.1 REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(Threads REQUIRED)

add_executable(palestra)
palestra_sources(palestra .)
target_link_libraries(palestra PRIVATE palestra_core Boost::headers CLI11::CLI11 OpenSSL::SSL Threads::Threads)
add_dependencies(product palestra)
