#pragma once

#include <array>
#include <memory>
#include <span>

#include "core/nibbles/champion/terrain.hpp"
#include "core/nibbles/rules.hpp"

namespace palestra::nibbles::champion {

/// A duel is searched with the whole board in a few vectors, which hold this many cells a side.
constexpr int max_duel_side = 32;

/// What the champion counts for each snake of a duel. Its territory is the cells that it can be on first.
struct Feature {
  enum : std::uint8_t {
    cells,
    /// About ten times the binary logarithm of the cells, since the first ones matter most.
    log_cells,
    /// Pairs of neighbours among its cells, which open ground has and corridors lack.
    edges,
    /// Those with at most one free neighbour, and those with two on opposite sides.
    dead_ends,
    corridors,
    /// A path alternates between the colours of a chessboard, so a surplus of either is lost.
    colour_surplus,
    /// Those that tails leave during the race, and those beside it that they leave later.
    tail_cells,
    late_cells,
    /// Whether it runs out of room before a tail lets it out.
    shut_in,
    /// The moves that it loses to choke points. They are counted only once the snakes are apart.
    choked_cells,
    /// Those that it reaches within three moves, and within seven.
    near_cells,
    middle_cells,
    /// Those beside a cell that the rival reaches as soon, or sooner.
    border_cells,
    /// The moves that it needs to reach the last of them.
    farthest,
    /// Whether the end of its own tail is in them or beside them, so that it can follow that.
    own_tail,
    /// How many more cells its own tail must leave after the race before it is beside them, and the least
    /// that either tail must.
    own_wait,
    least_wait,
    /// The most of its room that it uses up while it waits for a tail during the race, in parts of all_room.
    room_used,
    count
  };
  static constexpr int all_room = 64;
};
using Features = std::array<int, Feature::count>;

/// About how many moves a snake can make in its territory.
inline int moves_left(const Features& features) {
  return features[Feature::cells] - 1 - features[Feature::colour_surplus] - features[Feature::choked_cells];
}

struct Outlook {
  std::array<Features, 2> features{};
  /// Whether the two snakes can meet.
  bool contact = false;
  /// How many moves were looked ahead.
  int moves = 0;

  bool operator==(const Outlook&) const = default;
};

/// The free cells of a duel, and the race for them.
///
/// On each move both snakes spread one cell from all that they hold, and a cell that both reach goes to
/// neither. Until a snake holds a square of four cells it cannot turn back, and spreads only onwards. Once it
/// can, it may wait for a tail, for as many moves as it has cells.
class Ground {
 public:
  /// Tail first.
  using Bodies = std::array<std::span<const Spot>, 2>;

  virtual ~Ground() = default;

  /// Frees a blocked cell, or blocks a free one. All start blocked.
  virtual void flip(Spot spot) = 0;
  /// `turn` is the one about to be played.
  virtual Outlook survey(const Bodies& bodies, int turn) = 0;
  /// What a snake holds after the last survey, and a hash of that.
  virtual Region region(int snake) const = 0;
  virtual std::uint64_t region_key(int snake) const = 0;
};

/// The widest vectors that the processor has give the same outlook as the portable ones.
enum class Vectors : std::uint8_t { portable, widest };

std::unique_ptr<Ground> make_ground(int width, int height, Preset preset, Vectors vectors = Vectors::widest);

}  // namespace palestra::nibbles::champion
