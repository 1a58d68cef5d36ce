#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/common/json.hpp"
#include "core/nibbles/game.hpp"

namespace palestra::nibbles {

/// One seat's record over repeated games. A game that all snakes lose is a draw for those that lasted
/// longest.
struct Tally {
  std::int64_t won = 0;
  std::int64_t drawn = 0;
  std::int64_t lost = 0;
  /// How its lost and drawn games ended, by Cause.
  std::array<std::int64_t, cause_names.size()> causes{};
  /// Counted whether or not they lost it the game.
  std::int64_t faults = 0;
  std::int64_t timed_answers = 0;
  double total_latency_ms = 0;
  float worst_latency_ms = 0;

  double mean_latency_ms() const { return timed_answers == 0 ? 0 : total_latency_ms / timed_answers; }
};

/// The faults and latencies alone.
Tally tally_answers(std::span<const Turn> turns, int seat);
/// Each seat's tally for one finished game.
std::vector<Tally> tally_game(const Game& game, const std::vector<Turn>& turns);
/// `totals` may start empty.
void add_tallies(std::vector<Tally>& totals, const std::vector<Tally>& more);

Json to_json(const Tally& tally);

}  // namespace palestra::nibbles
