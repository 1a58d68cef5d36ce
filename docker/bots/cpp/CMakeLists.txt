cmake_minimum_required(VERSION 3.16)
project(NibblesBot CXX)
set(CMAKE_CXX_STANDARD 17)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)

add_executable(bot bot.cpp)
target_link_libraries(bot PRIVATE PkgConfig::httplib nlohmann_json::nlohmann_json Threads::Threads)
