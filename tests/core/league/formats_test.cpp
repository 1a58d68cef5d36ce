#include <algorithm>
#include <map>

#include "tests/core/league/paper_league.hpp"
#include "tests/support/testing.hpp"

namespace palestra::league {
namespace {

using Story = std::vector<std::string>;

Story last_of(const Story& story, std::ptrdiff_t count) {
  return {story.end() - count, story.end()};
}

TEST_CASE("every format ends for any number of entrants, whatever the results, and ranks each entrant once") {
  for (const Format format : all_formats) {
    for (const int count : {2, 3, 4, 5, 6, 7, 9, 12, 17}) {
      for (const Judge& judge : {Judge(seeding_holds), Judge(all_drawn), Judge(by_chance)}) {
        CAPTURE(format_names[static_cast<int>(format)]);
        CAPTURE(count);
        PaperLeague league({.seed = 7, .format = format, .seats = 2 + count % 3}, count);
        const int expected = league->expected_matches();
        league.play_on(judge, count * count + 10);
        REQUIRE(league->finished());
        CHECK(league->expected_matches() == league->draw().played_count());
        if (format != Format::ladder) CHECK(expected == league->draw().played_count());
        std::set<int> ranked;
        for (const Row& row : standings(*league)) {
          CHECK(ranked.insert(row.entrant).second);
          CHECK(row.tally.played == row.tally.won + row.tally.drawn + row.tally.lost);
          CHECK(row.tally.played + row.tally.byes > 0);
        }
        CHECK(static_cast<int>(ranked.size()) == count);
      }
    }
  }
}

TEST_CASE("the order in which matches finish changes nothing") {
  Random random(1);
  for (const Format format : all_formats) {
    for (Seed seed = 0; seed < 6; ++seed) {
      const Settings settings{.seed = seed, .format = format, .seats = 3};
      const int count = 5 + random.below(14);
      PaperLeague in_order(settings, count);
      PaperLeague shuffled(settings, count);
      in_order.play_on(by_chance);
      shuffled.play_in_any_order(by_chance, random);
      CHECK(shuffled.story() == in_order.story());
      CHECK(shuffled.table() == in_order.table());
    }
  }
}

TEST_CASE("what each format draws is part of the journal's version, and never changes") {
  const std::array<std::string_view, 6> pinned = {"5947219233df7614", "919f5aeb64a10eac", "cd520dd5cb7b56f8",
                                                  "4988e111ba6f1f16", "73f818664922916e", "ab14c2f1fa5e479e"};
  for (const Format format : all_formats) {
    Hasher hasher;
    for (const int count : {7, 22}) {
      PaperLeague league(founded_in_version_1(
          {.seed = 2017, .format = format, .meetings = 2, .rounds = 9, .seats = 4}, count));
      league.play_on(by_chance);
      hasher.add_text(league.text);
    }
    CHECK(hasher.hex() == pinned[static_cast<int>(format)]);
  }
}

TEST_CASE("single: everybody plays one match if the seats allow") {
  PaperLeague league({.format = Format::single, .seats = 16}, 3);
  league.play_on(by_strength({1, 3, 2}));
  CHECK(league.story() == Story{"Final: 1. B 3, 2. C 2, 3. A 1"});
  CHECK(league.order() == "B C A");
}

TEST_CASE("single: heats are balanced in size and seeding, and fill the final") {
  PaperLeague league({.format = Format::single, .seats = 4}, 8);
  CHECK(league.story() == Story{"Heat 1A: A, D, E, H", "Heat 1B: B, C, F, G"});
  league.play_on(by_strength({1, 2, 3, 4, 5, 6, 7, 8}));
  CHECK(league.story().back() == "Final: 1. H 8, 2. G 7, 3. F 6, 4. E 5");
  CHECK(league.order() == "H G F E D C B A");
}

TEST_CASE("round-robin: each pair meets the set number of times, from both seats, and once a round") {
  for (const int count : {2, 5, 8}) {
    const PaperLeague league({.format = Format::round_robin, .meetings = 2}, count);
    std::set<std::pair<int, int>> seatings;
    std::set<std::pair<int, int>> appearances;
    for (const Match* match : league->draw().matches()) {
      CHECK(seatings.emplace(match->seats[0].entrant, match->seats[1].entrant).second);
      for (const Seat& seat : match->seats) CHECK(appearances.emplace(match->round, seat.entrant).second);
    }
    CHECK(static_cast<int>(seatings.size()) == count * (count - 1));
  }
}

TEST_CASE("round-robin: those level on points are parted by their own match before score difference") {
  // A and B win twice each. A wins big, but B beats A. Likewise D beats C.
  const std::map<std::pair<int, int>, std::pair<double, double>> scores = {
      {{0, 1}, {0, 1}}, {{0, 2}, {9, 0}}, {{0, 3}, {9, 0}},
      {{1, 2}, {0, 5}}, {{1, 3}, {1, 0}}, {{2, 3}, {0, 1}}};
  PaperLeague league({.format = Format::round_robin}, 4);
  league.play_on([&](std::vector<Seat>& seats, Seed) {
    const int low = seats[0].entrant < seats[1].entrant ? 0 : 1;
    std::tie(seats[low].score, seats[1 - low].score) =
        scores.at({seats[low].entrant, seats[1 - low].entrant});
  });
  CHECK(league.order() == "B A D C");
}

TEST_CASE("ladder: a newcomer climbs from the bottom until it fails to win") {
  PaperLeague league({.format = Format::ladder}, 4);
  league.play_on(by_strength({3, 1, 4, 1}));
  CHECK(league.story() ==
        Story{"Challenge: A 3-1 B", "Challenge: B 1-4 C", "Challenge: A 3-4 C", "Challenge: B 1-1 D"});
  CHECK(league.order() == "C A B D");
}

TEST_CASE("ladder: it sorts any field by strength, with several climbers at once") {
  Random random(3);
  std::vector<double> strengths(80);
  for (double& strength : strengths) strength = random.uniform();
  PaperLeague league({.format = Format::ladder}, 80);
  const Judge judge = by_strength(strengths);
  std::size_t most_at_once = 0;
  while (!league->finished()) {
    most_at_once = std::max(most_at_once, league->draw().open().size());
    league.play(*league->draw().open().rbegin(), judge);
  }
  CHECK(most_at_once > 1);
  const std::vector<int> order = league->rank().order;
  CHECK(
      std::is_sorted(order.begin(), order.end(), [&](int a, int b) { return strengths[a] > strengths[b]; }));
}

TEST_CASE("hill: the winner stays on, and the holder keeps the hill after a draw") {
  PaperLeague league({.format = Format::hill}, 5);
  league.play_on(by_strength({2, 1, 0, 3, 3}));
  CHECK(league.story() ==
        Story{"Challenge: A 2-1 B", "Challenge: A 2-0 C", "Challenge: A 2-3 D", "Challenge: D 3-3 E"});
  CHECK(league.order() == "D A E B C");
}

TEST_CASE("cup: seeded groups, byes for the best, a match for third place and a final") {
  PaperLeague league({.format = Format::cup}, 12);
  std::string first_group;
  for (const Row& row : std::vector(cup_groups(*league)[0].rows))
    first_group += league->entrants()[row.entrant].name;
  CHECK(first_group == "AFGL");
  league.play_on(seeding_holds);
  CHECK(last_of(league.story(), 8) == Story{"Quarter-final: A has a bye", "Quarter-final: D 1-0 E",
                                            "Quarter-final: B has a bye", "Quarter-final: C 1-0 F",
                                            "Semi-final: A 1-0 D", "Semi-final: B 1-0 C",
                                            "Third place: C 1-0 D", "Final: A 1-0 B"});
  CHECK(league.order() == "A B C D E F G H I J K L");
}

TEST_CASE("cup: the knockout decides the podium, and a draw goes to the better seed") {
  PaperLeague league({.format = Format::cup}, 4);
  league.play_on(seeding_holds, 6);
  league.play_on(by_strength({1, 2, 2, 3}));
  CHECK(
      last_of(league.story(), 4) ==
      Story{"Semi-final: A 1-3 D",
            "Semi-final: B 2-2 C; still level after the deciding games, so B goes through as the better seed",
            "Third place: A 1-2 C", "Final: B 2-3 D"});
  CHECK(league.order() == "D B C A");
}

TEST_CASE("cup: a journal of the first release has no deciding games") {
  PaperLeague league(founded_in_version_1({.format = Format::cup}, 4));
  CHECK(league->settings().deciders == 0);
  league.play_on(seeding_holds, 6);
  league.play_on(by_strength({1, 2, 2, 3}));
  CHECK(last_of(league.story(), 3).front() == "Semi-final: B 2-2 C");
}

TEST_CASE("cup: two from one group never meet in the first knockout round") {
  for (Seed seed = 0; seed < 30; ++seed) {
    PaperLeague league({.seed = seed, .format = Format::cup}, 5 + static_cast<int>(seed));
    league.play_on(by_chance);
    std::map<int, int> group_of;
    for (const Match* match : league->draw().played()) {
      const int a = match->seats[0].entrant;
      const int b = match->seats[1].entrant;
      if (match->stage == Stage::group) group_of[a] = group_of[b] = match->group;
      if (match->stage == Stage::knockout && match->round == 1) CHECK(group_of.at(a) != group_of.at(b));
    }
  }
}

}  // namespace
}  // namespace palestra::league
