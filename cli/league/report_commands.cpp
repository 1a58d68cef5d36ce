#include <memory>

#include <fmt/core.h>

#include "cli/league/commands.hpp"
#include "cli/league/output.hpp"
#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/league/report.hpp"
#include "host/files.hpp"
#include "host/line_file.hpp"

namespace palestra::cli {
namespace {

struct ReportOptions {
  std::string path;
  std::string entrant;
  std::string out;
  std::optional<league::RateBy> rate_by;
  bool csv = false;
  bool json = false;
};

constexpr host::FileKind report_file{"a league's report", league::report_mark};
constexpr host::FileKind standings_file{"a table of standings", "rank,name,played,"};
constexpr host::FileKind matches_file{"a table of matches", "match,stage,state,"};

/// Excel needs the byte-order mark to read accents. Programs that read our output would trip on it.
void put_csv(const std::string& csv, const std::string& path, host::FileKind kind) {
  path.empty() ? fmt::print("{}", csv) : host::write_file(path, "\xEF\xBB\xBF" + csv, kind);
}

using Report = Exit (*)(const host::JournalFile&, const ReportOptions&);

Exit report_standings(const host::JournalFile& journal, const ReportOptions& options) {
  const league::League& league = journal.league();
  const league::RateBy unit = options.rate_by.value_or(league.settings().rate_by);
  const std::vector<league::Row> rows =
      standings(league, fit_ratings(league.draw().played(), league.draw().entrant_count(), unit));
  if (options.csv || !options.out.empty()) {
    put_csv(standings_csv(league, rows), options.out, standings_file);
  } else {
    print_standings(journal, rows, options.json);
  }
  return Exit::done;
}

Exit print_status(const host::JournalFile& journal, const ReportOptions& options) {
  const league::League& league = journal.league();
  if (options.json) {
    print_change(league, options.path, "", true);
  } else {
    fmt::print("{}\n", progress_line(league));
  }
  return league.finished() ? Exit::done : Exit::check_failed;
}

Exit print_matches(const host::JournalFile& journal, const ReportOptions& options) {
  const league::League& league = journal.league();
  const std::vector<const league::Match*> matches =
      listed_matches(league, options.entrant.empty() ? -1 : league.entrant_named(options.entrant));
  if (options.json) {
    // One at a time, since a long league's tree would not fit in memory.
    fmt::print("{{\"matches\":[");
    for (const league::Match* match : matches) {
      fmt::print("{}{}", match == matches.front() ? "" : ",", to_json(league, *match).dump());
    }
    fmt::print("]}}\n");
  } else if (options.csv || !options.out.empty()) {
    put_csv(matches_csv(league, matches), options.out, matches_file);
  } else {
    for (const league::Match* match : matches) fmt::print("{}", match_line(league, *match));
  }
  return Exit::done;
}

Exit print_acts(const host::JournalFile& journal, const ReportOptions& options) {
  const league::League& league = journal.league();
  Json acts = Json::array();
  for (const league::Act& act : league.acts()) {
    acts.push(to_json(league, act));
    if (!options.json) fmt::print("line {}: {}\n", act.line, describe_act(league, act));
  }
  if (options.json) fmt::print("{}\n", Json::object({{"acts", std::move(acts)}}).dump());
  return Exit::done;
}

Exit write_html_report(const host::JournalFile& journal, const ReportOptions& options) {
  const std::string html = html_report(journal.league(), standings(journal.league()));
  if (options.out.empty()) {
    fmt::print("{}", html);
  } else {
    host::write_file(options.out, html, report_file);
  }
  return Exit::done;
}

std::shared_ptr<ReportOptions> add_report(Command command, Report report) {
  auto options = std::make_shared<ReportOptions>();
  command.argument("FILE", options->path, "The league's journal");
  command.action([options, report] {
    if ((options->csv || !options->out.empty()) && options->json)
      throw InputError("--csv and --json cannot go together. Choose one.");
    return report(*open_journal(options->path, host::LineFile::Access::read), *options);
  });
  return options;
}

}  // namespace

void add_league_report_commands(Command league) {
  Command command =
      league.add("standings", "Print the table, with ratings", "palestra league standings cup.jsonl --csv");
  auto options = add_report(command, report_standings);
  command.option("--rate-by", "matches|games", "What the ratings count (default: as the league was made)",
                 [options](const std::string& text) {
                   options->rate_by = static_cast<league::RateBy>(choose_name(text, league::rate_by_names));
                 });
  command.flag("--csv", options->csv, "Print it as CSV");
  command.text("--out", "FILE", options->out, "Save the CSV in the form that Excel reads");
  command.json_flag(options->json);

  command = league.add("status", "Say how far it has come; exit 1 if it is not finished",
                       "palestra league status cup.jsonl");
  options = add_report(command, print_status);
  command.json_flag(options->json);

  command = league.add("matches", "List the matches, played and waiting",
                       "palestra league matches cup.jsonl --entrant Ana");
  options = add_report(command, print_matches);
  command.text("--entrant", "NAME", options->entrant, "Only this entrant's");
  command.flag("--csv", options->csv, "Print them as CSV");
  command.text("--out", "FILE", options->out, "Save the CSV in the form that Excel reads");
  command.json_flag(options->json);

  command = league.add("report", "Make one self-contained HTML page of the results",
                       "palestra league report cup.jsonl --out cup.html");
  options = add_report(command, write_html_report);
  command.text("--out", "FILE", options->out, "Write it here, not to stdout");

  command = league.add("acts", "List what the host has done: entries, retirements, new URLs and voids",
                       "palestra league acts cup.jsonl");
  options = add_report(command, print_acts);
  command.json_flag(options->json);
}

}  // namespace palestra::cli
