#pragma once

#include <vector>

#include "core/common/hash.hpp"
#include "core/nibbles/board.hpp"
#include "core/nibbles/champion/judge.hpp"

namespace palestra::nibbles::champion {

/// The board as the search of a duel moves on it. Snake 0 is the champion.
class DuelPosition {
 public:
  static constexpr int spots = spot_stride * (max_duel_side + 2);

  DuelPosition(const Board& board, int seat, Preset preset, Vectors vectors = Vectors::widest);

  Spot head(int snake) const { return paths_[snake].back(); }
  /// For a spot beside its head. A snake cannot make a half turn, even if it is only one cell long.
  bool can_enter(int snake, Spot spot) const { return free_[spot] && spot != paths_[snake].end()[-2]; }
  /// It tells apart the positions of one search.
  std::uint64_t key() const {
    return key_ ^ scramble(head(0) | head(1) << 16 | std::uint64_t{1} * turn_ << 32);
  }

  void advance(int snake, Spot to) {
    paths_[snake].push_back(to);
    flip(to);
  }
  void retreat(int snake) {
    flip(head(snake));
    paths_[snake].pop_back();
  }
  /// Moves the tails, unless the snakes grow.
  void end_turn() {
    if (!grows_on(preset_, turn_++)) flip_tails(tail_++);
  }
  void undo_turn() {
    if (!grows_on(preset_, --turn_)) flip_tails(--tail_);
  }

  /// Adds to `work` what it took.
  Outlook survey(int& work);
  Scene scene() const;

 private:
  struct Filling {
    std::uint64_t key = 0;
    int moves = 0;
  };

  void flip(Spot spot) {
    free_[spot] = !free_[spot];
    key_ ^= scramble(spot);
    ground_->flip(spot);
  }
  void flip_tails(std::size_t place) {
    for (const std::vector<Spot>& path : paths_) flip(path[place]);
  }

  Preset preset_;
  int turn_;
  int width_;
  int height_;
  /// Oldest first, starting one spot before the tail. Those from `tail_` on are occupied.
  std::array<std::vector<Spot>, 2> paths_;
  std::size_t tail_ = 1;
  std::array<bool, spots> free_{};
  std::uint64_t key_ = 0;
  std::unique_ptr<Ground> ground_;
  std::array<Filling, 512> fillings_{};
};

}  // namespace palestra::nibbles::champion
