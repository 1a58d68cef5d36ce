#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace palestra::cli {

/// Shows on stderr how far a long job has come: one line that rewrites itself in a terminal, and a line
/// every few seconds in a log. A quick job shows nothing. Use it from one thread.
class Progress {
 public:
  /// `unit` is a plural, such as "games". A `total` of 0 means that it is not known.
  Progress(std::string unit, std::int64_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  void show(std::int64_t done, std::string_view note = {});
  /// Makes room for other output.
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  std::string unit_;
  std::int64_t total_;
  bool terminal_;
  bool on_screen_ = false;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_ = start_ + std::chrono::milliseconds(500);
};

}  // namespace palestra::cli
