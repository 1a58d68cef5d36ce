#include <algorithm>
#include <cmath>

#include "core/common/maths.hpp"
#include "tests/core/league/paper_league.hpp"
#include "tests/support/testing.hpp"

namespace palestra::league {
namespace {

Match duel(int a, int b, int place_a, int place_b) {
  Match match;
  match.state = Match::State::played;
  match.seats = {{a, place_a}, {b, place_b}};
  return match;
}

std::vector<Rating> rate(const std::vector<Match>& matches, int count) {
  std::vector<const Match*> pointers;
  pointers.reserve(matches.size());
  for (const Match& match : matches) pointers.push_back(&match);
  return fit_ratings(pointers, count);
}

TEST_CASE("running Elo follows the textbook") {
  CHECK(expected_score(400) == doctest::Approx(10.0 / 11));
  RunningElo elo(2);
  elo.add(duel(0, 1, 1, 2));
  CHECK(elo[0] == 1516);
  CHECK(elo[1] == 1484);
  elo.add(duel(0, 1, 1, 1));
  CHECK(elo[0] == doctest::Approx(1514.5305).epsilon(1e-7));
}

TEST_CASE("with many matches the rating is the classical one") {
  // 75% is 190.85 Elo, with a standard error of 173.72 / sqrt(4000 x 0.75 x 0.25) = 6.343.
  std::vector<Match> matches(3000, duel(0, 1, 1, 2));
  matches.insert(matches.end(), 1000, duel(0, 1, 2, 1));
  const std::vector<Rating> ratings = rate(matches, 2);
  CHECK(ratings[0].elo - ratings[1].elo == doctest::Approx(190.85).epsilon(2e-4));
  CHECK(ratings[0].elo + ratings[1].elo == doctest::Approx(3000));
  CHECK(ratings[0].high - ratings[0].elo == doctest::Approx(1.96 * 6.343 / 2).epsilon(1e-3));
}

TEST_CASE("no games, all wins and all draws give readable values") {
  const Rating unplayed = rate({}, 4)[0];
  CHECK(unplayed.elo == 1500);
  CHECK(unplayed.high == doctest::Approx(1500 + 1.96 * 500 * std::sqrt(0.75)).epsilon(1e-4));
  const Rating unbeaten = rate(std::vector(1000, duel(0, 1, 1, 2)), 2)[0];
  CHECK((unbeaten.low > 1500 && unbeaten.elo > 2000 && unbeaten.high < 2500));
  const Rating drawing = rate(std::vector(10, duel(0, 1, 1, 1)), 2)[0];
  CHECK(drawing.elo == 1500);
  CHECK(drawing.high - drawing.low < 250);
}

TEST_CASE("a field in strict order gets finite ratings in that order") {
  PaperLeague league({}, 60);
  league.play_on(seeding_holds);
  const std::vector<Row> rows = standings(*league);
  CHECK(std::is_sorted(rows.begin(), rows.end(),
                       [](const Row& a, const Row& b) { return a.rating.elo > b.rating.elo; }));
  CHECK(rows.front().rating.elo - 1500 == doctest::Approx(1500 - rows.back().rating.elo));
  CHECK(rows.front().rating.high < 4000);
}

TEST_CASE("each entrant gets its own interval, however many opponents it had") {
  // Entrant 0 meets three others, each twice as often as the last, and entrant 4 nobody.
  std::vector<Match> matches;
  for (int other = 1; other <= 3; ++other) matches.insert(matches.end(), 4 << other, duel(0, other, 1, 1));
  const std::vector<Rating> ratings = rate(matches, 5);
  for (const auto& [surer, vaguer] : {std::pair{0, 3}, {3, 2}, {2, 1}, {1, 4}}) {
    CHECK(ratings[surer].high < ratings[vaguer].high);
  }
}

TEST_CASE("the order of play does not matter, and forfeits are not rated") {
  Random random(2);
  std::vector<Match> matches;
  for (int i = 0; i < 200; ++i) {
    const int a = random.below(9);
    matches.push_back(duel(a, a + 1 + random.below(9 - a), 1 + random.below(2), 1));
  }
  const std::vector<Rating> before = rate(matches, 10);
  random.shuffle(matches);
  matches.push_back(duel(0, 1, 1, 2));
  matches.back().seats[1].forfeit = true;
  const std::vector<Rating> after = rate(matches, 10);
  for (int entrant = 0; entrant < 10; ++entrant) {
    CHECK(after[entrant].elo == before[entrant].elo);
    CHECK(after[entrant].low == before[entrant].low);
  }
}

/// The share of the intervals that hold the true strength, over many leagues.
double coverage(const Settings& settings, int count, double spread, int leagues) {
  Random random(11);
  int covered = 0;
  for (int trial = 0; trial < leagues; ++trial) {
    std::vector<double> truth(count);
    double mean = 0;
    for (double& elo : truth) {
      elo = spread * std::sqrt(-2 * maths::log(1 - random.uniform())) *
            maths::cos(2 * maths::pi * random.uniform());
      mean += elo / count;
    }
    League league(settings, count);
    for (const Entrant& entrant : lettered(count)) league.enter(entrant, 0);
    while (!league.finished()) {
      const Match& match = *league.draw().find(*league.draw().open().begin());
      Result result{match.number, 0, match.seats};
      const double chance = expected_score(truth[match.seats[0].entrant] - truth[match.seats[1].entrant]);
      result.seats[random.uniform() < chance ? 0 : 1].score = 1;
      place_by_score(result.seats);
      league.record(result, 0);
    }
    for (const Row& row : standings(league)) {
      const double elo = mean_elo + truth[row.entrant] - mean;
      if (row.rating.low <= elo && elo <= row.rating.high) ++covered;
    }
  }
  return static_cast<double>(covered) / (count * leagues);
}

TEST_CASE("the interval holds the true strength about 95% of the time") {
  const double long_league = coverage({.meetings = 8}, 10, 200, 150);
  const double short_league = coverage({}, 20, 300, 100);
  const double swiss = coverage({.format = Format::swiss}, 30, 400, 70);
  MESSAGE("coverage: ", long_league, ", ", short_league, ", ", swiss);
  for (const double share : {long_league, short_league, swiss}) CHECK((share > 0.93 && share < 0.97));
}

}  // namespace
}  // namespace palestra::league
