#include "host/child_process.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <map>
#include <thread>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#define BOOST_PROCESS_USE_STD_FS
#include <boost/version.hpp>
// Boost has moved this interface to a folder and a namespace of its own.
#if BOOST_VERSION >= 108800
#define BOOST_PROCESS_VERSION 1
#include <boost/process/v1.hpp>
#include <boost/process/v1/extend.hpp>
#include <boost/process/v1/posix.hpp>
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/env.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/io.hpp>
#include <boost/process/posix.hpp>
#endif
#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "host/process.hpp"

namespace palestra::host {
namespace {

namespace process = boost::process;
using namespace std::chrono_literals;

constexpr const char* supervisor_word = "--supervise-a-bot";
/// The supervisor's exit status. Otherwise it is the command's, as a shell gives it.
constexpr int over_the_memory_limit = 251;
constexpr int signal_status = 128;

/// Every process below this one. Orphans are among them, since the supervisor adopts those.
std::vector<pid_t> descendants() {
  std::multimap<pid_t, pid_t> children;
  std::error_code error;
  for (std::filesystem::directory_iterator entry("/proc", error), end; !error && entry != end;
       entry.increment(error)) {
    const std::optional<std::int64_t> pid = parse_integer(entry->path().filename().string());
    std::string line;
    if (!pid || !std::getline(std::ifstream(entry->path() / "stat"), line)) continue;
    // After the name in brackets come the state's one letter and the parent.
    children.emplace(std::strtol(line.c_str() + std::min(line.size(), line.rfind(')') + 3), nullptr, 10),
                     *pid);
  }
  std::vector<pid_t> found{getpid()};
  for (std::size_t i = 0; i < found.size(); ++i) {
    for (auto [child, last] = children.equal_range(found[i]); child != last; ++child)
      found.push_back(child->second);
  }
  found.erase(found.begin());
  return found;
}

/// Files that they have only mapped, such as Node and Java themselves, do not count.
std::int64_t kilobytes_in_use() {
  std::int64_t total = 0;
  for (const pid_t pid : descendants()) {
    std::ifstream status(fmt::format("/proc/{}/status", pid));
    for (std::string line; std::getline(status, line);) {
      if (line.starts_with("RssAnon:") || line.starts_with("RssShmem:") || line.starts_with("VmSwap:")) {
        total += std::strtoll(line.c_str() + line.find(':') + 1, nullptr, 10);
      }
    }
  }
  return total;
}

[[noreturn]] void end_descendants(pid_t shell, int status) {
  // Without /proc, the shell's process group is all that can be found.
  kill(-shell, SIGKILL);
  do {
    for (const pid_t pid : descendants()) kill(pid, SIGKILL);
  } while (waitpid(-1, nullptr, 0) > 0 || errno == EINTR);
  std::_Exit(status);
}

volatile std::sig_atomic_t told_to_stop = 0;

/// Its standard input is a pipe that the host never writes to, and that closes when the host goes.
[[noreturn]] void supervise(const std::string& command, std::int64_t memory_mb) {
  // The host's sockets must close when the host closes them.
#ifdef __linux__
  closefrom(STDERR_FILENO + 1);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#else
  for (int descriptor = getdtablesize(); descriptor > STDERR_FILENO; --descriptor) close(descriptor);
#endif
  // Ctrl-C is for the host, which would otherwise see its bots crash.
  setsid();
  struct sigaction action {};
  action.sa_handler = [](int signal) { told_to_stop = told_to_stop != 0 || signal != SIGCHLD ? 1 : 0; };
  for (const int signal : {SIGCHLD, SIGTERM, SIGINT, SIGHUP}) sigaction(signal, &action, nullptr);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);

  // With a session of its own, a script's `kill 0` spares the supervisor.
  const auto own_session = process::extend::on_exec_setup([](auto& /*launcher*/) { setsid(); });
  process::child shell(process::exe = "/bin/sh", process::args = std::vector<std::string>{"-c", command},
                       process::std_in < process::null, own_session);
  shell.detach();
  int shell_status = 0;
  for (pollfd host{STDIN_FILENO, POLLIN, 0}; poll(&host, 1, 100) <= 0 && told_to_stop == 0;) {
    int status = 0;
    pid_t ended = 0;
    while ((ended = waitpid(-1, &status, WNOHANG)) > 0) {
      if (ended == shell.id())
        shell_status = WIFEXITED(status) ? WEXITSTATUS(status) : signal_status + WTERMSIG(status);
    }
    // A command may leave its server in the background, so it has ended only when all its processes have.
    if (ended < 0) std::_Exit(shell_status == over_the_memory_limit ? 1 : shell_status);
    if (memory_mb > 0 && kilobytes_in_use() > memory_mb << 10)
      end_descendants(shell.id(), over_the_memory_limit);
  }
  end_descendants(shell.id(), 0);
}

struct Descriptor {
  explicit Descriptor(int opened = -1) : number(opened) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { reset(); }
  void reset() {
    if (number >= 0) close(std::exchange(number, -1));
  }

  int number;
};

}  // namespace

struct ChildProcess::State {
  process::child supervisor;
  /// The end of the pipe whose closing tells the supervisor to end everything.
  Descriptor pipe;
  int memory_mb = 0;
};

ChildProcess::ChildProcess(const Options& options) : state_(std::make_unique<State>()) {
  // On Linux this name holds even after the program's file has been replaced.
  const bool has_proc = std::filesystem::exists("/proc/self/exe");
  if (options.memory_mb > 0 && !has_proc)
    throw InputError("--memory works only on Linux and Windows. Leave it out.");
  const Descriptor log(open(options.log.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
  std::array ends{-1, -1};
  std::error_code error;
  if (log.number < 0 || pipe(ends.data()) != 0) error.assign(errno, std::system_category());
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  const Descriptor far_end(ends[0]);
  state_->pipe.number = ends[1];
  state_->memory_mb = options.memory_mb;
  if (!error) {
    state_->supervisor = process::child(
        process::exe = has_proc ? "/proc/self/exe" : own_program(),
        process::args =
            std::vector<std::string>{supervisor_word, std::to_string(options.memory_mb), options.command},
        process::env["PORT"] = std::to_string(options.port),
        process::posix::fd.bind(STDIN_FILENO, far_end.number),
        process::posix::fd.bind(STDOUT_FILENO, log.number),
        process::posix::fd.bind(STDERR_FILENO, log.number), error);
  }
  if (error) {
    throw InputError(
        fmt::format("a bot's program cannot be started, with its log in {}: {}. No bot is to blame.",
                    options.log, error.message()));
  }
}

ChildProcess::~ChildProcess() {
  state_->pipe.reset();
  std::error_code ignored;
  state_->supervisor.wait(ignored);
}

std::optional<std::string> ChildProcess::ending(std::chrono::milliseconds wait) {
  std::error_code ignored;
  for (; state_->supervisor.running(ignored); wait -= 5ms) {
    if (wait <= 0ms) return std::nullopt;
    std::this_thread::sleep_for(5ms);
  }
  const int status = state_->supervisor.exit_code();
  if (status == over_the_memory_limit)
    return fmt::format("it passed the memory limit of {} MB", state_->memory_mb);
  return status > signal_status ? fmt::format("its program was ended by signal {}", status - signal_status)
                                : fmt::format("its program ended with status {}", status);
}

void supervise_if_asked(int argc, char** argv) {
  if (argc == 4 && std::string_view(argv[1]) == supervisor_word)
    supervise(argv[3], parse_integer(argv[2]).value_or(0));
}

}  // namespace palestra::host
