#include <fmt/core.h>

#include "core/games/jobs.hpp"
#include "core/league/parts.hpp"
#include "core/league/report.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace palestra::fuzz {
namespace {

/// Gives each line its right checksum, which no mutation would find.
std::string resealed(std::string_view text) {
  std::string lines;
  while (!text.empty()) {
    const std::string_view line = take_until(text, "\n");
    const std::string_view body = line.substr(0, line.rfind(R"(,"check":")"));
    Hasher hasher;
    hasher.add_text(body);
    lines += fmt::format("{},\"check\":\"{:08x}\"}}\n", body, hasher.value() >> 32);
  }
  return lines;
}

/// Reads a journal as the CLI does.
league::Journal open_journal(std::string_view bytes) {
  league::Journal opened("file", bytes);
  games::game_of(opened.league().settings());
  return opened;
}

void try_pieces(std::string_view bytes) {
  const auto good_bytes = [&](std::size_t piece) {
    return unless_refused([&] {
      const auto ignore = [](std::string_view /*line*/, int /*number*/) {};
      league::LineReader reader("file");
      for (std::size_t at = 0; at < bytes.size(); at += piece) reader.feed(bytes.substr(at, piece), ignore);
      reader.finish(ignore);
      return reader.good_bytes();
    });
  };
  require(good_bytes(7) == good_bytes(bytes.size()), "a file reads the same in pieces");
}

int watch_matches(const league::League& league, std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) lines.push_back(take_until(text, "\n"));
  const games::Game& game = games::game_of(league.settings());
  int count = 0;
  for (const league::Match* match : league.draw().played()) {
    if (match->player_count() < 2) continue;
    const Json record = league::read_record(lines.at(match->line - 1));
    // A game that is played again from its seed would take too long.
    const games::StoryOptions options{.replay = game.about().engine == 0};
    games::Setup setup = games::setup_of(league, *match);
    setup.players.assign(setup.players.size(), {});
    for (const games::Story& story : retell_match(game, setup, record.view(), options)) {
      const auto verdict = unless_refused([&] { return game.verify(story.replay.view(), "", {}).problem; });
      require(!options.replay || (verdict && verdict->empty()), "a game out of a journal verifies");
      ++count;
    }
  }
  return count;
}

int merge_part(league::Journal& into, std::string_view part) {
  league::Parts parts(into);
  league::LineReader("part").feed(part, parts.reader());
  for (std::string line; !(line = parts.take_awaited()).empty();) into.feed(line);
  return parts.stale_count();
}

/// Made-up results, with a void and a retirement among them.
void carry_on(league::Journal& open, Random random) {
  const league::League& league = open.league();
  for (int step = 0; step < 12 && !league.finished(); ++step) {
    const league::Match& match = *league.draw().find(*league.draw().open().begin());
    league::Result result{match.number, match.voided, match.seats};
    for (league::Seat& seat : result.seats) seat.score = random.below(3);
    league::place_by_score(result.seats);
    open.feed(league::result_line(result, 0, nullptr));
    const int act = random.below(12);
    const int entrant = result.seats[0].entrant;
    if (act == 0) open.feed(league::void_line(league, result.number, ""));
    if (act == 1 && !league.draw().is_withdrawn(entrant))
      open.feed(league::retirement_line(league, entrant, ""));
  }
}

void report_league(const league::League& league) {
  const std::vector<league::Row> rows = league::standings(league);
  require(rows.size() == league.entrants().size(), "the table has a row for each entrant");
  std::string shown = league.settings().title;
  for (const league::Entrant& entrant : league.entrants()) shown += entrant.name;
  for (const league::Act& act : league.acts()) shown += describe_act(league, act);
  require(shown.find_first_of("\n\x1b") == std::string::npos, "what is shown cannot steer a terminal");
  league::standings_json(league, rows);
  league::standings_csv(league, rows);
  league::matches_csv(league, league::listed_matches(league));
  require(league::html_report(league, rows).find("<script") == std::string::npos, "a report has no script");
}

}  // namespace

void journal(std::string_view bytes) {
  try_pieces(bytes);
  const std::string text = resealed(take_until(bytes, "\n\n"));
  auto opened = unless_refused([&] { return open_journal(text); });
  // A long schedule is slow, not wrong.
  if (!opened || opened->league().expected_matches() > 200) return;
  unless_refused([&] { return watch_matches(opened->league(), text); });
  unless_refused([&] { return merge_part(*opened, resealed(bytes)); });
  carry_on(*opened, Random(text.size()));
  report_league(opened->league());
}

}  // namespace palestra::fuzz
