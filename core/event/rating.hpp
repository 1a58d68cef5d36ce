#pragma once

#include <vector>

namespace palestra::event {

/// A strength that may change at any moment, as a bot's does while its team works on it. It is a Kalman
/// filter, like Glicko: results move it by as much as it is in doubt, and each match adds some doubt back.
struct RecentRating {
  static constexpr double first_deviation = 350;

  double elo = 1500;
  double deviation = first_deviation;

  /// The bot has changed, so its next few matches count for more.
  void doubt();
};

/// Takes a match's scores, by seat. A game gives a point for each rival that a player did better than.
void rate_match(const std::vector<RecentRating*>& ratings, const std::vector<double>& scores);

}  // namespace palestra::event
