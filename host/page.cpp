#include "host/page.hpp"

#include <array>
#include <cstdlib>
#include <filesystem>

#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it.

namespace palestra::host {

std::string site_folder(const std::string& program) {
  namespace fs = std::filesystem;
  if (const char* const given = std::getenv("PALESTRA_SITE")) return given;
  std::error_code error;
  fs::path self = fs::canonical("/proc/self/exe", error);
  if (error) self = fs::weakly_canonical(fs::absolute(program), error);
  const fs::path installed = self.parent_path() / PALESTRA_INSTALLED_SITE;
  const fs::path built = self.parent_path() / "../../site";
  return (fs::is_directory(installed, error) ? installed : built).lexically_normal().string();
}

bool start_browser(const std::string& url) {
#ifdef __APPLE__
  std::string program = "open";
#else
  std::string program = "xdg-open";
#endif
  if (const char* const chosen = std::getenv("BROWSER"); chosen && *chosen != '\0') program = chosen;
  std::string address = url;
  const std::array<char*, 3> arguments{program.data(), address.data(), nullptr};
  // A browser that kept our output open would hang any script that reads it to the end.
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
  }
  pid_t child = 0;
  const int error = posix_spawnp(&child, program.c_str(), &streams, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  return error == 0;
}

}  // namespace palestra::host
