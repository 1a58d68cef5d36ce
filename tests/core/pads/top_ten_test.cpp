#include "core/pads/top_ten.hpp"

#include "tests/support/testing.hpp"

using namespace palestra;
using namespace palestra::pads;

namespace {

Tally tally_of(int hits, Milliseconds reaction) {
  Tally tally;
  for (int hit = 0; hit < hits; ++hit) tally.add_hit(reaction);
  return tally;
}

}  // namespace

TEST_CASE("cleared scores come back among the newer ones, and still win ties") {
  TopTen table;
  table.add(Mode::classic, tally_of(2, 300), "old", "");
  const std::vector<HighScore> cleared = table.of(Mode::classic);
  table.clear(Mode::classic);
  table.add(Mode::classic, tally_of(2, 300), "tied", "");
  table.add(Mode::classic, tally_of(3, 300), "best", "");
  table.restore(Mode::classic, cleared);
  std::string names;
  for (const HighScore& score : table.of(Mode::classic)) names += score.name + " ";
  CHECK(names == "best old tied ");
}

TEST_CASE("the top ten ranks by hits, then speed, then age") {
  TopTen table;
  const auto add = [&](int hits, Milliseconds reaction) {
    return table.add(Mode::arcade, tally_of(hits, reaction), "", "2026-01-31").value_or(-1);
  };
  CHECK(add(0, 0) == -1);
  CHECK(add(5, 400) == 0);
  CHECK(add(5, 300) == 0);
  CHECK(add(5, 300) == 1);
  for (int game = 0; game < 7; ++game) CHECK(add(6 + game, 900) == 0);
  CHECK(add(5, 400) == -1);
  CHECK(add(5, 399) == 9);
  CHECK(table.of(Mode::arcade).size() == 10);
  CHECK(table.of(Mode::classic).empty());
}

TEST_CASE("a version 1 top ten opens, and is written back the same") {
  const Json stored = Json::parse(R"({"classic": [], "arcade": [{"name": "<b>%s##ñ", "date": "2026-01-31",
      "hits": 41, "misses": 2, "best_streak": 30, "best_ms": 312, "mean_ms": 540}]})",
                                  "stored");
  const TopTen table = TopTen::read(stored.view());
  CHECK(table.of(Mode::arcade).at(0) == HighScore{"<b>%s##ñ", "2026-01-31", 41, 2, 30, 312, 540});
  CHECK(table.write() == stored);
}

TEST_CASE("a damaged top ten is refused with the place") {
  const Json stored = Json::parse(R"({"classic": [{}]})", "stored");
  CHECK(testing::contains(testing::input_error_of([&] { TopTen::read(stored.view()); }), "classic[0]"));
}
