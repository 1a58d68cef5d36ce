#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/nibbles/board.hpp"
#include "core/nibbles/champion/terrain.hpp"
#include "core/nibbles/rules.hpp"

namespace palestra::nibbles::champion {

using TerrainMaker = std::function<std::unique_ptr<Terrain>(int width, int height)>;

/// The board as the search moves on it. Snake 0 is the champion, and the rivals follow, nearest first. The
/// search moves the first two; of the others only the tails move.
class Position {
 public:
  Position(const Board& board, int seat, Preset preset, const TerrainMaker& make_terrain);

  /// Those whose heads are in the window.
  int rival_count() const { return rival_count_; }
  Spot head(int snake) const { return paths_[snake].spots.back(); }
  /// Where a half turn would lead.
  Spot behind(int snake) const { return paths_[snake].spots.end()[-2]; }
  bool is_free(Spot spot) const { return free_[spot] != 0; }
  /// Whether another snake's tail leaves that spot on this turn, if that snake moves first.
  bool is_being_vacated(Spot spot) const;

  void advance(int snake, Spot to);
  void retreat(int snake);
  /// Moves the tails, unless the snakes grow.
  void end_turn();
  void undo_turn();

  /// Counts on tails that move within `horizon` moves.
  Survey survey(int horizon);
  Region region(int side) const { return terrain_->region(side); }

 private:
  struct Path {
    /// Oldest first, starting one spot before the tail. Those from `tail` on are occupied.
    std::vector<Spot> spots;
    std::size_t tail = 1;

    /// A snake that the search does not move keeps its head, and so runs out of tail.
    Spot tail_spot(std::size_t later = 0) const {
      return tail + later + 1 < spots.size() ? spots[tail + later] : nowhere;
    }
  };

  void set_free(Spot spot, bool free);

  Preset preset_;
  int turn_;
  int rival_count_ = 0;
  std::vector<Path> paths_;
  std::vector<std::uint8_t> free_;
  std::unique_ptr<Terrain> terrain_;
  std::vector<Spot> rival_heads_;
  std::vector<Release> releases_;
};

}  // namespace palestra::nibbles::champion
