#pragma once

#include <optional>
#include <set>
#include <string>

#include "cli/league/line_file.hpp"
#include "core/league/dispatcher.hpp"

namespace palestra::cli {

struct RunPlan {
  int jobs = 1;
  /// Without one, the host is asked in a terminal, and otherwise the run stops.
  std::optional<league::OnDown> on_down;
  /// Stops after this many matches; 0 for no limit.
  int max_matches = 0;
  bool print_results = true;
  /// For a shard: its matches, and where their results go.
  std::set<int> only;
  LineFile* part = nullptr;
  std::string resume_command;
};

struct RunSummary {
  int played = 0;
  /// It stopped because bots are down, and has said so.
  bool stalled = false;
};

/// Plays what can be played. On SIGINT or SIGTERM it prints the command that resumes, and ends the process.
RunSummary run_league(JournalFile& journal, const RunPlan& plan);

}  // namespace palestra::cli
