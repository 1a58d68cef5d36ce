#pragma once

#include <span>
#include <vector>

#include "core/battlesnake/board.hpp"
#include "core/common/random.hpp"

namespace palestra::battlesnake {

/// A board with its chance: the starts, the food and the royale map's hazards all follow from a seed and the
/// moves. It keeps no record, and a turn allocates nothing once the board's lists have grown.
class Game {
 public:
  /// Throws InputError if the snakes cannot play under these rules.
  Game(const Rules& rules, int snake_count, Seed seed);

  const Board& board() const { return board_; }
  void play(const Moves& moves);

  /// What the last turn added to the board.
  std::span<const Cell> new_food() const { return std::span(board_.food()).subspan(old_food_count_); }
  bool hazards_changed() const { return hazards_changed_; }

 private:
  void drop_new_food();
  void shrink();

  Rules rules_;
  Random random_;
  /// A stream of its own, so that the sides close in the same order whatever the snakes do.
  Random side_random_;
  Board board_;
  /// How far the top, right, bottom and left sides have moved in.
  std::array<int, 4> margins_{};
  std::vector<Cell> outside_;
  std::size_t old_food_count_ = 0;
  bool hazards_changed_ = false;
};

}  // namespace palestra::battlesnake
