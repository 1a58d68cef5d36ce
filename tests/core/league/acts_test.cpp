#include "core/league/seeding.hpp"
#include "tests/core/league/paper_league.hpp"
#include "tests/support/testing.hpp"

namespace palestra::league {
namespace {

using testing::contains;
using testing::input_error_of;

TEST_CASE("a newcomer plays only the missing matches") {
  const std::pair<Format, int> cases[] = {{Format::round_robin, 4}, {Format::ladder, 1}, {Format::hill, 1}};
  for (const auto& [format, missing] : cases) {
    PaperLeague league({.format = format}, 4);
    league.play_on(seeding_holds);
    const int before = league->draw().played_count();
    league.append(entry_lines(*league, lettered(1, 4)));
    CHECK(!league->finished());
    league.play_on(seeding_holds);
    CHECK(league->draw().played_count() == before + missing);
    CHECK(league.order().find('A') == 0);
    CHECK(describe_act(*league, league->acts().at(0)) == "E entered");
  }
}

TEST_CASE("a format with a fixed field takes no newcomer") {
  const PaperLeague league({.format = Format::cup}, 4);
  CHECK(contains(input_error_of([&] { entry_lines(*league, lettered(1)); }),
                 "a cup league takes no newcomers"));
}

TEST_CASE("a name is seeded and found as a person would type it") {
  std::vector<Entrant> entrants{{.name = "\u0001Ana"}, {.name = "René"}, {.name = "José"}};
  CHECK(apply_seeding(entrants, read_seeding_list("JOSÉ\nRene\u0301\nJose", "f")) ==
        std::vector<std::string>{"Jose"});
  const PaperLeague league({}, entrants);
  CHECK(league->entrant_named("JOSÉ") == 0);
  CHECK(league->entrant_named("rene\u0301") == 1);
  CHECK(league->entrant_named("Ana") == 2);
  CHECK(league->entrant_named("\u0001Ana") == 2);
}

TEST_CASE("entrants with one name are told apart, and found in any letter case") {
  PaperLeague league({}, {{.name = "Ana"}, {.name = "ana"}, {.name = " "}, {.name = "Ana (2)"}});
  league.append(entry_lines(*league, {{.name = "Ana"}}));
  std::string names;
  for (const Entrant& entrant : league->entrants()) names += entrant.name + "|";
  CHECK(names == "Ana|ana (2)|Unnamed|Ana (2) (2)|Ana (3)|");
  CHECK(league->entrant_named("ANA (3)") == 4);
  CHECK(contains(input_error_of([&] { league->entrant_named("Unamed"); }), "Did you mean \"Unnamed\"?"));
}

TEST_CASE("an entrant that retires before any result is left out of the draw") {
  for (const Format format : {Format::single, Format::swiss, Format::cup}) {
    PaperLeague dropped({.format = format, .rounds = 3, .seats = 3}, 8);
    PaperLeague smaller({.format = format, .rounds = 3, .seats = 3}, 7);
    dropped.append(retirement_line(*dropped, 7, "down"));
    dropped.play_on(by_chance);
    smaller.play_on(by_chance);
    CHECK(dropped.story() == smaller.story());
    CHECK(dropped.order() == smaller.order() + " H");
  }
}

TEST_CASE("round-robin: a retired entrant's results still rate, but give nobody points") {
  PaperLeague league({.format = Format::round_robin}, 3);
  league.play_on(seeding_holds);
  const double elo = standings(*league)[0].rating.elo;
  league.append(retirement_line(*league, 1, ""));
  CHECK(league.order() == "A C B");
  const Row first = standings(*league)[0];
  CHECK(first.tally.won == 2);
  CHECK(first.tally.points == 1);
  CHECK(first.rating.elo == elo);
  CHECK(contains(input_error_of([&] { retirement_line(*league, 1, ""); }), "\"B\" has retired already"));
}

TEST_CASE("ladder and hill: a newcomer passes a retired entrant without playing it") {
  for (const Format format : {Format::ladder, Format::hill}) {
    PaperLeague league({.format = format}, 2);
    league.play_on(seeding_holds);
    league.append(retirement_line(*league, 0, ""));
    league.append(entry_lines(*league, lettered(1, 2)));
    league.play_on(by_strength({9, 1, 2}));
    CHECK(league.order() == "C B A");
    CHECK(listed_matches(*league, 0).size() == 1);
  }
}

TEST_CASE(
    "cup: one that withdraws from its group does not go through; one that withdraws later gives a walkover") {
  PaperLeague league({.format = Format::cup}, 8);
  league.play_on(seeding_holds, 8);
  league.append(retirement_line(*league, 0, ""));
  league.play_on(seeding_holds, 3);
  league.append(retirement_line(*league, 1, ""));
  league.play_on(seeding_holds);
  const std::vector<std::string> story = league.story();
  CHECK(std::vector(story.end() - 4, story.end()) ==
        std::vector<std::string>{"Semi-final: E beats B by walkover", "Semi-final: D 0-1 C",
                                 "Third place: D beats B by walkover", "Final: C 1-0 E"});
}

TEST_CASE("swiss: after a void the rounds that have begun stand, and one that has not is paired again") {
  PaperLeague league({.format = Format::swiss, .rounds = 3}, 8);
  league.play_on(seeding_holds, 8);
  const std::vector<std::string> before = league.story();
  league.append(void_line(*league, 1, "wrong build"));
  CHECK(league->draw().open() == std::set{1});
  league.play(1, by_strength({0, 0, 0, 0, 1}));
  const std::vector<std::string> after = league.story();
  CHECK(after[0] == "Round 1: A 0-1 E");
  CHECK(std::equal(before.begin() + 1, before.begin() + 8, after.begin() + 1));
  CHECK(!std::equal(before.begin() + 8, before.end(), after.begin() + 8));
  CHECK(describe_act(*league, league->acts().at(0)) == "Match 1 was voided: wrong build");
}

TEST_CASE(
    "cup: a void sets aside what hung on it, and each such result counts again if its pairing returns") {
  PaperLeague league({.format = Format::cup}, 4);
  league.play_on(seeding_holds);
  const std::string table = league.table();
  league.append(void_line(*league, 7, ""));
  CHECK(league->draw().set_aside_count() == 2);
  CHECK(league->draw().open() == std::set{7});

  SUBCASE("the same winner") {
    league.play(7, seeding_holds);
    CHECK(league->finished());
    CHECK(league.table() == table);
  }
  SUBCASE("another winner") {
    league.play(7, by_strength({0, 0, 0, 1}));
    CHECK(league->draw().open() == std::set{9, 10});
    league.play_on(seeding_holds);
    CHECK(league.order() == "B D A C");
  }
}

TEST_CASE("a result from before a void is not taken for the replay's") {
  PaperLeague league({}, 2);
  const std::string line = league.line_for(1, seeding_holds);
  league.append(line);
  league.append(void_line(*league, 1, ""));
  CHECK(!league->awaits(read_result(line)));
  CHECK(contains(input_error_of([&] { void_line(*league, 1, ""); }), "match 1 has no result"));
}

TEST_CASE("any mix of acts leaves a league that ends, and a journal that reads back the same") {
  for (const Format format : all_formats) {
    for (Seed seed = 0; seed < 25; ++seed) {
      Random random(seed);
      PaperLeague league({.seed = seed, .format = format, .seats = 3}, 2 + random.below(9));
      for (int step = 0; step < 25; ++step) {
        const Draw& draw = league->draw();
        const int act = random.below(12);
        const int entrant = random.below(draw.entrant_count());
        if (act == 0 && !draw.is_withdrawn(entrant)) {
          league.append(retirement_line(*league, entrant, ""));
        } else if (act == 1 && draw.played_count() > 0) {
          league.append(void_line(*league, draw.played()[random.below(draw.played_count())]->number, ""));
        } else if (act == 2 && is_open_ended(format)) {
          league.append(entry_lines(*league, lettered(1, draw.entrant_count())));
        } else if (!league->finished()) {
          league.play(*std::next(draw.open().begin(), random.below(static_cast<int>(draw.open().size()))),
                      [&](std::vector<Seat>& seats, Seed) { by_chance(seats, random.next()); });
        }
        REQUIRE(league->expected_matches() >= draw.played_count());
        REQUIRE(standings(*league).size() == league->entrants().size());
      }
      league.play_on(by_chance, 500);
      REQUIRE(league->finished());
      REQUIRE(static_cast<int>(league->draw().played().size()) == league->draw().played_count());
      CHECK(PaperLeague(league.text).table() == league.table());
      CHECK(contains(html_report(*league, standings(*league)), "</html>"));
    }
  }
}

TEST_CASE("a season is seeded from an earlier table, or from a list") {
  PaperLeague earlier({}, 4);
  earlier.play_on(by_strength({1, 4, 3, 2}));
  earlier.append(retirement_line(*earlier, 2, ""));
  std::vector<Entrant> entrants = lettered(5);
  entrants[1].name = "Renamed";
  entrants[3].dna = "' revised";
  entrants[4].file = "bots/e.txt";
  const auto names = [&] {
    std::string text;
    for (const Entrant& entrant : entrants) text += entrant.name + " ";
    return text;
  };
  CHECK(apply_seeding(entrants, entrants_by_rank(*earlier)).empty());
  CHECK(names() == "Renamed D A C E ");
  CHECK(apply_seeding(entrants, read_seeding_list("# last year\n1. e.txt\n\n 2) c \nZed", "list")) ==
        std::vector<std::string>{"Zed"});
  CHECK(names() == "E C Renamed D A ");
}

}  // namespace
}  // namespace palestra::league
