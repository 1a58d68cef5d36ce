#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/series.hpp"

namespace palestra::cli {

enum class Standing { won, drawn, lost };

constexpr Standing standing_of(bool won, bool placed_first) {
  return won ? Standing::won : placed_first ? Standing::drawn : Standing::lost;
}

/// How one snake did in one game.
struct SeatReport {
  Standing standing = Standing::lost;
  /// An index into the game's causes, if it went out.
  std::optional<int> cause;
  std::int64_t faults = 0;
  /// As "cause: detail".
  std::string first_fault;
  std::int64_t timed_answers = 0;
  double total_latency_ms = 0;
};

/// A seat's faults and latencies in either snake game's turns. `kind` is the member that names a fault.
template <typename Turn, typename Fault, typename Kind>
SeatReport report_answers(const std::vector<Turn>& turns, int seat, Kind Fault::*kind) {
  SeatReport report;
  for (const Turn& turn : turns) {
    report.timed_answers += turn.latency_ms[seat] > 0 ? 1 : 0;
    report.total_latency_ms += turn.latency_ms[seat];
    const Fault* const fault = turn.fault_of(seat);
    if (fault && report.faults++ == 0)
      report.first_fault = std::string(name_of(fault->*kind)) + ": " + fault->detail;
  }
  return report;
}

struct GameReport {
  std::vector<SeatReport> seats;
  int turns = 0;
  /// At most one of these two is called.
  std::function<Json()> json;
  std::function<std::vector<std::string>()> lines;
};

/// Prints a series of snake games as they end, and keeps only the totals: any number of games fits in memory.
class SeriesReport {
 public:
  /// `rules` are shown with --json.
  SeriesReport(const SeriesOptions& options, const games::Setup& setup, Json rules,
               std::span<const std::string_view> cause_names);

  void add(const GameReport& game, Progress& progress);
  void finish();

  /// Whether each game gets its own lines. Longer series print only their score table.
  bool lists_games() const { return options_.games <= 20; }

 private:
  struct Total {
    /// By Standing.
    std::array<std::int64_t, 3> games{};
    std::vector<std::int64_t> causes;
    std::int64_t faults = 0;
    std::int64_t timed_answers = 0;
    double total_latency_ms = 0;
  };

  void add_seat(int seat, const SeatReport& report, Progress& progress);
  void print_heading() const;
  void print_json_score() const;
  void print_score_table() const;

  const SeriesOptions& options_;
  const games::Setup& setup_;
  Json rules_;
  std::span<const std::string_view> cause_names_;
  std::vector<Total> totals_;
  int played_ = 0;
};

}  // namespace palestra::cli
