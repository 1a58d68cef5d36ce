#include "core/league/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>

#include "core/common/maths.hpp"

namespace palestra::league {
namespace {

constexpr double prior_variance =
    (prior_elo_deviation / elo_per_logit) * (prior_elo_deviation / elo_per_logit);

using Vector = std::vector<double>;

/// Calls visit(seat, other seat, the first one's share of the point, weight) for each pair that played.
template <typename Visit>
void for_each_duel(const Match& match, RateBy unit, const Visit& visit) {
  if (!match.is_played()) return;
  const std::vector<Seat>& seats = match.seats;
  const int players = match.player_count();
  if (players < 2) return;
  double games = 0;
  for (const Seat& seat : seats) games += seat.score / (players * (players - 1) / 2.0);
  for (std::size_t a = 0; a < seats.size(); ++a) {
    for (std::size_t b = a + 1; b < seats.size(); ++b) {
      if (seats[a].forfeit || seats[b].forfeit) continue;
      if (unit == RateBy::games && games > 0) {
        // The scores do not say whom each entrant beat, but the fit needs only how many it beat.
        const double share =
            std::clamp(0.5 + (seats[a].score - seats[b].score) / (players * games), 0.0, 1.0);
        visit(a, b, share, games / static_cast<double>(players - 1));
        continue;
      }
      const double share = seats[a].place == seats[b].place ? 0.5 : seats[a].place < seats[b].place ? 1 : 0;
      visit(a, b, share, 1.0 / static_cast<double>(players - 1));
    }
  }
}

double dot(const Vector& a, const Vector& b) {
  double sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) sum += a[i] * b[i];
  return sum;
}

void add_scaled(double* target, const double* source, double factor, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) target[i] += factor * source[i];
}

/// The posterior of the strengths, in log-odds. It is concave, so Newton's method finds its one peak.
class StrengthModel {
 public:
  StrengthModel(const std::vector<const Match*>& matches, std::size_t count, RateBy unit)
      : count_(count), wins_(count), strength_(count) {
    Vector meetings(count * count);
    for (const Match* match : matches) {
      for_each_duel(*match, unit, [&](std::size_t seat, std::size_t other, double share, double weight) {
        const int a = match->seats[seat].entrant;
        const int b = match->seats[other].entrant;
        wins_[a] += weight * share;
        wins_[b] += weight * (1 - share);
        meetings[std::max(a, b) * count + std::min(a, b)] += weight;
      });
    }
    for (int a = 0; a < static_cast<int>(count); ++a) {
      for (int b = 0; b < a; ++b) {
        if (meetings[a * count + b] > 0) pairs_.push_back({a, b, meetings[a * count + b]});
      }
    }
  }

  const Vector& strengths() const { return strength_; }

  void fit() {
    measure();
    for (int iteration = 0; iteration < 200; ++iteration) {
      const Vector step = newton_step();
      double longest = 0;
      for (const double each : step) longest = std::max(longest, std::abs(each));
      // The curvature changes by up to e^d over a distance d, so a longer step could overshoot.
      add_scaled(strength_.data(), step.data(), longest > 1 ? 1 / longest : 1, count_);
      measure();
      if (longest < 1e-5) return;
    }
  }

  /// The diagonal of the inverse of the curvature, by Cholesky: with C = L L', column j of L's inverse has
  /// the squared length that is wanted.
  Vector variances() const {
    // `columns` holds L column by column, so that every inner loop runs along memory.
    Vector columns(count_ * count_);
    const auto column = [&](std::size_t j) { return columns.data() + j * count_; };
    const std::vector<int> order = fewest_opponents_first();
    std::vector<int> place(count_);
    for (std::size_t j = 0; j < count_; ++j) place[order[j]] = static_cast<int>(j);
    for (const Pair& pair : pairs_) {
      const auto [first, second] = std::minmax(place[pair.a], place[pair.b]);
      column(first)[second] = -pair.curvature;
    }
    for (std::size_t j = 0; j < count_; ++j) {
      column(j)[j] = diagonal_[order[j]];
      for (std::size_t k = 0; k < j; ++k) {
        if (column(k)[j] != 0) add_scaled(column(j) + j, column(k) + j, -column(k)[j], count_ - j);
      }
      const double scale = 1 / std::sqrt(column(j)[j]);
      for (std::size_t i = j; i < count_; ++i) column(j)[i] *= scale;
    }
    Vector variance(count_);
    Vector rest(count_);
    for (std::size_t j = 0; j < count_; ++j) {
      std::fill(rest.begin(), rest.end(), 0);
      rest[j] = 1;
      for (std::size_t k = j; k < count_; ++k) {
        if (rest[k] == 0) continue;
        const double entry = rest[k] / column(k)[k];
        variance[order[j]] += entry * entry;
        add_scaled(rest.data() + k + 1, column(k) + k + 1, -entry, count_ - k - 1);
      }
    }
    return variance;
  }

 private:
  /// a > b.
  struct Pair {
    int a = 0;
    int b = 0;
    double meetings = 0;
    double curvature = 0;
  };

  /// In this order L stays nearly empty for a knockout or a ladder. A winner that came first would link all
  /// its opponents to each other, and the work would be the cube of the entrants.
  std::vector<int> fewest_opponents_first() const {
    std::vector<int> opponents(count_);
    for (const Pair& pair : pairs_) {
      ++opponents[pair.a];
      ++opponents[pair.b];
    }
    std::vector<int> order(count_);
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return opponents[a] < opponents[b]; });
    return order;
  }

  /// The slope and the curvature at the present strengths.
  void measure() {
    Vector odds(count_);
    slope_ = wins_;
    diagonal_.assign(count_, 1 / prior_variance);
    for (std::size_t i = 0; i < count_; ++i) {
      odds[i] = maths::exp(strength_[i]);
      slope_[i] -= strength_[i] / prior_variance;
    }
    for (Pair& pair : pairs_) {
      const double chance = odds[pair.a] / (odds[pair.a] + odds[pair.b]);
      slope_[pair.a] -= pair.meetings * chance;
      slope_[pair.b] -= pair.meetings * (1 - chance);
      pair.curvature = pair.meetings * chance * (1 - chance);
      diagonal_[pair.a] += pair.curvature;
      diagonal_[pair.b] += pair.curvature;
    }
  }

  /// Solves curvature x step = slope by conjugate gradients, which costs a few passes over the pairs.
  Vector newton_step() const {
    Vector step(count_);
    Vector residual = slope_;
    Vector direction(count_);
    Vector scaled(count_);
    Vector bent(count_);
    double first_size = 0;
    double last_size = 1;
    for (std::size_t iteration = 0; iteration < 2 * count_; ++iteration) {
      for (std::size_t i = 0; i < count_; ++i) scaled[i] = residual[i] / diagonal_[i];
      const double size = dot(residual, scaled);
      if (iteration == 0) first_size = size;
      if (size <= 1e-6 * first_size) break;
      for (std::size_t i = 0; i < count_; ++i) {
        direction[i] = scaled[i] + size / last_size * direction[i];
        bent[i] = diagonal_[i] * direction[i];
      }
      for (const Pair& pair : pairs_) {
        bent[pair.a] -= pair.curvature * direction[pair.b];
        bent[pair.b] -= pair.curvature * direction[pair.a];
      }
      const double length = size / dot(direction, bent);
      add_scaled(step.data(), direction.data(), length, count_);
      add_scaled(residual.data(), bent.data(), -length, count_);
      last_size = size;
    }
    // The peak has mean 0. The results say nothing about the mean, so the solver finds it only slowly.
    double mean = 0;
    for (const double each : step) mean += each / static_cast<double>(count_);
    for (double& each : step) each -= mean;
    return step;
  }

  std::size_t count_;
  std::vector<Pair> pairs_;
  Vector wins_;
  Vector strength_;
  Vector slope_;
  Vector diagonal_;
};

}  // namespace

double expected_score(double advantage) {
  return 1 / (1 + maths::exp(-advantage / elo_per_logit));
}

void RunningElo::add(const Match& match) {
  change_.assign(match.seats.size(), 0);
  for_each_duel(match, RateBy::matches, [&](std::size_t a, std::size_t b, double share, double weight) {
    const double surprise =
        share - expected_score(elo_[match.seats[a].entrant] - elo_[match.seats[b].entrant]);
    change_[a] += elo_k_factor * weight * surprise;
    change_[b] -= elo_k_factor * weight * surprise;
  });
  for (std::size_t seat = 0; seat < change_.size(); ++seat) elo_[match.seats[seat].entrant] += change_[seat];
}

std::vector<Rating> fit_ratings(const std::vector<const Match*>& matches, int entrant_count) {
  return fit_ratings(matches, entrant_count, RateBy::matches);
}

std::vector<Rating> fit_ratings(const std::vector<const Match*>& matches, int entrant_count, RateBy unit) {
  StrengthModel model(matches, entrant_count, unit);
  model.fit();
  const Vector variances = model.variances();
  std::vector<Rating> ratings;
  for (int entrant = 0; entrant < entrant_count; ++entrant) {
    const double elo = mean_elo + elo_per_logit * model.strengths()[entrant];
    // The doubt about the field's mean is the prior's alone, and is no part of a distance from that mean.
    const double variance = std::max(0.0, variances[entrant] - prior_variance / entrant_count);
    const double margin = z_95 * elo_per_logit * std::sqrt(variance);
    ratings.push_back({elo, elo - margin, elo + margin});
  }
  return ratings;
}

}  // namespace palestra::league
