#include "cli/progress.hpp"

#include <fmt/core.h>

#include "host/process.hpp"

namespace palestra::cli {

Progress::Progress(std::string unit, std::int64_t total)
    : unit_(std::move(unit)), total_(total), terminal_(host::is_terminal(stderr)) {}

void Progress::show(std::int64_t done, std::string_view note) {
  const Clock::time_point now = Clock::now();
  if (now < next_) return;
  next_ = now + std::chrono::milliseconds(terminal_ ? 100 : 5000);
  std::string line =
      total_ > 0 ? fmt::format("{} of {} {}", done, total_, unit_) : fmt::format("{} {}", done, unit_);
  if (done > 0 && done < total_) {
    const double seconds = std::chrono::duration<double>(now - start_).count();
    const auto left = static_cast<std::int64_t>(seconds / done * (total_ - done));
    line += fmt::format(", about {}:{:02} left", left / 60, left % 60);
  }
  if (!note.empty()) line.append("; ").append(note);
  clear();
  fmt::print(stderr, "{}{}", line, terminal_ ? "" : "\n");
  on_screen_ = terminal_;
}

void Progress::clear() {
  if (on_screen_) std::fputs("\r\x1b[K", stderr);
  on_screen_ = false;
}

}  // namespace palestra::cli
