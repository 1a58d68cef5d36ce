#include "core/league/measurement.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/maths.hpp"
#include "core/league/ratings.hpp"

namespace palestra::league {
namespace {

/// The first seat's half-points in a pair's two games.
std::array<int, 2> half_points_of(const Match& match) {
  const Seat& seat = match.seats[0];
  const int total = std::clamp(static_cast<int>(2 * seat.score), 0, 4);
  const int first = total % 2 == 1 || (total == 2 && seat.drawn_games > 0) ? 1 : std::min(total, 2);
  return {first, total - first};
}

/// Rounds and rivals count from 0.
int number_of(const ComparisonPlan& plan, int rivals, int round, int rival) {
  return 1 + (round * rivals + rival) * plan.contenders;
}

/// Adds the round's matches against that rival, if all were really played.
void take_matches(Measurement& measurement, const Draw& draw, const ComparisonPlan& plan, int round,
                  int rival) {
  const int first = number_of(plan, draw.entrant_count() - plan.contenders, round, rival);
  const std::array matches{draw.find(first), draw.find(first + std::min(plan.contenders, 2) - 1)};
  const auto was_played = [](const Match* match) {
    return match != nullptr && match->is_played() && match->player_count() == 2;
  };
  if (was_played(matches[0]) && was_played(matches[1])) measurement.add(rival, matches);
}

/// Goes on through the rounds that are complete, in order, until a sequential test has its answer.
void take_whole_rounds(Measurement& measurement, int& round, const Draw& draw, const ComparisonPlan& plan) {
  const int rivals = draw.entrant_count() - plan.contenders;
  const int first_open = draw.open().empty() ? draw.next_number() : *draw.open().begin();
  for (; number_of(plan, rivals, round + 1, 0) <= first_open && !measurement.decided(); ++round) {
    for (int rival = 0; rival < rivals; ++rival) take_matches(measurement, draw, plan, round, rival);
  }
}

/// All its matches are open from the start, so that shards can share them. Once a sequential test has its
/// answer, those after the deciding round are taken back: so the result does not depend on which finished
/// first.
class ComparisonSchedule : public Schedule {
 public:
  explicit ComparisonSchedule(const ComparisonPlan& plan) : plan_(plan) {}

  void extend(Draw& draw) override {
    const int rivals = draw.entrant_count() - plan_.contenders;
    if (!so_far_) {
      so_far_.emplace(plan_, rivals);
      for (int number = draw.next_number(); number < number_of(plan_, rivals, plan_.rounds, 0); ++number) {
        const int pairing = (number - 1) / plan_.contenders;
        draw.add({number, Stage::round, pairing / rivals + 1},
                 {(number - 1) % plan_.contenders, plan_.contenders + pairing % rivals});
      }
    }
    if (!plan_.sprt) return;
    const int before = rounds_taken_;
    take_whole_rounds(*so_far_, rounds_taken_, draw, plan_);
    if (rounds_taken_ > before && so_far_->decided())
      draw.take_back(number_of(plan_, rivals, rounds_taken_, 0));
  }

  void reconsider(Draw& /*draw*/) override {
    so_far_.reset();
    rounds_taken_ = 0;
  }

  int undrawn(const Draw& /*draw*/) const override { return 0; }

  Ranking rank(const Draw& draw) const override {
    Ranking ranking{draw.field(), tally_without_walkovers(draw)};
    sort_by_merit(ranking.order, [&](int entrant) {
      return ranking.tallies[entrant].scored / std::max(1, ranking.tallies[entrant].played);
    });
    return ranking;
  }

 private:
  ComparisonPlan plan_;
  std::optional<Measurement> so_far_;
  int rounds_taken_ = 0;
};

}  // namespace

void Measurement::Sums::add(double weight, double first, double second) {
  count += weight;
  a += weight * first;
  b += weight * second;
  aa += weight * first * first;
  bb += weight * second * second;
  ab += weight * first * second;
}

Measurement::Measurement(const ComparisonPlan& plan, int rivals)
    : plan_(plan),
      by_rival_(rivals, {Comparison(), Comparison()}),
      totals_{Comparison(plan.contenders == 1 ? plan.sprt : std::nullopt), Comparison()},
      sums_(rivals) {
  // One imagined round in all, half won by each contender, keeps the first few real ones from looking
  // certain.
  for (Sums& sums : sums_) {
    sums.add(0.5 / rivals, 1, 0);
    sums.add(0.5 / rivals, 0, 1);
  }
}

void Measurement::add(int rival, const std::array<const Match*, 2>& matches) {
  std::array<double, 2> scores{};
  for (int contender = 0; contender < std::min(plan_.contenders, 2); ++contender) {
    const auto [first, second] = half_points_of(*matches[contender]);
    by_rival_[rival][contender].add_pair(first, second);
    totals_[contender].add_pair(first, second);
    scores[contender] = (first + second) / 4.0;
  }
  sums_[rival].add(1, scores[0], scores[1]);
}

/// The contenders' odds are compared rival by rival, after Mantel and Haenszel. A rival that both always beat
/// then does not shrink the difference, as it would in a pooled score. The variance is by the delta method,
/// and gains from the shared seeds.
Measurement::Balance Measurement::balance_at(double lead) const {
  const double share = expected_score(lead);
  Balance balance;
  for (const Sums& sums : sums_) {
    const double a = sums.a / sums.count;
    const double b = sums.b / sums.count;
    const double mean_excess = (1 - share) * a * (1 - b) - share * b * (1 - a);
    const double slope_a = (1 - share) * (1 - b) + share * b;
    const double slope_b = -(1 - share) * a - share * (1 - a);
    balance.ahead += sums.a * (1 - b);
    balance.behind += sums.b * (1 - a);
    balance.excess += sums.count * mean_excess;
    balance.variance +=
        slope_a * slope_a * (sums.aa - a * sums.a) + slope_b * slope_b * (sums.bb - b * sums.b) +
        2 * slope_a * slope_b * (sums.ab - a * sums.b) + sums.count * mean_excess * mean_excess;
  }
  return balance;
}

double Measurement::elo() const {
  if (plan_.contenders == 1) return totals_[0].elo();
  const Balance balance = balance_at(0);
  return std::clamp(elo_per_logit * maths::log(balance.ahead / balance.behind), -max_elo_difference,
                    max_elo_difference);
}

/// It holds the leads that a score test accepts, which stays sound when one contender wins every game.
std::array<double, 2> Measurement::interval() const {
  if (plan_.contenders == 1) return totals_[0].interval();
  std::array edges{-max_elo_difference, max_elo_difference};
  for (double& edge : edges) {
    for (double inside = elo(); std::abs(edge - inside) > 0.01;) {
      const double middle = (inside + edge) / 2;
      const Balance balance = balance_at(middle);
      (balance.excess * balance.excess < z_95 * z_95 * balance.variance ? inside : edge) = middle;
    }
  }
  return edges;
}

double Measurement::log_likelihood_ratio() const {
  const Sprt sprt = plan_.sprt.value_or(Sprt());
  const double middle = (sprt.elo0 + sprt.elo1) / 2;
  const Balance balance = balance_at(middle);
  // It is the ratio for tosses of a coin, scaled by how much noisier or steadier than those the games are.
  const double as_a_coin =
      balance.ahead * maths::log(expected_score(sprt.elo1) / expected_score(sprt.elo0)) +
      balance.behind * maths::log(expected_score(-sprt.elo1) / expected_score(-sprt.elo0));
  const double coin_variance =
      (balance.ahead + balance.behind) * expected_score(middle) * expected_score(-middle);
  return as_a_coin * coin_variance / balance.variance;
}

Finding Measurement::finding() const {
  if (plan_.contenders == 1) return totals_[0].finding();
  if (plan_.sprt) {
    const double ratio = log_likelihood_ratio();
    return std::abs(ratio) < Comparison::sprt_bound() ? Finding::inconclusive
           : ratio > 0                                ? Finding::h1
                                                      : Finding::h0;
  }
  const auto [low, high] = interval();
  return low > 0 ? Finding::stronger : high < 0 ? Finding::weaker : Finding::inconclusive;
}

Json Measurement::to_json() const {
  Json json = totals_[0].to_json();
  if (plan_.contenders == 1) return json;
  json.set("games", games()).set("elo", elo()).set("interval", Json::array_of(interval()));
  json.set("verdict", finding_names[static_cast<int>(finding())]);
  if (plan_.sprt) {
    json.set("sprt", Json::object({{"elo0", plan_.sprt->elo0},
                                   {"elo1", plan_.sprt->elo1},
                                   {"llr", log_likelihood_ratio()},
                                   {"bound", Comparison::sprt_bound()}}));
  }
  return json;
}

Measurement measure(const League& league) {
  const ComparisonPlan plan = league.settings().comparison.value_or(ComparisonPlan());
  const Draw& draw = league.draw();
  const int rivals = draw.entrant_count() - plan.contenders;
  Measurement measurement(plan, rivals);
  int round = 0;
  if (plan.sprt) take_whole_rounds(measurement, round, draw, plan);
  for (; !plan.sprt && round < plan.rounds; ++round) {
    for (int rival = 0; rival < rivals; ++rival) take_matches(measurement, draw, plan, round, rival);
  }
  return measurement;
}

std::unique_ptr<Schedule> make_comparison(const ComparisonPlan& plan) {
  return std::make_unique<ComparisonSchedule>(plan);
}

}  // namespace palestra::league
