#include <algorithm>
#include <map>
#include <set>

#include "tests/core/league/paper_league.hpp"
#include "tests/support/testing.hpp"

namespace palestra::league {
namespace {

TEST_CASE("a round-robin of four seats fills them, lets every pair meet, and plays all equally often") {
  for (int count = 2; count <= 21; ++count) {
    CAPTURE(count);
    PaperLeague league({.match_size = 4}, count);
    league.play_on(seeding_holds);
    std::set<std::pair<int, int>> met;
    for (const Match* match : league->draw().played()) {
      REQUIRE(std::ssize(match->seats) == std::min(4, count));
      for (const Seat& a : match->seats) {
        for (const Seat& b : match->seats) met.emplace(a.entrant, b.entrant);
      }
    }
    CHECK(std::ssize(met) == count * count);
    const std::vector<Row> rows = standings(*league);
    for (const Row& row : rows) CHECK(row.tally.played == rows[0].tally.played);
    CHECK(rows.front().entrant == 0);
    CHECK(rows.back().entrant == count - 1);
  }
}

TEST_CASE("with four seats, points and ratings follow places") {
  PaperLeague league({.meetings = 3, .match_size = 4}, 4);
  league.play_on(seeding_holds);
  const std::vector<Row> rows = standings(*league);
  for (int place = 0; place < 4; ++place) {
    CHECK(rows[place].tally.points == 3 - place);
    CHECK(rows[place].tally.won == (place == 0 ? 3 : 0));
    if (place > 0) CHECK(rows[place].rating.elo < rows[place - 1].rating.elo);
  }
  CHECK(testing::contains(league.text, "round-robin v2"));

  league.append(entry_lines(*league, lettered(1, 4)));
  league.play_on(seeding_holds);
  CHECK(league.order() == "A B C D E");
  CHECK(PaperLeague(league.text).table() == league.table());
}

TEST_CASE("in a Swiss of four seats everybody plays each round, whatever the order of results") {
  for (int count = 2; count <= 14; ++count) {
    const Settings settings{.seed = 3, .format = Format::swiss, .rounds = 4, .match_size = 4};
    PaperLeague in_order(settings, count);
    PaperLeague shuffled(settings, count);
    const int expected = in_order->expected_matches();
    Random random(count);
    in_order.play_on(by_chance);
    shuffled.play_in_any_order(by_chance, random);
    CHECK(in_order.table() == shuffled.table());
    CHECK(in_order->draw().played_count() == expected);
    for (const Row& row : standings(*in_order)) CHECK(row.tally.played == 4);
  }
}

int rematches_in(const League& league) {
  std::map<std::pair<int, int>, int> meetings;
  int rematches = 0;
  for (const Match* match : league.draw().matches()) {
    rematches +=
        meetings[std::minmax(match->seats.front().entrant, match->seats.back().entrant)]++ > 0 ? 1 : 0;
  }
  return rematches;
}

TEST_CASE("a new Swiss has no rematch and no second bye, up to the rounds in which all have met") {
  for (int count = 3; count <= 10; ++count) {
    for (Seed seed = 0; seed < 30; ++seed) {
      PaperLeague league(
          {.seed = seed, .format = Format::swiss, .rounds = seed % 2 == 0 ? 0 : circle_rounds(count)}, count);
      league.play_on(by_chance);
      CAPTURE(count);
      REQUIRE(rematches_in(*league) == 0);
    }
  }
}

TEST_CASE("a Swiss of version 1 keeps its draw, rematches and all") {
  int rematches = 0;
  for (Seed seed = 0; seed < 30; ++seed) {
    PaperLeague league(founded_in_version_1({.seed = seed, .format = Format::swiss}, 6));
    league.play_on(by_chance);
    rematches += rematches_in(*league);
  }
  CHECK(rematches > 0);
}

TEST_CASE("what version 2 draws never changes either") {
  Hasher hasher;
  for (const Settings& settings :
       {Settings{.format = Format::swiss, .rounds = 9}, Settings{.meetings = 2, .match_size = 4},
        Settings{.format = Format::swiss, .match_size = 4}, Settings{.comparison = ComparisonPlan{2, 3}}}) {
    for (const int count : {6, 7, 10, 22}) {
      PaperLeague league(settings, count);
      league.play_on(by_chance);
      hasher.add_text(league.text);
    }
  }
  CHECK(hasher.hex() == "970b5fb588be32b7");
}

TEST_CASE("rated by games, 29-1 is worth more than 18-12, and the interval is that of the games") {
  const auto winner_of = [](double won, RateBy unit) {
    PaperLeague league({.meetings = 10, .rate_by = unit}, 2);
    league.play_on([won](std::vector<Seat>& seats, Seed /*seed*/) {
      for (Seat& seat : seats) seat.score = seat.entrant == 0 ? won : 30 - won;
    });
    return standings(*PaperLeague(league.text)).front().rating;
  };
  CHECK(winner_of(18, RateBy::matches).elo == winner_of(29, RateBy::matches).elo);
  // Each stands half the difference from the mean: 400 log10(18 / 12) is 70.4, and 400 log10(29) is 585.
  const Rating narrow = winner_of(18, RateBy::games);
  CHECK(narrow.elo == doctest::Approx(1535.2).epsilon(0.001));
  CHECK(narrow.high - narrow.low == doctest::Approx(40.1).epsilon(0.02));
  CHECK(winner_of(29, RateBy::games).elo == doctest::Approx(1792.5).epsilon(0.002));
}

}  // namespace
}  // namespace palestra::league
