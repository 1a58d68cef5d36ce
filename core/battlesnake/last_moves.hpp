#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/battlesnake/replay.hpp"

// In the runner's log a snake that goes out just vanishes. This finds the moves that would explain it.
namespace palestra::battlesnake {

/// What a log shows of one turn.
struct Evidence {
  /// By seat. Every survivor's is known.
  std::array<std::optional<Move>, max_snakes> moves{};
  std::array<bool, max_snakes> vanished{};
  std::span<const Cell> food_after;
};

struct LastMoves {
  /// The likeliest that fit.
  Moves moves{};
  /// For each snake that could have made another.
  std::vector<Doubt> doubts;
};

/// Nothing if no moves put out just the snakes that vanished.
std::optional<LastMoves> work_out_last_moves(const Board& before, const Evidence& evidence);

}  // namespace palestra::battlesnake
