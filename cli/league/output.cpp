#include "cli/league/output.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cli/compare/report.hpp"
#include "cli/words.hpp"
#include "core/league/report.hpp"
#include "core/net/endpoints.hpp"

namespace palestra::cli {

void mention_torn_line(const league::LineReader& reader) {
  if (reader.torn_line() == 0) return;
  fmt::print(stderr, "{}: line {} was cut short while it was being written, and is left out.\n",
             reader.source(), reader.torn_line());
}

std::unique_ptr<host::JournalFile> open_journal(const std::string& path, host::LineFile::Access access) {
  auto journal = std::make_unique<host::JournalFile>(path, access);
  mention_torn_line(journal->journal().reader());
  return journal;
}

std::string match_line(const league::League& league, const league::Match& match) {
  return fmt::format("{:>6}  {:<13}  {}\n", match.number, describe_stage(league, match),
                     describe_match(league, match));
}

std::string progress_line(const league::League& league) {
  const int played = league.draw().played_count();
  if (league.finished()) return fmt::format("Finished after {} match{}.", played, played == 1 ? "" : "es");
  return fmt::format("{} of {}{} matches played.", played,
                     league.settings().format == league::Format::ladder ? "about " : "",
                     league.expected_matches());
}

void print_table(const league::League& league, const std::vector<league::Row>& rows) {
  const bool swiss = league.settings().format == league::Format::swiss;
  if (!league.settings().title.empty()) fmt::print("{}\n", league.settings().title);
  // Names come last, where their width in a terminal, which emoji make unknowable, cannot bend the columns.
  fmt::print("   #  Played   Won  Drawn  Lost  Points{}  Running  Rating  95% interval  Name\n",
             swiss ? "  Buchholz" : "");
  int rank = 0;
  for (const league::Row& row : rows) {
    const league::Tally& tally = row.tally;
    fmt::print("{:>4}  {:>6}  {:>4}  {:>5}  {:>4}  {:>6}{}  {:>7.0f}  {:>6.0f}  {:>4.0f} to {:>4.0f}  {}{}\n",
               ++rank, tally.played, tally.won, tally.drawn, tally.lost, league::score_text(tally.points),
               swiss ? fmt::format("  {:>8}", league::score_text(tally.buchholz)) : "", row.running_elo,
               row.rating.elo, row.rating.low, row.rating.high, league.entrants()[row.entrant].name,
               league.draw().is_withdrawn(row.entrant) ? " (retired)" : "");
  }
  for (const std::string& line : fault_lines(league, rows)) fmt::print("{}\n", line);
  fmt::print("{}\n", progress_line(league));
}

void print_standings(const host::JournalFile& journal, const std::vector<league::Row>& rows, bool json,
                     const Json& details) {
  const league::League& league = journal.league();
  const bool compares = league.settings().comparison && league.settings().comparison->contenders <= 2;
  const ComparisonReport report =
      compares ? report_comparison(journal, journal.journal().reader().source()) : ComparisonReport();
  if (json) {
    Json document = standings_json(league, rows).set_all(details);
    if (compares) document.set("comparison", report.json);
    return fmt::print("{}\n", document.dump());
  }
  print_table(league, rows);
  if (compares) fmt::print("\nA is {}.\n{}", league.entrants().front().name, report.text);
}

void print_change(const league::League& league, const std::string& path, const std::string& what, bool json,
                  Json details) {
  if (json) {
    details.set("finished", league.finished())
        .set("matches", league.draw().played_count())
        .set("expected_matches", league.expected_matches())
        .set("open", league.draw().open().size());
    fmt::print("{}\n", details.dump());
    return;
  }
  fmt::print("{}\n{}\n", what, progress_line(league));
  if (league.finished()) return;
  const auto is_command = [](const league::Entrant& entrant) { return net::is_command(entrant.url); };
  const bool runs = std::any_of(league.entrants().begin(), league.entrants().end(), is_command);
  fmt::print(stderr, "To play: palestra league run {}{}\n", shell_path(path), runs ? " --allow-run" : "");
}

}  // namespace palestra::cli
