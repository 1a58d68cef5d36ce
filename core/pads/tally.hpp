#pragma once

#include <optional>
#include <vector>

#include "core/pads/pad.hpp"

namespace palestra::pads {

/// How one game has gone so far.
class Tally {
 public:
  void add_hit(Milliseconds reaction);
  void add_miss();

  int hits() const { return static_cast<int>(reactions_.size()); }
  int misses() const { return misses_; }
  int streak() const { return streak_; }
  int best_streak() const { return best_streak_; }

  /// One for each hit, in order.
  const std::vector<Milliseconds>& reactions() const { return reactions_; }
  std::optional<Milliseconds> best_reaction() const { return best_; }
  std::optional<Milliseconds> mean_reaction() const;

 private:
  std::vector<Milliseconds> reactions_;
  std::optional<Milliseconds> best_;
  Milliseconds total_ = 0;
  int misses_ = 0;
  int streak_ = 0;
  int best_streak_ = 0;
};

}  // namespace palestra::pads
