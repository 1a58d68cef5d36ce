#include <algorithm>

#include <fmt/core.h>

#include "core/common/formats.hpp"
#include "core/league/report.hpp"

namespace palestra::league {
namespace {

constexpr std::size_t most_in_a_cross_table = 40;
constexpr std::size_t most_listed_matches = 5000;

constexpr std::string_view report_style = R"(
:root { color-scheme: light dark; --line: #8884; --accent: #e89a1c; }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 80em; margin: 2em auto; padding: 0 1em; }
h1 { margin-bottom: 0; } h2 { margin-top: 1.8em; } p, th, .retired { color: #858b96; }
section { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .3em .5em; text-align: right; border-bottom: 1px solid var(--line); white-space: nowrap; }
th { white-space: normal; }
.text { text-align: left; white-space: normal; overflow-wrap: anywhere; min-width: 9em; unicode-bidi: isolate; }
.cross td { padding: .3em .45em; } .won { background: #3fb95033; } .lost { background: #f8514933; }
.self { background: var(--line); }
.groups { display: flex; flex-wrap: wrap; gap: 0 3em; }
svg { display: block; width: min(220px, 14vw); } line { stroke: var(--accent); stroke-width: 3; opacity: .55; } circle { fill: var(--accent); }
)";

std::string name_cell(const League& league, int entrant) {
  const bool retired = league.draw().is_withdrawn(entrant);
  return fmt::format(R"(<td class="text{}">{}{}</td>)", retired ? " retired" : "",
                     html_escaped(league.entrants()[entrant].name), retired ? " (retired)" : "");
}

std::string tally_cells(const Tally& tally) {
  return fmt::format("<td>{}</td><td>{}</td><td>{}</td><td>{}</td><td><b>{}</b></td>", tally.played,
                     tally.won, tally.drawn, tally.lost, score_text(tally.points));
}

constexpr std::string_view tally_heads =
    R"(<th>#</th><th class="text">Entrant</th><th>Played</th><th>Won</th><th>Drawn</th><th>Lost</th><th>Points</th>)";

std::string standings_section(const League& league, const std::vector<Row>& rows) {
  double lowest = mean_elo - 1;
  double highest = mean_elo + 1;
  for (const Row& row : rows) {
    lowest = std::min(lowest, row.rating.low);
    highest = std::max(highest, row.rating.high);
  }
  const auto across = [&](double elo) { return 5 + 210 * (elo - lowest) / (highest - lowest); };
  const bool swiss = league.settings().format == Format::swiss;
  std::string html = fmt::format(
      "<h2>Standings</h2><section><table><tr>{}{}<th>Running Elo</th><th>Rating</th><th>95% "
      "interval</th><th></th></tr>\n",
      tally_heads, swiss ? "<th>Byes</th><th>Buchholz</th>" : "");
  int rank = 0;
  for (const Row& row : rows) {
    html +=
        fmt::format("<tr><td>{}</td>{}{}", ++rank, name_cell(league, row.entrant), tally_cells(row.tally));
    if (swiss) html += fmt::format("<td>{}</td><td>{}</td>", row.tally.byes, score_text(row.tally.buchholz));
    const Rating& rating = row.rating;
    html += fmt::format("<td>{:.0f}</td><td>{:.0f}</td><td>{:.0f} to {:.0f}</td>", row.running_elo,
                        rating.elo, rating.low, rating.high);
    html += fmt::format(R"(<td><svg viewBox="0 0 220 12" aria-hidden="true"><line x1="{:.1f}" x2="{:.1f}" )"
                        R"(y1="6" y2="6"/><circle cx="{:.1f}" cy="6" r="4"/></svg></td></tr>)"
                        "\n",
                        across(rating.low), across(rating.high), across(rating.elo));
  }
  html += "</table></section>\n";
  std::string faults;
  for (const std::string& line : fault_lines(league, rows)) faults += "<li>" + html_escaped(line) + "</li>\n";
  return faults.empty() ? html : html + "<h2>Faults</h2><ul>\n" + faults + "</ul>\n";
}

std::string groups_section(const League& league) {
  std::string html;
  int index = 0;
  for (const Group& group : cup_groups(league)) {
    html += fmt::format("<div><h3>Group {}</h3><table><tr>{}</tr>\n", group_letters(index++), tally_heads);
    int rank = 0;
    for (const Row& row : group.rows) {
      html += fmt::format("<tr><td>{}</td>{}{}</tr>\n", ++rank, name_cell(league, row.entrant),
                          tally_cells(row.tally));
    }
    html += "</table></div>\n";
  }
  return html.empty() ? "" : R"(<h2>Groups</h2><section class="groups">)" + html + "</section>\n";
}

std::string cross_table_section(const League& league, const std::vector<Row>& rows) {
  const Format format = league.settings().format;
  if (rows.size() > most_in_a_cross_table || (format != Format::round_robin && format != Format::swiss))
    return "";
  std::string html = R"(<h2>Cross table</h2><section><table class="cross"><tr><th></th><th></th>)";
  for (std::size_t rank = 1; rank <= rows.size(); ++rank) html += fmt::format("<th>{}</th>", rank);
  const std::vector<const Match*> played = league.draw().played();
  int rank = 0;
  for (const Row& row : rows) {
    html += fmt::format("</tr>\n<tr><th>{}</th>{}", ++rank, name_cell(league, row.entrant));
    const std::vector<Encounter> encounters =
        encounters_of(row.entrant, played, league.draw().entrant_count());
    for (const Row& column : rows) {
      const Encounter& met = encounters[column.entrant];
      const std::string_view look = &column == &row   ? "self"
                                    : met.balance > 0 ? "won"
                                    : met.balance < 0 ? "lost"
                                                      : "";
      html += fmt::format(
          R"(<td class="{}">{}</td>)", look,
          met.numbers.empty() ? "" : score_text(met.scored) + "&ndash;" + score_text(met.conceded));
    }
  }
  return html + "</tr></table></section>\n";
}

std::string matches_section(const League& league) {
  const std::vector<const Match*> matches = listed_matches(league);
  std::string html = "<h2>Matches</h2>";
  if (matches.size() > most_listed_matches) {
    return html +
           fmt::format(
               "<p>There are {} matches, too many to list here. The CSV of matches has them all.</p>\n",
               matches.size());
  }
  html += "<section><table>\n";
  for (const Match* match : matches) {
    html += fmt::format(R"(<tr><td>{}</td><td class="text">{}</td><td class="text">{}</td></tr>)"
                        "\n",
                        match->number, describe_stage(league, *match),
                        html_escaped(describe_match(league, *match)));
  }
  return html + "</table></section>\n";
}

std::string acts_section(const League& league) {
  std::string html;
  for (const Act& act : league.acts()) html += "<li>" + html_escaped(describe_act(league, act)) + "</li>\n";
  return html.empty() ? "" : "<h2>Acts of the host</h2><ol>\n" + html + "</ol>\n";
}

}  // namespace

std::string html_text(std::string_view text) {
  return html_escaped(text);
}

std::string html_report(const League& league, const std::vector<Row>& rows) {
  const Settings& settings = league.settings();
  const std::string title = html_escaped(settings.title.empty() ? "League" : settings.title);
  std::string html = fmt::format(R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{0}</title><style>{1}</style></head><body><h1>{0}</h1>
)",
                                 title, report_style);
  html += fmt::format(
      "<p>{} &middot; {} &middot; {} entrants &middot; {} matches played &middot; {} &middot; seed {}</p>\n",
      html_escaped(settings.game), name_of(settings.format), rows.size(), league.draw().played_count(),
      league.finished() ? "finished" : "not finished", settings.seed);
  return html + standings_section(league, rows) + groups_section(league) + cross_table_section(league, rows) +
         matches_section(league) + acts_section(league) +
         fmt::format("<p>Rules: <code>{}</code></p></body></html>\n", html_escaped(settings.rules.dump()));
}

}  // namespace palestra::league
