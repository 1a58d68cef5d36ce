#include "core/league/comparison.hpp"

#include <algorithm>

#include "core/common/maths.hpp"
#include "core/league/ratings.hpp"

namespace palestra::league {
namespace {

/// A score that has not been seen gets this weight, so that it stays possible.
constexpr double unseen_weight = 1e-6;
/// Half the 95% point of chi-squared with one degree of freedom.
constexpr double likelihood_drop = 1.9207294;

/// The point between `yes` and `no` where `holds` stops being true.
template <typename Test>
double boundary(double yes, double no, const Test& holds) {
  for (int step = 0; step < 50; ++step) {
    const double middle = (yes + no) / 2;
    (holds(middle) ? yes : no) = middle;
  }
  return yes;
}

double elo_of_score(double score) {
  if (score <= 0 || score >= 1) return score <= 0 ? -max_elo_difference : max_elo_difference;
  return std::clamp(400 * maths::log(score / (1 - score)) / maths::log(10), -max_elo_difference,
                    max_elo_difference);
}

}  // namespace

void Comparison::add_pair(int first, int second) {
  ++outcomes_[first];
  ++outcomes_[second];
  ++pairs_[first + second];
}

double Comparison::mean_score() const {
  return games() == 0 ? 0.5 : (outcomes_[2] + outcomes_[1] / 2.0) / games();
}

double Comparison::elo() const {
  return elo_of_score(mean_score());
}

/// Of the likeliest distribution over the five scores whose mean is that of `elo`, up to a constant. By
/// Lagrange, it divides each observed share by 1 + multiplier * (score - mean).
double Comparison::log_likelihood(double elo) const {
  const double mean = expected_score(elo);
  const auto sum_over_scores = [&](const auto& term) {
    double sum = 0;
    for (int i = 0; i < 5; ++i) sum += std::max<double>(pairs_[i], unseen_weight) * term(i / 4.0 - mean);
    return sum;
  };
  const double multiplier = boundary(-1 / (1 - mean), 1 / mean, [&](double tried) {
    return sum_over_scores([tried](double excess) { return excess / (1 + tried * excess); }) > 0;
  });
  return -sum_over_scores([multiplier](double excess) { return maths::log(1 + multiplier * excess); });
}

std::array<double, 2> Comparison::interval() const {
  const auto plausible = [this](double elo) { return log_likelihood(elo) > -likelihood_drop; };
  const auto edge = [&](double limit) {
    return plausible(limit) ? limit : boundary(elo(), limit, plausible);
  };
  return {edge(-max_elo_difference), edge(max_elo_difference)};
}

double Comparison::log_likelihood_ratio() const {
  return log_likelihood(sprt_->elo1) - log_likelihood(sprt_->elo0);
}

double Comparison::sprt_bound() {
  return maths::log((1 - sprt_error_rate) / sprt_error_rate);
}

Finding Comparison::finding() const {
  if (sprt_) {
    const double ratio = log_likelihood_ratio();
    return ratio >= sprt_bound() ? Finding::h1 : ratio <= -sprt_bound() ? Finding::h0 : Finding::inconclusive;
  }
  if (log_likelihood(0) > -likelihood_drop) return Finding::inconclusive;
  return mean_score() > 0.5 ? Finding::stronger : Finding::weaker;
}

Json Comparison::to_json() const {
  Json json = Json::object({{"games", games()},
                            {"elo", elo()},
                            {"interval", Json::array_of(interval())},
                            {"verdict", finding_names[static_cast<int>(finding())]},
                            {"won", outcomes_[2]},
                            {"drawn", outcomes_[1]},
                            {"lost", outcomes_[0]},
                            {"pairs", Json::array_of(pairs_)}});
  if (sprt_) {
    json.set("sprt", Json::object({{"elo0", sprt_->elo0},
                                   {"elo1", sprt_->elo1},
                                   {"llr", log_likelihood_ratio()},
                                   {"bound", sprt_bound()}}));
  }
  return json;
}

}  // namespace palestra::league
