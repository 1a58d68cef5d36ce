#include "host/child_process.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstring>
#include <thread>
#include <vector>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "host/windows/api.hpp"

// It needs windows.h.
#include <psapi.h>

// A job holds every process that the command starts, and Windows ends them all when its last handle closes.
// So there is no need for a supervisor.
namespace palestra::host {
namespace {

using namespace std::chrono_literals;

/// `tune` puts "export NAME=VALUE; " before a command. Its journals keep that form on every system.
std::string for_cmd(std::string_view command) {
  constexpr std::string_view opening = "export ";
  const std::size_t end = command.find("; ");
  if (!command.starts_with(opening) || end == std::string_view::npos) return std::string(command);
  return fmt::format("set {}&& {}", command.substr(opening.size(), end - opening.size()),
                     for_cmd(command.substr(end + 2)));
}

std::vector<ULONG_PTR> processes_in(HANDLE job) {
  struct {
    JOBOBJECT_BASIC_PROCESS_ID_LIST list;
    std::array<ULONG_PTR, 1023> more;
  } found{};
  QueryInformationJobObject(job, JobObjectBasicProcessIdList, &found, sizeof found, nullptr);
  std::vector<ULONG_PTR> ids(found.list.NumberOfProcessIdsInList);
  std::memcpy(
      ids.data(),
      reinterpret_cast<const char*>(&found) + offsetof(JOBOBJECT_BASIC_PROCESS_ID_LIST, ProcessIdList),
      ids.size() * sizeof ids[0]);
  return ids;
}

/// A job's own limit counts what is committed and never touched, of which Java has much.
std::uint64_t bytes_in_use(HANDLE job) {
  std::uint64_t total = 0;
  for (const ULONG_PTR id : processes_in(job)) {
    const Handle process(
        OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE, static_cast<DWORD>(id)));
    PROCESS_MEMORY_COUNTERS memory{};
    if (GetProcessMemoryInfo(process.get(), &memory, sizeof memory))
      total += std::min(memory.WorkingSetSize, memory.PagefileUsage);
  }
  return total;
}

std::string environment_with_port(int port) {
  std::string block = fmt::format("PORT={}", port) + '\0';
  char* const all = GetEnvironmentStringsA();
  for (const char* entry = all; *entry != '\0'; entry += std::strlen(entry) + 1) {
    if (!lower_case(entry).starts_with("port=")) block.append(entry) += '\0';
  }
  FreeEnvironmentStringsA(all);
  return block;
}

/// It starts suspended, so that it is in the job before it can start anything.
std::error_code start_in(HANDLE job, const ChildProcess::Options& options, Handle& shell) {
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  const Handle log(
      CreateFileA(options.log.c_str(), FILE_APPEND_DATA, share_all, &inherited, OPEN_ALWAYS, 0, nullptr));
  if (log.get() == INVALID_HANDLE_VALUE) return error_unless(false);
  const Handle nothing(CreateFileA("NUL", GENERIC_READ, share_all, &inherited, OPEN_EXISTING, 0, nullptr));

  // It inherits these alone, since the host's sockets must close when the host closes them.
  std::array handles{log.get(), nothing.get()};
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<char> attributes(size);
  STARTUPINFOEXA start{.StartupInfo = {.cb = sizeof start,
                                       .dwFlags = STARTF_USESTDHANDLES,
                                       .hStdInput = nothing.get(),
                                       .hStdOutput = log.get(),
                                       .hStdError = log.get()},
                       .lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data())};
  InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
  UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, handles.data(),
                            sizeof handles, nullptr, nullptr);
  std::string line = fmt::format(R"(cmd.exe /d /s /c "{}")", for_cmd(options.command));
  PROCESS_INFORMATION started{};
  // With no window it has a console of its own, so Ctrl-C is for the host alone.
  const std::error_code error = error_unless(
      CreateProcessA(std::getenv("ComSpec"), line.data(), nullptr, nullptr, TRUE,
                     CREATE_SUSPENDED | CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT,
                     environment_with_port(options.port).data(), nullptr, &start.StartupInfo, &started));
  DeleteProcThreadAttributeList(start.lpAttributeList);
  if (error) return error;
  shell.reset(started.hProcess);
  const Handle thread(started.hThread);
  const std::error_code refused = error_unless(AssignProcessToJobObject(job, shell.get()));
  refused ? TerminateProcess(shell.get(), 1) : ResumeThread(thread.get());
  return refused;
}

}  // namespace

struct ChildProcess::State {
  Handle job{CreateJobObjectA(nullptr, nullptr)};
  Handle shell;
  int memory_mb = 0;
  std::atomic<bool> over_the_limit = false;
  std::jthread memory_watch;
};

ChildProcess::ChildProcess(const Options& options) : state_(std::make_unique<State>()) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  SetInformationJobObject(state_->job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
  if (const std::error_code error = start_in(state_->job.get(), options, state_->shell)) {
    throw InputError(
        fmt::format("a bot's program cannot be started, with its log in {}: {}. No bot is to blame.",
                    options.log, error.message()));
  }
  state_->memory_mb = options.memory_mb;
  if (options.memory_mb == 0) return;
  state_->memory_watch = std::jthread([&state = *state_](const std::stop_token& stop) {
    for (; !stop.stop_requested(); std::this_thread::sleep_for(100ms)) {
      if (bytes_in_use(state.job.get()) <= std::uint64_t(state.memory_mb) << 20) continue;
      state.over_the_limit = true;
      TerminateJobObject(state.job.get(), 1);
    }
  });
}

ChildProcess::~ChildProcess() {
  TerminateJobObject(state_->job.get(), 1);
  // Its port must be free before it is started again.
  ending(5s);
}

std::optional<std::string> ChildProcess::ending(std::chrono::milliseconds wait) {
  for (; !processes_in(state_->job.get()).empty(); wait -= 5ms) {
    if (wait <= 0ms) return std::nullopt;
    std::this_thread::sleep_for(5ms);
  }
  if (state_->over_the_limit) return fmt::format("it passed the memory limit of {} MB", state_->memory_mb);
  DWORD status = 0;
  GetExitCodeProcess(state_->shell.get(), &status);
  return fmt::format("its program ended with status {}", status);
}

void supervise_if_asked(int /*argc*/, char** /*argv*/) {}

}  // namespace palestra::host
