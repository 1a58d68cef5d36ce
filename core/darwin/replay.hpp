#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/darwin/match.hpp"

namespace palestra::darwin {

constexpr std::string_view replay_format = "palestra-darwin-replay";
constexpr std::size_t max_replay_bytes = std::size_t{32} << 20;
/// Goes up with any change that gives some match another course.
constexpr int engine_version = 1;

/// A match as a file keeps it: what decides it, and enough of its course to check a second playing.
struct Replay {
  MatchSetup setup;
  /// The engine_version that played it.
  int engine = engine_version;
  /// As recorded. Its rounds have no standings, offences or ledgers; playing them again gives those.
  MatchResult result;
};

/// The match need not be over: its finished rounds are recorded.
Json replay_to_json(const MatchSetup& setup, const MatchResult& result);
/// Throws InputError.
Replay replay_from_json(JsonView document);

/// Where a second playing first departs from the record.
struct Divergence {
  /// The round's index, from 0.
  int round = 0;
  int cycle = 0;
  /// A sentence for the user.
  std::string message;
  /// The same in every language.
  Message reason;
};

/// Compares a round, played again, with its record.
std::optional<Divergence> compare_round(const Replay& replay, int index, const RoundResult& played);
/// Compares the outcome, once all the recorded rounds have been played again and found the same.
std::optional<Divergence> compare_outcome(const Replay& replay, const MatchResult& played);

}  // namespace palestra::darwin
