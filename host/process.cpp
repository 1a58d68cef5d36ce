#include "host/process.hpp"

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdint>

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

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

}  // namespace palestra::host
