#include "host/process.hpp"

#include <atomic>
#include <csignal>
#include <cstdlib>

#include <fcntl.h>
#include <io.h>

#include "host/windows/api.hpp"

// These need windows.h.
#include <mmsystem.h>
#include <shellapi.h>

// Windows' shells leave *.txt for the program to expand, and this has the C library do it.
extern "C" {
int _dowildcard = -1;
}

namespace palestra::host {
namespace {

std::atomic<int> caught_signal = 0;

bool is_console(HANDLE stream, DWORD& mode) {
  return GetConsoleMode(stream, &mode) != 0;
}

}  // namespace

void prepare_process() {
  // What is piped or saved has the same bytes as on any other system.
  for (std::FILE* stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  // This C library would hold messages back when they go to a pipe or a file.
  std::setvbuf(stderr, nullptr, _IONBF, 0);
  static const UINT shell_code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] { SetConsoleOutputCP(shell_code_page); });
  for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
    if (DWORD mode = 0; is_console(GetStdHandle(stream), mode))
      SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
  // Timers would otherwise round up to 16 ms, which is much of a short timeout.
  timeBeginPeriod(1);
}

void catch_stop_signals() {
  SetConsoleCtrlHandler(
      [](DWORD event) -> BOOL {
        caught_signal = event == CTRL_C_EVENT ? SIGINT : SIGTERM;
        return TRUE;
      },
      TRUE);
}

int stop_signal() {
  return caught_signal;
}

// The console's events come on a thread of their own.
void leave_signals_to_the_main_thread() {}

// A write to a closed pipe only fails.
void outlive_closed_pipes() {}

// There is no small limit on open sockets.
int jobs_that_fit(int jobs, int /*bots_each*/) {
  return jobs;
}

int process_id() {
  return static_cast<int>(GetCurrentProcessId());
}

std::string own_program() {
  std::string path(32768, '\0');
  path.resize(GetModuleFileNameA(nullptr, path.data(), static_cast<DWORD>(path.size())));
  return path;
}

bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return is_console(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))), mode);
}

bool was_double_clicked() {
  // Explorer gives a program a console of its own, with no shell in it.
  DWORD only = 0;
  return is_terminal(stdin) && is_terminal(stdout) && GetConsoleProcessList(&only, 1) == 1;
}

bool start_browser(const std::string& url) {
  const char* const chosen = std::getenv("BROWSER");
  const bool named = chosen != nullptr && *chosen != '\0';
  constexpr INT_PTR last_error_code = 32;
  return reinterpret_cast<INT_PTR>(ShellExecuteA(nullptr, "open", named ? chosen : url.c_str(),
                                                 named ? url.c_str() : nullptr, nullptr, SW_SHOWNORMAL)) >
         last_error_code;
}

std::string quoted_for_the_shell(std::string_view word) {
  // Double quotes are the only ones that both cmd and PowerShell know. A backslash before one would escape
  // it.
  std::string quoted = "\"";
  std::size_t backslashes = 0;
  for (const char letter : word) {
    if (letter == '"') quoted.append(backslashes, '\\') += '"';
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    quoted += letter;
  }
  return quoted.append(backslashes, '\\') + '"';
}

}  // namespace palestra::host
