#include "tests/core/league/paper_league.hpp"
#include "tests/support/testing.hpp"

namespace palestra::league {
namespace {

TEST_CASE("a CSV field stays text") {
  CHECK(csv_field("Ana") == "Ana");
  CHECK(csv_field("=1+1") == "'=1+1");
  CHECK(csv_field("@SUM(A1)") == "'@SUM(A1)");
  CHECK(csv_field("-2,\"x\"") == "\"'-2,\"\"x\"\"\"");
  CHECK(csv_field("a;=1+1") == "\"a;=1+1\"");
}

TEST_CASE("the CSVs have a row for each entrant, and for each seat") {
  PaperLeague league({}, {{.name = "=1+1"}, {.name = "Bo"}});
  CHECK(matches_csv(*league, listed_matches(*league)).ends_with("1,Round 1,open,Bo,,,false\r\n"));
  league.play_on(by_strength({1.5, 0.5}));
  CHECK(
      testing::contains(standings_csv(*league, standings(*league)), "\r\n1,'=1+1,1,1,0,0,0,1,0,1.5,0.5,16"));
  CHECK(matches_csv(*league, listed_matches(*league)) ==
        "match,stage,state,name,place,score,forfeit\r\n"
        "1,Round 1,played,'=1+1,1,1.5,false\r\n1,Round 1,played,Bo,2,0.5,false\r\n");
}

TEST_CASE("names, titles and reasons stay text in the report, which loads nothing") {
  for (const Format format : all_formats) {
    const std::string markup = "<script>{}&";
    PaperLeague league({.title = markup, .format = format}, {{.name = markup}, {.name = "B"}, {.name = "C"}});
    league.play_on(by_chance);
    league.append(retirement_line(*league, 0, markup));
    const std::string html = html_report(*league, standings(*league));
    CHECK(testing::contains(html, "&lt;script&gt;{}&amp; retired: &lt;script&gt;"));
    for (const char* absent : {"<script", "src=", "href=", "url("}) CHECK(!testing::contains(html, absent));
  }
}

TEST_CASE("groups are lettered like a spreadsheet's columns") {
  CHECK(group_letters(25) == "Z");
  CHECK(group_letters(26) == "AA");
  CHECK(group_letters(702) == "AAA");
}

}  // namespace
}  // namespace palestra::league
