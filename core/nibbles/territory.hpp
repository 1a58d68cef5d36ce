#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/nibbles/replay.hpp"

namespace palestra::nibbles {

/// Who controls which cells: a cell is the snake's that can be on it first, allowing for tails that move
/// away.
struct Territory {
  static constexpr std::int8_t nobody = -1;

  /// A seat for each cell, by Board::index_of. Cells that two reach together, or none, are nobody's.
  std::vector<std::int8_t> owners;
  /// By seat.
  std::vector<int> cell_counts;
  /// By seat: whether it can come to a cell that a rival can.
  std::vector<bool> in_contact;
};

Territory territory_of(const Board& board, Preset preset);

/// For a snake that crashed: the turn whose moves left it, for good, cut off from its rivals with less room
/// than one of them. Nothing if it was never shut in.
std::optional<int> shut_in_turn(const Replay& replay, const Loss& loss);

}  // namespace palestra::nibbles
