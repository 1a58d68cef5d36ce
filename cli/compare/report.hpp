#pragma once

#include <string>

#include "core/league/measurement.hpp"
#include "host/line_file.hpp"

namespace palestra::cli {

/// "+120 Elo (95%: +40 to +210)"
std::string describe_elo(double elo, const std::array<double, 2>& interval);

struct ComparisonReport {
  std::string text;
  Json json;
};
/// The figures of a comparison or a gauntlet, how its games ended, and the losses to look at. `path` is empty
/// if the journal is not kept.
ComparisonReport report_comparison(const host::JournalFile& journal, const std::string& path);

}  // namespace palestra::cli
