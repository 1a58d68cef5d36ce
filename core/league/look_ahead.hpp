#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace palestra::league {

/// With more players than this, a Swiss does not look ahead. It is then most unlikely to meet a dead end.
constexpr int max_look_ahead_players = 20;

using Pairs = std::vector<std::pair<int, int>>;

/// A round that pairs all of an even number of players, and after which `later_rounds` more can be paired
/// with no rematch. `unmet` has, for each player, a bit for each that it may still meet. It gives `preferred`
/// if that will do, and otherwise the round in which the first players have the earliest partners. It gives
/// nothing if a bounded search finds no such round.
std::optional<Pairs> round_without_dead_end(std::vector<std::uint32_t> unmet, const Pairs& preferred,
                                            int later_rounds);

}  // namespace palestra::league
