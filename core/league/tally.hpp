#pragma once

#include <algorithm>
#include <vector>

#include "core/league/match.hpp"

namespace palestra::league {

/// One entrant's totals over some matches.
struct Tally {
  int played = 0;
  int won = 0;
  int drawn = 0;
  int lost = 0;
  /// Byes and walkovers. Each is worth a point, and none counts as played.
  int byes = 0;
  double points = 0;
  /// The sum of its scores, and of its opponents' (their mean, where a match has several).
  double scored = 0;
  double conceded = 0;
  /// The sum of the points of the opponents that it has met.
  double buchholz = 0;
  Faults faults{};

  double difference() const { return scored - conceded; }
};

/// Thirds of a point add up differently in different orders. Rounded, sums that should be equal are.
double rounded_points(double points);

/// A tally for each of `entrant_count` entrants. Open matches count for nothing.
std::vector<Tally> tally_up(const std::vector<const Match*>& matches, int entrant_count);

/// Puts the entrants with the greatest `merit(entrant)` first. Equals keep their order, which is the seeding.
template <typename Merit>
void sort_by_merit(std::vector<int>& entrants, const Merit& merit) {
  std::stable_sort(entrants.begin(), entrants.end(), [&](int a, int b) { return merit(a) > merit(b); });
}

/// Orders `members`, which come in order of seeding, by points; then by points in the matches among those who
/// are level; then by score difference.
std::vector<int> rank_all_play_all(std::vector<int> members, const std::vector<const Match*>& matches,
                                   const std::vector<Tally>& tallies);

}  // namespace palestra::league
