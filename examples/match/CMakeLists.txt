cmake_minimum_required(VERSION 3.22)
project(Match CXX)

if(PALESTRA_GIT_URL)
  include(FetchContent)
  set(PALESTRA_GIT_TAG main CACHE STRING "The branch, tag or commit to fetch")
  FetchContent_Declare(Palestra GIT_REPOSITORY ${PALESTRA_GIT_URL} GIT_TAG ${PALESTRA_GIT_TAG})
  FetchContent_MakeAvailable(Palestra)
else()
  find_package(Palestra 0.1 REQUIRED)
endif()

add_executable(match match.cpp)
target_link_libraries(match PRIVATE Palestra::core)
