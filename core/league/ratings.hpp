#pragma once

#include <vector>

#include "core/league/match.hpp"
#include "core/league/settings.hpp"

namespace palestra::league {

/// 400 / ln 10: the Elo in one unit of log-odds.
constexpr double elo_per_logit = 173.71779276130073;
/// How many standard deviations a 95% interval reaches.
constexpr double z_95 = 1.959963984540054;
constexpr double mean_elo = 1500;
constexpr double elo_k_factor = 32;
/// The spread of strengths that is assumed before any match. It keeps every rating finite.
constexpr double prior_elo_deviation = 500;

struct Rating {
  double elo = mean_elo;
  /// The 95% interval.
  double low = mean_elo;
  double high = mean_elo;
};

/// The share of the points that a player expects against one `advantage` Elo weaker.
double expected_score(double advantage);

// Both kinds of rating go by who placed above whom, not by scores, and leave out forfeits. A match among k
// entrants counts as all its pairs, each with the weight 1 / (k - 1).

/// Elo as players know it: all start at 1500, and each match moves its entrants in turn.
class RunningElo {
 public:
  explicit RunningElo(int entrant_count) : elo_(entrant_count, mean_elo) {}
  void add(const Match& match);
  double operator[](int entrant) const { return elo_[entrant]; }

 private:
  std::vector<double> elo_;
  std::vector<double> change_;
};

/// The Bradley-Terry strengths that make the results most likely, under the prior. The order of the matches
/// does not matter. The ratings average 1500, and each interval is of the distance from that mean.
std::vector<Rating> fit_ratings(const std::vector<const Match*>& matches, int entrant_count);
/// By games, the scores count: a match of 18-12 is 30 games, of which the winner won 18.
std::vector<Rating> fit_ratings(const std::vector<const Match*>& matches, int entrant_count, RateBy unit);

}  // namespace palestra::league
