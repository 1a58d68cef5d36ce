#include "core/pads/tally.hpp"

#include <algorithm>

namespace palestra::pads {

void Tally::add_hit(Milliseconds reaction) {
  reactions_.push_back(reaction);
  total_ += reaction;
  best_ = std::min(best_.value_or(reaction), reaction);
  best_streak_ = std::max(best_streak_, ++streak_);
}

void Tally::add_miss() {
  ++misses_;
  streak_ = 0;
}

std::optional<Milliseconds> Tally::mean_reaction() const {
  if (reactions_.empty()) return std::nullopt;
  return (total_ + hits() / 2) / hits();
}

}  // namespace palestra::pads
