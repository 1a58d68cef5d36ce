#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string_view>

#include "core/darwin/match.hpp"

// Small experiments that tell an author, in numbers, what a bot does.
namespace palestra::darwin {

enum class Trial { alone, alga, family, rival };
constexpr std::array<std::string_view, 4> trial_names{"alone", "alga", "family", "rival"};

struct TrialSetup {
  Dna dna;
  /// Only Trial::rival needs one.
  std::optional<Dna> rival;
  MatchSettings settings;
  /// Each run has a seed of its own, derived from this.
  Seed seed = 0;
};

/// Calls `work` with each number from 0 to `count` - 1, in any order or at once, and returns when all are
/// done.
using RunEach = std::function<void(int count, const std::function<void(int)>& work)>;

/// Gives "runs", one for each seed, and their summary:
/// - alone, with no food and no births: "cost" a cycle, mean "cycles" lived of "limit", and "survived";
/// - alga, one of them, nearby: "kills", mean "cycles" to a kill (null if none), "food" taken and the "gain"
///   in worth;
/// - family, a crowd of its own kind among algae: the mean "energy", "body" and "kills" that it took from
///   itself;
/// - rival, in rounds of a match: "won", "lost" and "void".
///
/// Without `run_each` the runs are made one after another. The report is the same either way.
Json run_trial(Trial trial, const TrialSetup& setup, const RunEach& run_each = {});

}  // namespace palestra::darwin
