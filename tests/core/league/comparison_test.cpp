#include "core/league/comparison.hpp"

#include <cmath>

#include "core/common/random.hpp"
#include "core/league/ratings.hpp"
#include "tests/support/testing.hpp"

namespace palestra::league {
namespace {

Comparison of_pairs(std::array<int, 5> counts, std::optional<Sprt> sprt = std::nullopt) {
  Comparison comparison(sprt);
  for (int score = 0; score < 5; ++score) {
    for (int i = 0; i < counts[score]; ++i) comparison.add_pair(score / 2, score - score / 2);
  }
  return comparison;
}

/// A fifth of the games are drawn, and each start favours one seat, as real ones do.
void add_simulated_pair(Comparison& comparison, double elo, Random& random) {
  const double bias = (random.uniform() - 0.5) * 0.3;
  const auto game = [&](double score) {
    const double luck = random.uniform();
    return luck < score - 0.1 ? 2 : luck < score + 0.1 ? 1 : 0;
  };
  const int first = game(expected_score(elo) + bias);
  comparison.add_pair(first, game(expected_score(elo) - bias));
}

}  // namespace

TEST_CASE("the Elo difference and its interval have their textbook values") {
  CHECK(of_pairs({0, 0, 1, 0, 1}).elo() == doctest::Approx(400 * std::log10(3)));
  // Mean 0.55 and variance 0.06 over 10,000 pairs: the normal interval is 0.55 +- 0.0048.
  const Comparison large = of_pairs({500, 1500, 4500, 2500, 1000});
  CHECK(large.elo() == doctest::Approx(34.860).epsilon(1e-4));
  CHECK(large.interval()[0] == doctest::Approx(31.494).epsilon(1e-3));
  CHECK(large.interval()[1] == doctest::Approx(38.233).epsilon(1e-3));
  CHECK(large.finding() == Finding::stronger);
}

TEST_CASE("with only wins and losses the test is Wald's binomial one") {
  const double p = expected_score(50);
  const Comparison comparison = of_pairs({40, 0, 0, 0, 60}, Sprt{0, 50});
  CHECK(comparison.log_likelihood_ratio() ==
        doctest::Approx(60 * std::log(2 * p) + 40 * std::log(2 - 2 * p)));
  CHECK(Comparison::sprt_bound() == doctest::Approx(2.944439));
}

TEST_CASE("no games, a sweep and all draws give finite, honest values") {
  CHECK(Comparison().interval() == std::array{-max_elo_difference, max_elo_difference});
  CHECK(of_pairs({0, 0, 0, 0, 1}).finding() == Finding::inconclusive);
  const Comparison sweep = of_pairs({0, 0, 0, 0, 10});
  CHECK(sweep.elo() == max_elo_difference);
  CHECK(expected_score(sweep.interval()[0]) == doctest::Approx(std::exp(-1.9207294 / 10)).epsilon(1e-4));
  const Comparison draws = of_pairs({0, 0, 50, 0, 0});
  CHECK(draws.interval()[0] == doctest::Approx(-draws.interval()[1]));
  CHECK((draws.interval()[1] > 5 && draws.interval()[1] < 30));
  CHECK(of_pairs({0, 0, 50, 0, 0}, Sprt{0, 50}).finding() == Finding::h0);
}

TEST_CASE("the interval covers the true difference about 95% of the time") {
  Random random(1);
  int covered = 0;
  for (int trial = 0; trial < 600; ++trial) {
    Comparison comparison;
    for (int pair = 0; pair < 50; ++pair) add_simulated_pair(comparison, 70, random);
    const std::array<double, 2> interval = comparison.interval();
    covered += interval[0] <= 70 && 70 <= interval[1] ? 1 : 0;
  }
  // 570 is expected, with a standard deviation of 5.3.
  CHECK((covered > 554 && covered < 586));
}

TEST_CASE("the sequential test errs about 5% of the time at either hypothesis") {
  Random random(2);
  for (const double truth : {0.0, 80.0}) {
    int errors = 0;
    for (int trial = 0; trial < 600; ++trial) {
      Comparison comparison(Sprt{0, 80});
      while (!comparison.decided()) add_simulated_pair(comparison, truth, random);
      errors += comparison.finding() == (truth == 0 ? Finding::h1 : Finding::h0) ? 1 : 0;
    }
    // At most 30 are expected; overshooting the bound makes it fewer.
    CHECK((errors > 8 && errors < 46));
  }
}

}  // namespace palestra::league
