#include "tests/support/testing.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

#include <sys/stat.h>

#include "core/common/error.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

namespace palestra::testing {
namespace {

/// Emscripten's getenv does not see Node's environment.
std::string environment(const std::string& name) {
#ifdef __EMSCRIPTEN__
  return emscripten_run_script_string(("process.env." + name + " ?? ''").c_str());
#else
  const char* const value = std::getenv(name.c_str());
  return value == nullptr ? "" : value;
#endif
}

}  // namespace

std::string read_whole_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  REQUIRE_MESSAGE(file.is_open(), "cannot read " << path);
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

std::string read_source_file(const std::string& path) {
  return read_whole_file(PALESTRA_SOURCE_DIR "/" + path);
}

std::optional<std::string> community_bots_folder() {
  std::string folder = environment("PALESTRA_BOTS");
  if (folder.empty()) folder = PALESTRA_SOURCE_DIR "/../shared/darwin/bots";
  struct stat status {};
  if (stat(folder.c_str(), &status) == 0) return folder;
  MESSAGE("skipped: the community's bots are not in " << folder);
  CHECK_MESSAGE(environment("CI").empty(), "CI must run the tests that need the community's bots");
  return std::nullopt;
}

std::string input_error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace palestra::testing
