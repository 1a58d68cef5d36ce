#include "host/process.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <filesystem>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "core/common/text.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it.

namespace palestra::host {
namespace {

std::atomic<int> caught_signal = 0;

void take_signal(int signal) {
  if (signal != SIGALRM) caught_signal = signal;
  // A write to a pipe that nobody reads may block again, so it is interrupted until the process ends.
  alarm(1);
}

}  // namespace

void prepare_process() {
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDWR);
  }
  constexpr rlim_t plenty = 1 << 16;
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = std::max(files.rlim_cur, std::min(files.rlim_max, plenty));
    setrlimit(RLIMIT_NOFILE, &files);
  }
  std::signal(SIGXFSZ, SIG_IGN);
}

void catch_stop_signals() {
  // Without SA_RESTART, a signal also ends the wait for the host's answer.
  struct sigaction action {};
  action.sa_handler = take_signal;
  for (const int signal : {SIGINT, SIGTERM, SIGALRM}) sigaction(signal, &action, nullptr);
}

int stop_signal() {
  return caught_signal;
}

void leave_signals_to_the_main_thread() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGINT, SIGTERM, SIGALRM}) sigaddset(&signals, signal);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

void outlive_closed_pipes() {
  std::signal(SIGPIPE, SIG_IGN);
}

int jobs_that_fit(int jobs, int bots_each) {
  constexpr std::int64_t for_the_rest = 24;
  constexpr int for_an_event_loop = 3;
  rlimit files{};
  if (bots_each == 0 || getrlimit(RLIMIT_NOFILE, &files) != 0) return jobs;
  const auto limit = static_cast<std::int64_t>(std::min<rlim_t>(files.rlim_cur, INT32_MAX));
  // A bot may take a connection in each address family, and a pipe if we run its program.
  return static_cast<int>(
      std::clamp<std::int64_t>((limit - for_the_rest) / (for_an_event_loop + 3 * bots_each), 1, jobs));
}

int process_id() {
  return getpid();
}

std::string own_program() {
  std::array<char, 4096> name{"/proc/self/exe"};
#ifdef __APPLE__
  std::uint32_t size = name.size();
  _NSGetExecutablePath(name.data(), &size);
#endif
  std::error_code unknown;
  return std::filesystem::canonical(name.data(), unknown);
}

bool is_terminal(std::FILE* stream) {
  return isatty(fileno(stream)) != 0;
}

bool was_double_clicked() {
  return false;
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

std::string quoted_for_the_shell(std::string_view word) {
  return shell_quoted(word);
}

}  // namespace palestra::host
