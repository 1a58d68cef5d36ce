#pragma once

#include <vector>

#include "core/event/rating.hpp"

namespace palestra::event {

/// A team whose bot is up.
struct Candidate {
  int team = 0;
  RecentRating rating;
  /// It is in no match, and has had its rest.
  bool ready = false;
  /// Since its rest ended.
  double waited_seconds = 0;
  /// Those that it has met, the latest last.
  std::vector<int> recent_rivals;
};

/// The teams of the next practice match, or none if it is better to wait.
///
/// The first is the one with the greatest claim. That grows with the doubt about its rating, so newcomers and
/// new versions play first; and with its wait, so that nobody starves. Its rivals are of a like strength, and
/// not those that it has just met: two that finish together would otherwise rest together, and meet for ever.
std::vector<int> next_practice(const std::vector<Candidate>& candidates, int seats);

}  // namespace palestra::event
