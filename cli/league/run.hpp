#pragma once

#include <optional>
#include <string>

#include "cli/programs.hpp"
#include "host/match_runner.hpp"

// Plays a journal's matches in a terminal: progress, results, bots that are down, and Ctrl-C.
namespace palestra::cli {

struct RunOptions {
  host::RunPlan plan;
  /// Without one, the host is asked in a terminal, and otherwise the run stops.
  std::optional<league::OnDown> on_down;
  /// Nobody is asked. It stops, without a word, if a bot is down at the start or does not come back soon.
  bool stop_if_down = false;
  bool print_results = true;
  /// Empty if there is nothing to resume.
  std::string resume_command;
};

struct RunSummary {
  int played = 0;
  /// The bots that it stopped for.
  std::vector<host::MatchRunner::DownBot> stalled;
};

/// Plays what can be played. After SIGINT or SIGTERM it prints the command that resumes, and returns.
RunSummary run_league(host::JournalFile& journal, const RunOptions& options, Programs& programs);

}  // namespace palestra::cli
