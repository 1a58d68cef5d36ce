#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/battlesnake/board.hpp"

namespace palestra::battlesnake {

/// Who controls which cells. A cell belongs to the snake that can be on it first, allowing for tails that
/// move away; of two that come together, to the longer. Hazards that kill at a touch count as walls.
///
/// It keeps its buffers, so one object can survey many positions of a game.
class Territory {
 public:
  static constexpr int nobody = -1;

  struct Share {
    int cells = 0;
    /// How many of those do harm.
    int hazards = 0;
    /// Moves to the nearest food among them; 0 if there is none.
    int food_distance = 0;
    /// Whether it can come to a cell that a rival can.
    bool in_contact = false;
  };

  explicit Territory(const Board& board);

  /// `board` has the size and the mode of the first.
  void survey(const Board& board);
  /// What one snake can reach after that move, if no rival's head gets in its way.
  void survey_alone(const Board& board, int seat, Move move);

  const Share& share(int seat) const { return shares_[seat]; }
  /// A seat or `nobody`, by Board::index_of.
  int owner(int index) const { return marks_[index].owner; }

 private:
  struct Mark {
    /// The first move on which the cell can be entered.
    std::uint16_t opens = 0;
    /// 0 until it is reached.
    std::uint16_t arrival = 0;
    std::int8_t owner = nobody;
    /// The last to claim it, even in a tie.
    std::int8_t claimant = nobody;
  };

  void reset(const Board& board);
  void reach(const Board& board, int index, int seat, int move);
  void spread(const Board& board);

  std::vector<Cell> cells_;
  /// A step into a wall leads to one more cell, which never opens.
  std::vector<std::array<std::uint16_t, 4>> neighbours_;
  std::vector<Mark> marks_;
  std::vector<std::uint16_t> queue_;
  std::array<Share, max_snakes> shares_;
};

/// Whether a living snake is cut off from its rivals with less room than one of them, or than its own length.
bool is_shut_in(const Board& board, const Territory& territory, int seat);

}  // namespace palestra::battlesnake
