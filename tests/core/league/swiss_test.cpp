#include <algorithm>

#include "core/league/pairing.hpp"
#include "tests/core/league/paper_league.hpp"
#include "tests/support/testing.hpp"

namespace palestra::league {
namespace {

using Allowed = std::function<bool(int, int)>;

/// The first complete pairing, by plain backtracking.
bool pair_by_trial(std::vector<int>& partner, const Allowed& allowed) {
  const int count = static_cast<int>(partner.size());
  const int player = static_cast<int>(std::find(partner.begin(), partner.end(), unpaired) - partner.begin());
  for (int other = player + 1; other < count; ++other) {
    if (partner[other] != unpaired || !allowed(player, other)) continue;
    partner[player] = other;
    partner[other] = player;
    if (pair_by_trial(partner, allowed)) return true;
    partner[player] = partner[other] = unpaired;
  }
  return player == count;
}

int most_pairs_by_trial(unsigned players, const Allowed& allowed) {
  if (players == 0) return 0;
  const int player = __builtin_ctz(players);
  players &= players - 1;
  int most = most_pairs_by_trial(players, allowed);
  for (int other = player + 1; players >> other != 0; ++other) {
    if ((players >> other & 1) == 0 || !allowed(player, other)) continue;
    most = std::max(most, 1 + most_pairs_by_trial(players & ~(1U << other), allowed));
  }
  return most;
}

TEST_CASE("pairing agrees with backtracking on random graphs") {
  Random random(5);
  int complete = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    const int count = 2 + random.below(11);
    const double density = 0.15 + 0.4 * random.uniform();
    std::vector<bool> edges(static_cast<std::size_t>(count * count));
    for (auto&& edge : edges) edge = random.uniform() < density;
    const Allowed allowed = [&](int a, int b) -> bool {
      return edges[std::min(a, b) * count + std::max(a, b)];
    };
    const std::vector<int> partner = pair_in_order(count, allowed);
    std::vector<int> expected(count, unpaired);
    if (pair_by_trial(expected, allowed)) {
      REQUIRE(partner == expected);
      ++complete;
      continue;
    }
    int paired = 0;
    for (int player = 0; player < count; ++player) {
      if (partner[player] == unpaired) continue;
      REQUIRE((partner[partner[player]] == player && allowed(player, partner[player])));
      ++paired;
    }
    REQUIRE(paired == 2 * most_pairs_by_trial((1U << count) - 1, allowed));
  }
  CHECK(complete > 200);
}

TEST_CASE("swiss: the top half meets the bottom half, and then winners meet winners") {
  PaperLeague league({.format = Format::swiss, .rounds = 2}, 9);
  league.play_on(seeding_holds);
  CHECK(league.story() == std::vector<std::string>{"Round 1: A 1-0 E", "Round 1: B 1-0 F", "Round 1: C 1-0 G",
                                                   "Round 1: D 1-0 H", "Round 1: I has a bye",
                                                   "Round 2: C 0-1 A", "Round 2: D 0-1 B", "Round 2: E 1-0 I",
                                                   "Round 2: G 0-1 F", "Round 2: H has a bye"});
}

TEST_CASE("swiss: no rematch while another pairing exists, and no second bye until all have had one") {
  int forced_rematches = 0;
  for (Seed seed = 0; seed < 60; ++seed) {
    const int count = 3 + static_cast<int>(seed % 10);
    PaperLeague league({.seed = seed, .format = Format::swiss, .rounds = count + 2}, count);
    std::set<std::pair<int, int>> met;
    std::vector<int> byes(count);
    for (int first = 1; !league->finished();) {
      const int fewest_byes = *std::min_element(byes.begin(), byes.end());
      std::vector<int> partner(count + count % 2, unpaired);
      const bool avoidable = pair_by_trial(partner, [&](int a, int b) {
        return b == count ? byes[a] == fewest_byes : !met.contains({a, b});
      });
      const std::vector<const Match*> round = league->draw().matches(first);
      REQUIRE(static_cast<int>(round.size()) == (count + 1) / 2);
      first = league->draw().next_number();
      for (const Match* match : round) {
        if (match->seats.size() == 1) {
          CHECK(byes[match->seats[0].entrant]++ == fewest_byes);
          continue;
        }
        const bool fresh = met.insert(std::minmax(match->seats[0].entrant, match->seats[1].entrant)).second;
        CHECK((fresh || !avoidable));
        if (!fresh) ++forced_rematches;
        league.play(match->number, by_chance);
      }
    }
  }
  CHECK(forced_rematches > 0);
}

TEST_CASE("swiss: Buchholz is the sum of the opponents' points, and breaks ties") {
  PaperLeague league({.format = Format::swiss, .rounds = 2}, 8);
  league.play_on(by_strength({1, 6, 7, 2, 8, 3, 4, 5}));
  const std::vector<Row> rows = standings(*league);
  for (const Row& row : rows) {
    double sum = 0;
    for (const Match* match : listed_matches(*league, row.entrant)) {
      const int opponent = match->seats[match->seats[0].entrant == row.entrant ? 1 : 0].entrant;
      sum += league->rank().tallies[opponent].points;
    }
    CHECK(row.tally.buchholz == sum);
  }
  CHECK(std::is_sorted(rows.begin(), rows.end(), [](const Row& a, const Row& b) {
    return std::pair(a.tally.points, a.tally.buchholz) > std::pair(b.tally.points, b.tally.buchholz);
  }));
  CHECK(rows[2].tally.points == rows[5].tally.points);
  CHECK(rows[2].tally.buchholz > rows[5].tally.buchholz);
}

TEST_CASE("swiss: the default is two rounds more than a knockout, short of forcing a rematch") {
  CHECK(default_swiss_rounds(2) == 1);
  CHECK(default_swiss_rounds(3) == 3);
  CHECK(default_swiss_rounds(4) == 3);
  CHECK(default_swiss_rounds(28) == 7);
  CHECK(default_swiss_rounds(700) == 12);
}

}  // namespace
}  // namespace palestra::league
