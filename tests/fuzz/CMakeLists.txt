# Every build of the tests compiles the targets, which keeps them in step with the code. Only the fuzz preset links them.
add_library(palestra_fuzz_targets OBJECT)
palestra_sources(palestra_fuzz_targets targets driver)
target_link_libraries(palestra_fuzz_targets PUBLIC palestra_core)

if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=fuzzer")
  add_executable(palestra-fuzz)
  palestra_sources(palestra-fuzz ../core/darwin/plain)
  # Not the whole bridge: clang 14 cannot instrument the server's coroutines.
  target_sources(palestra-fuzz PRIVATE ${PROJECT_SOURCE_DIR}/bridge/http/guard.cpp ${PROJECT_SOURCE_DIR}/host/http_message.cpp)
  target_link_libraries(palestra-fuzz PRIVATE palestra_fuzz_targets -fsanitize=fuzzer)
endif()
