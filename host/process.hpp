#pragma once

#include <cstdio>
#include <string>
#include <string_view>

// What concerns this process as a whole. host/posix and host/windows each define it.
namespace palestra::host {

#ifdef _WIN32
constexpr bool on_windows = true;
#else
constexpr bool on_windows = false;
#endif

/// Call first in main. It stands in for closed standard streams, so that no file is opened in their place and
/// written over; takes all the open files that the system allows; and makes a quota on file size an error
/// like a full disk. On Windows it readies the console for UTF-8 and colours.
void prepare_process();

/// From now on SIGINT and SIGTERM only set stop_signal, and interrupt whatever the main thread waits for.
void catch_stop_signals();
/// 0 until one has come.
int stop_signal();
/// Call first in any other thread.
void leave_signals_to_the_main_thread();
/// For a server, which must not end because its terminal or its log has closed.
void outlive_closed_pipes();

/// `jobs`, or as many fewer as the limit on open files leaves room for, if each talks to that many bots.
int jobs_that_fit(int jobs, int bots_each);

int process_id();
/// The path of this program's own file; empty if the system does not tell.
std::string own_program();
bool is_terminal(std::FILE* stream);
/// Whether its window will close as soon as it ends.
bool was_double_clicked();
/// Gives `status`, once the user has had the time to read the last message.
inline int wait_if_double_clicked(int status) {
  if (was_double_clicked() && std::fputs("Press Enter to close this window.\n", stderr) >= 0) std::getchar();
  return status;
}

/// Starts the program that BROWSER names, or the system's own, and does not wait for it. Gives false if there
/// is none.
bool start_browser(const std::string& url);

/// As one word of a command that a user may paste.
std::string quoted_for_the_shell(std::string_view word);

}  // namespace palestra::host
