#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

namespace palestra::nibbles::champion {

/// The champion looks at no more of a board than this many cells a side, around its own head.
constexpr int window_side = 64;

/// A cell of the window. A frame of blocked spots surrounds it, so neighbours need no check of bounds.
using Spot = int;
constexpr int spot_stride = 128;
constexpr int spot_count = spot_stride * (window_side + 2);
/// In the frame: it stands for every cell outside the window.
constexpr Spot nowhere = 0;
/// In the order of nibbles::directions.
constexpr std::array<int, 4> spot_steps{-spot_stride, 1, spot_stride, -1};

constexpr Spot spot_at(int x, int y) {
  return (y + 1) * spot_stride + x + 1;
}
constexpr int x_of(Spot spot) {
  return spot % spot_stride - 1;
}
constexpr int y_of(Spot spot) {
  return spot / spot_stride - 1;
}

/// A set of cells: bit x of entry y.
using Region = std::array<std::uint64_t, window_side>;

/// A tail cell that can be entered from that move on, counted from 1.
struct Release {
  int move;
  Spot spot;
};

/// Who gets where first. Side 0 is the champion, and side 1 all its rivals together.
struct Survey {
  /// Heads included.
  std::array<int, 2> cells{};
  /// Pairs of neighbours within a side's cells. Open ground has more than corridors, and is easier to fill.
  std::array<int, 2> edges{};
  /// Whether the two sides can meet.
  bool contact = false;
  /// How many moves were looked ahead.
  int moves = 0;

  bool operator==(const Survey&) const = default;
};

/// The free cells, and the race for them.
///
/// On each move both sides spread one cell from all that they hold; a cell that both reach goes to neither. A
/// side that cannot spread waits for a tail to move away, for as many moves as it has cells to spend. While
/// it gains one cell a move it is in a corridor, and cannot go back for what a tail frees behind it.
class Terrain {
 public:
  virtual ~Terrain() = default;

  /// All cells start blocked. `spot` must be inside the window.
  virtual void set_free(Spot spot, bool free) = 0;
  /// `releases` are in the order of their moves.
  virtual Survey survey(Spot head, std::span<const Spot> rival_heads, std::span<const Release> releases) = 0;
  /// What a side holds after the last survey.
  virtual Region region(int side) const = 0;
};

std::unique_ptr<Terrain> make_bitboard_terrain(int width, int height);

}  // namespace palestra::nibbles::champion
