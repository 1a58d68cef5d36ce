#pragma once

#include <string>

#include "cli/league/line_file.hpp"

namespace palestra::cli {

struct ReplayRequest {
  int match = 0;
  /// From 1; 0 for all.
  int game = 0;
  /// Where to save a replay file, or empty.
  std::string out;
  bool json = false;
};

/// `league replay`.
void replay_league_match(const JournalFile& journal, const ReplayRequest& request);

}  // namespace palestra::cli
