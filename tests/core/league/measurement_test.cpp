#include "core/league/measurement.hpp"

#include <cmath>

#include "core/league/tuner.hpp"
#include "tests/core/league/paper_league.hpp"
#include "tests/support/testing.hpp"

namespace palestra::league {
namespace {

/// Two games, each won with the chance that the entrants' ratings give.
Judge pair_between(std::vector<double> elo) {
  return [elo = std::move(elo)](std::vector<Seat>& seats, Seed seed) {
    Random random(derive_seed(seed, seats[0].entrant * 100 + seats[1].entrant));
    const double chance = expected_score(elo[seats[0].entrant] - elo[seats[1].entrant]);
    seats[0].score = (random.uniform() < chance ? 1 : 0) + (random.uniform() < chance ? 1 : 0);
    seats[1].score = 2 - seats[0].score;
  };
}

Measurement measured(const ComparisonPlan& plan, const std::vector<double>& elo, Seed seed) {
  const Judge judge = pair_between(elo);
  const int rivals = static_cast<int>(elo.size()) - 2;
  Measurement measurement(plan, rivals);
  for (int round = 0; round < plan.rounds && !measurement.decided(); ++round) {
    for (int rival = 0; rival < rivals; ++rival) {
      std::array<Match, 2> matches;
      for (const int contender : {0, 1}) {
        matches[contender].seats = {{contender}, {2 + rival}};
        judge(matches[contender].seats, derive_seed(seed, round));
      }
      measurement.add(rival, {&matches[0], &matches[1]});
    }
  }
  return measurement;
}

TEST_CASE(
    "against a field, the interval holds the true lead 95 times in 100, even with hopeless rivals in it") {
  int held = 0;
  double sum = 0;
  for (Seed seed = 0; seed < 400; ++seed) {
    const Measurement measurement = measured({2, 25}, {200, 0, -900, 50, 250, 1200}, seed);
    held += measurement.interval()[0] < 200 && 200 < measurement.interval()[1] ? 1 : 0;
    sum += measurement.elo();
  }
  CHECK((held >= 368 && held <= 396));
  CHECK(sum / 400 == doctest::Approx(200).epsilon(0.06));
}

TEST_CASE("a clean sweep against a field is believed after some rounds, and not after one") {
  CHECK(measured({2, 1}, {5000, -5000, 0}, 1).finding() == Finding::inconclusive);
  CHECK(measured({2, 6}, {5000, -5000, 0}, 1).finding() == Finding::stronger);
  CHECK(measured({2, 30, Sprt{0, 50}}, {5000, -5000, 0}, 1).finding() == Finding::h1);
  CHECK(measured({2, 30, Sprt{0, 50}}, {-5000, 5000, 0}, 1).finding() == Finding::h0);
}

TEST_CASE("against a field, the sequential test errs about once in twenty") {
  const ComparisonPlan plan{2, 5000, Sprt{0, 100}};
  int false_gains = 0;
  int missed_gains = 0;
  for (Seed seed = 0; seed < 200; ++seed) {
    false_gains += measured(plan, {0, 0, -100, 100}, seed).finding() == Finding::h0 ? 0 : 1;
    missed_gains += measured(plan, {100, 0, -100, 100}, seed).finding() == Finding::h1 ? 0 : 1;
  }
  CHECK(false_gains <= 17);
  CHECK(missed_gains <= 17);
}

TEST_CASE("a sequential comparison ends at the same round in whatever order its matches finish") {
  for (const int contenders : {1, 2}) {
    const Settings settings{.seed = 5, .comparison = ComparisonPlan{contenders, 100, Sprt{0, 150}}};
    const Judge judge = pair_between({300, 0, 0, 100});
    PaperLeague in_order(settings, 4);
    PaperLeague shuffled(settings, 4);
    Random random(1);
    in_order.play_on(judge);
    shuffled.play_in_any_order(judge, random);
    CHECK(measure(*in_order).finding() == Finding::h1);
    CHECK(measure(*in_order).games() < 300);
    CHECK(measure(*in_order).to_json() == measure(*PaperLeague(shuffled.text)).to_json());
    CHECK(in_order.table() == shuffled.table());
    CHECK(in_order->match_seed(1) == in_order->match_seed(3));
    CHECK(testing::contains(testing::input_error_of([&] { entry_lines(*in_order, lettered(1, 4)); }),
                            "no newcomers"));
  }
}

/// A made-up game, in which a bot is as strong as its rival at its best values, and weaker away from them.
Tuner::Values tuned(const std::vector<Parameter>& parameters, const Tuner::Values& best, int games,
                    Seed seed) {
  Tuner tuner(parameters, seed);
  Random random(seed + 1000);
  while (2 * static_cast<int>(tuner.sample_count()) < games) {
    for (const Tuner::Values& values : tuner.next_batch()) {
      double elo = 100;
      for (std::size_t i = 0; i < best.size(); ++i) {
        const double miss = (values[i] - best[i]) / (parameters[i].high - parameters[i].low);
        elo -= 2500 * miss * miss;
      }
      const int rival = static_cast<int>(tuner.sample_count() % 2);
      const auto game = [&] { return random.uniform() < expected_score(elo - 150 * rival) ? 0.5 : 0; };
      tuner.add(values, rival, game() + game());
    }
  }
  return tuner.best();
}

TEST_CASE("the tuner finds a known best value from noisy games") {
  for (Seed seed = 0; seed < 5; ++seed) {
    const Tuner::Values one = tuned({{"x", 0, 100, 50, true}}, {80}, 600, seed);
    CHECK(std::abs(one[0] - 80) <= 8);
    CHECK(one[0] == std::round(one[0]));
    const Tuner::Values three =
        tuned({{"a", 0, 1, 0.5}, {"b", -10, 10, 0}, {"c", 0, 40, 5, true}}, {0.25, 5, 24}, 2000, seed);
    CHECK(std::abs(three[0] - 0.25) < 0.1);
    CHECK(std::abs(three[1] - 5) < 2);
    CHECK(std::abs(three[2] - 24) <= 4);
  }
}

TEST_CASE("the tuner stays at the start where every game goes the same way") {
  Tuner tuner({{"x", 0, 100, 30, true}}, 1);
  while (tuner.sample_count() < 100) {
    for (const Tuner::Values& values : tuner.next_batch()) tuner.add(values, 0, 0);
  }
  CHECK(tuner.best() == Tuner::Values{30});
}

}  // namespace
}  // namespace palestra::league
