#include <algorithm>

#include <fmt/core.h>

#include "core/league/parts.hpp"
#include "tests/core/league/paper_league.hpp"
#include "tests/support/testing.hpp"

namespace palestra::league {
namespace {

std::string error_reading(const std::string& bytes) {
  return testing::input_error_of([&] { const Journal journal("x.jsonl", bytes); });
}

PaperLeague finished_league(Format format, int count = 5) {
  PaperLeague league({.seed = 3, .format = format}, count);
  league.play_on(by_chance);
  return league;
}

TEST_CASE("a journal cut at any byte carries on to the very file of an unbroken run") {
  for (const Format format : all_formats) {
    const PaperLeague whole = finished_league(format, 4);
    for (std::size_t size = whole.text.find(R"({"type":"match")"); size < whole.text.size(); size += 7) {
      PaperLeague resumed(whole.text.substr(0, size));
      resumed.text.resize(resumed.journal.reader().good_bytes());
      if (resumed.journal.reader().lacks_line_end()) resumed.text += '\n';
      resumed.play_on(by_chance);
      REQUIRE(resumed.text == whole.text);
    }
  }
}

TEST_CASE("a whole last line without its line end is kept") {
  const PaperLeague whole = finished_league(Format::hill);
  const Journal journal("x", std::string_view(whole.text).substr(0, whole.text.size() - 1));
  CHECK(journal.league().finished());
  CHECK(journal.reader().lacks_line_end());
  CHECK(journal.reader().torn_line() == 0);
}

TEST_CASE("the zeros that a power cut leaves at the end are a torn line") {
  const PaperLeague whole = finished_league(Format::hill);
  const Journal journal("x", whole.text + std::string(300, '\0'));
  CHECK(journal.reader().torn_line() == 11);
  CHECK(journal.reader().good_bytes() == static_cast<std::int64_t>(whole.text.size()));
}

TEST_CASE("a last line that was edited is damaged, not torn, with or without its line end") {
  const std::string text = finished_league(Format::hill).text;
  for (const char* ending : {",}\n", ",}", "} x", "\n"}) {
    CHECK(error_reading(text.substr(0, text.size() - 2) + ending)
              .starts_with("x.jsonl: line 10: it is damaged"));
  }
}

TEST_CASE("a changed byte anywhere is reported by its line") {
  const std::string text = finished_league(Format::swiss, 3).text;
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    std::string damaged = text;
    damaged[at] ^= 1;
    const auto line = std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(at), '\n') + 1;
    REQUIRE(error_reading(damaged).starts_with(fmt::format("x.jsonl: line {}: ", line)));
  }
}

TEST_CASE("a line that is repeated or lost is reported") {
  const std::string text = finished_league(Format::hill).text;
  const std::size_t start = text.find(R"({"type":"match")");
  const std::string line = text.substr(start, text.find('\n', start) + 1 - start);
  CHECK(error_reading(text + line) ==
        "x.jsonl: line 11: match 1 is not one that the lines before it leave to be played.");
  CHECK(error_reading(std::string(text).erase(start, line.size()))
            .starts_with("x.jsonl: line 7: match 2 is not"));
}

TEST_CASE("other files are refused by name") {
  CHECK(error_reading("") == "x.jsonl: it is empty. Is it the right file?");
  CHECK(error_reading("{}") == "x.jsonl: it is not a league's journal. Is it the right file?");
  CHECK(testing::contains(error_reading("{}\n"), "line 1: its JSON: this is not a palestra-league file"));
  CHECK(testing::contains(error_reading("{\"version\": 2, \"format\": \"palestra-league\"}\n"), "Upgrade"));
  CHECK(testing::contains(error_reading("cond\nstart\nstop\n"),
                          "line 1: this is not how a file of a league begins"));
  CHECK(testing::contains(error_reading(seal(Json::object({{"format", journal_format}, {"version", 2}}))),
                          "Upgrade"));
  const PaperLeague league({}, 3);
  CHECK(testing::contains(error_reading(part_header(league.journal)), "\"palestra-league-part\" file"));
  CHECK(testing::contains(error_reading(league.text + seal(Json::object({{"type", "toss"}}))), "Upgrade"));
  CHECK(testing::contains(error_reading(league.text.substr(0, league.text.size() - 20)), "list of entrants"));
}

TEST_CASE("a journal reads the same with a byte-order mark, CRLF, blank lines or as UTF-16, in any pieces") {
  PaperLeague league({.title = "Año 👾"},
                     {{.name = "Ñu 👨‍👩‍👧", .dna = "' é\n"}, {.name = "李", .dna = "stop"}});
  league.play_on(by_chance);
  std::string windows = "\xef\xbb\xbf";
  std::string wide = "\xff\xfe";
  for (const char byte : league.text) {
    REQUIRE(static_cast<unsigned char>(byte) < 0x80);
    windows += byte == '\n' ? std::string("\r\n\r\n") : std::string(1, byte);
    wide += {byte, '\0'};
  }
  for (const std::string& bytes : {windows, wide}) {
    Journal journal("x");
    for (std::size_t at = 0; at < bytes.size(); at += 5) journal.feed(std::string_view(bytes).substr(at, 5));
    journal.finish();
    CHECK(standings_json(journal.league(), standings(journal.league())).dump() == league.table());
    CHECK(journal.league().entrants()[0].dna == "' é\n");
    CHECK(journal.fingerprint(2) == league.journal.fingerprint(2));
  }
}

TEST_CASE("text in a journal that somebody else sealed cannot steer a terminal") {
  PaperLeague league({}, 2);
  league.append(
      seal(Json::object({{"type", "enter"}, {"entrant", 3}, {"name", "a\x1b[2J"}, {"dna", "stop"}})));
  league.append(seal(Json::object({{"type", "retire"}, {"entrant", 3}, {"reason", "b\nc"}})));
  CHECK(describe_act(*league, league->acts().back()) == "a [2J retired: b c");
}

TEST_CASE("a result keeps its forfeits and its record") {
  const Result result{9, 2, {{4, 1, 1.5, false}, {0, 2, 0, true}}};
  const std::string line = result_line(result, 77, Json::object({{"moves", "UU"}}));
  CHECK(line.starts_with(
      R"({"type":"match","match":9,"entrants":[5,1],"places":[1,2],"scores":[1.5,0],"seed":77,)"
      R"("forfeits":[1],"voided":2,"record":{"moves":"UU"},"check":")"));
  CHECK(result_line(read_result(line), 77, read_record(line)) == line);
}

TEST_CASE("the limits on a league's size are stated") {
  const auto error_founding = [](const Settings& settings, int count) {
    return testing::input_error_of([&] { founding_lines(settings, lettered(count)); });
  };
  CHECK(error_founding({}, 1) == "a league needs at least 2 entrants, and this one has 1.");
  CHECK(error_founding({}, 2001) == "that makes 2001 entrants, and the limit is 2000.");
  CHECK(testing::contains(error_founding({.meetings = 1000}, 200), "the limit is 5000000"));
}

std::string play_shard(const PaperLeague& league, const Shard& shard) {
  std::string part = part_header(league.journal);
  for (const int number : matches_of(shard, *league)) part += league.line_for(number, by_chance);
  return part;
}

/// Returns how many results the journal had already, and how many were stale.
std::pair<int, int> merge_part(PaperLeague& league, const std::string& part) {
  Parts parts(league.journal);
  LineReader("part").feed(part, parts.reader());
  for (std::string lines; !(lines = parts.take_awaited()).empty();) league.append(lines);
  return {parts.known_count(), parts.stale_count()};
}

TEST_CASE("shards, merged in any order and more than once, give the table of one run") {
  for (const Format format : all_formats) {
    PaperLeague league({.seed = 3, .format = format}, 9);
    while (!league->finished()) {
      const std::string parts[] = {play_shard(league, {3, 3}), play_shard(league, {1, 3}),
                                   play_shard(league, {2, 3})};
      for (const std::string& part : parts) CHECK(merge_part(league, part) == std::pair(0, 0));
      const std::string merged = league.text;
      for (const std::string& part : parts) CHECK(merge_part(league, part).second == 0);
      REQUIRE(league.text == merged);
    }
    CHECK(league.table() == finished_league(format, 9).table());
  }
}

TEST_CASE("merging again does not bring back a voided result") {
  PaperLeague league({}, 3);
  const std::string part = play_shard(league, {1, 1});
  merge_part(league, part);
  league.append(void_line(*league, 2, ""));
  CHECK(merge_part(league, part) == std::pair(2, 1));
  CHECK(league->draw().open() == std::set{2});
}

TEST_CASE("a part of another league is refused, and one from before a newcomer is not") {
  PaperLeague league({.seed = 1}, 3);
  for (const PaperLeague& other : {PaperLeague({.seed = 2}, 3), PaperLeague({.seed = 1}, lettered(3, 1))}) {
    CHECK(testing::contains(testing::input_error_of([&] {
                              merge_part(league, play_shard(other, {1, 1}));
                            }),
                            "part: line 1: this is a part of another league"));
  }
  const std::string part = play_shard(league, {1, 1});
  league.append(entry_lines(*league, lettered(1, 3)));
  merge_part(league, part);
  CHECK(league->draw().played_count() == 3);
}

}  // namespace
}  // namespace palestra::league
