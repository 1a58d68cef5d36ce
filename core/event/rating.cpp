#include "core/event/rating.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/league/ratings.hpp"

namespace palestra::event {
namespace {

/// How far a strength is taken to wander from one match to the next. With four games a match, a rating then
/// has a memory of about seven matches.
constexpr double drift = 25;
constexpr double deviation_after_a_change = 200;

}  // namespace

void RecentRating::doubt() {
  deviation = std::max(deviation, deviation_after_a_change);
}

void rate_match(const std::vector<RecentRating*>& ratings, const std::vector<double>& scores) {
  using league::elo_per_logit;
  const auto players = static_cast<double>(ratings.size());
  const double games = std::accumulate(scores.begin(), scores.end(), 0.0) / (players * (players - 1) / 2);
  std::vector<RecentRating> after;
  after.reserve(ratings.size());
  for (std::size_t seat = 0; seat < ratings.size(); ++seat) {
    const RecentRating& own = *ratings[seat];
    double surprise = 0;
    double information = 0;
    for (const RecentRating* other : ratings) {
      if (other == &own) continue;
      // A result against a rival that is itself in doubt says less.
      const double spread = other->deviation / elo_per_logit;
      const double trust = 1 / std::sqrt(1 + 0.304 * spread * spread);
      const double chance = league::expected_score(trust * (own.elo - other->elo));
      surprise += trust * (scores[seat] / (players - 1) - games * chance);
      information += trust * trust * games * chance * (1 - chance);
    }
    // The pairs within one game are not independent, so together they count as one.
    const double variance = 1 / (1 / (own.deviation * own.deviation + drift * drift) +
                                 information / (players - 1) / (elo_per_logit * elo_per_logit));
    after.push_back({own.elo + variance * surprise / (players - 1) / elo_per_logit,
                     std::min(std::sqrt(variance), RecentRating::first_deviation)});
  }
  for (std::size_t seat = 0; seat < ratings.size(); ++seat) *ratings[seat] = after[seat];
}

}  // namespace palestra::event
