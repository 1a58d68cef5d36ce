#pragma once

#include <ctime>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

inline double cpu_seconds() {
#ifdef __EMSCRIPTEN__
  // Emscripten's clock() is the wall clock.
  return emscripten_run_script_int("(({user, system}) => user + system)(process.cpuUsage())") / 1e6;
#else
  return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
#endif
}
