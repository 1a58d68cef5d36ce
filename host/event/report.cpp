#include "host/event/report.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/common/text.hpp"
#include "core/league/report.hpp"
#include "host/embedded_files.hpp"
#include "host/event/views.hpp"

namespace palestra::host {
namespace {

using league::html_text;

/// Mail servers refuse much more. The last matches keep their games.
constexpr std::size_t most_film_bytes = 8 << 20;

std::string_view page_file(std::string_view name) {
  return embedded_files("web/event/" + std::string(name)).front().content;
}

std::string chart_of(const std::vector<std::pair<std::int64_t, float>>& history, float low, float high) {
  std::string points;
  for (std::size_t i = 0; history.size() > 1 && i < history.size(); ++i) {
    points += fmt::format("{:.1f},{:.1f} ", 300.0 * i / (history.size() - 1),
                          58 - 56 * (history[i].second - low) / (high - low));
  }
  return fmt::format(
      R"(<svg class="chart" viewBox="0 0 300 60" preserveAspectRatio="none" aria-hidden="true"><polyline points="{}"/></svg>)",
      points);
}

std::string evenings_section(const event::Event& event) {
  float low = 1400;
  float high = 1600;
  for (const event::Team* team : event.ranking()) {
    for (const auto& point : rating_history(event, *team)) {
      low = std::min(low, point.second);
      high = std::max(high, point.second);
    }
  }
  std::string html =
      "<h2>Each team's evening</h2><p>The charts show ratings through practice, all on one scale.</p><div "
      "class=\"cards\">\n";
  for (const event::Team* team : event.ranking()) {
    html += fmt::format(
        "<section><h3><bdi>{} {}</bdi></h3>{}<p>Practice matches: {}, of which it won {} and lost {}. Last "
        "rating: {:.0f}. Versions entered: {}.</p></section>\n",
        html_text(team->emoji), html_text(team->name), chart_of(rating_history(event, *team), low, high),
        team->played, team->won, team->lost, team->rating.elo, team->versions.size());
  }
  return html + "</div>\n";
}

/// `emoji` is by entrant, and lacks the teams that the host has removed. They get no place.
std::string podium_section(const league::League& league, const std::map<int, std::string>& emoji) {
  std::vector<league::Row> rows = standings(league);
  std::erase_if(rows, [&](const league::Row& row) { return !emoji.contains(row.entrant); });
  std::string podium;
  std::string table;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const league::Tally& tally = rows[i].tally;
    const std::string name = fmt::format("<bdi>{} {}</bdi>", html_text(emoji.at(rows[i].entrant)),
                                         html_text(league.entrants()[rows[i].entrant].name));
    if (i < 3) podium += "<li>" + name + "</li>";
    table += fmt::format("<tr><td>{}</td><th scope=\"row\">{}</th><td>{}</td><td>{}</td><td>{}</td></tr>\n",
                         i + 1, name, tally.won, tally.drawn, tally.lost);
  }
  return fmt::format(
      "<ol class=\"podium\">{}</ol><h2>The final's "
      "table</h2><table><tr><th>#</th><th>Team</th><th>Won</th><th>Drawn</th><th>Lost</th></tr>{}</table>\n",
      podium, table);
}

std::string bracket_section(const league::League& league, const Json& films) {
  std::map<std::string, std::string> by_stage;
  std::vector<std::string> stages;
  for (const league::Match* match : listed_matches(league)) {
    const std::string stage = describe_stage(league, *match);
    if (!by_stage.contains(stage)) stages.push_back(stage);
    const bool filmed = films.view().find(std::to_string(match->number)).has_value();
    by_stage[stage] += fmt::format(
        "<li><span>{}</span>{}</li>\n", html_text(describe_match(league, *match)),
        filmed ? fmt::format(R"(<button hidden data-match="{}">Watch</button>)", match->number) : "");
  }
  std::string html = "<h2>The final's matches</h2><div class=\"cards\">";
  for (const std::string& stage : stages)
    html +=
        fmt::format("<section><h3>{}</h3><ul class=\"matches\">{}</ul></section>", stage, by_stage[stage]);
  return html + "</div><div id=\"viewer\"></div>\n";
}

/// The pages' modules become one script, once they no longer import from each other.
std::string viewer_script() {
  std::string script;
  for (const char* name : {"strings.js", "dom.js", "viewer.js", "report.js"}) {
    for (std::string_view rest = page_file(name); !rest.empty();) {
      const std::string_view line = take_line(rest);
      if (!line.starts_with("import ")) script.append(line) += '\n';
    }
  }
  return script;
}

}  // namespace

std::string event_report(const EventStore& store, const Final& final) {
  std::vector<int> numbers;
  final.inspect([&](const Final::Progress& progress) {
    for (const league::Match* match : progress.league.draw().played()) numbers.push_back(match->number);
  });
  Json films = Json::object();
  std::size_t bytes = 0;
  for (auto number = numbers.rbegin(); number != numbers.rend() && bytes < most_film_bytes; ++number) {
    const std::optional<RecordedMatch> match =
        recorded_match(store, &final, final.first_number() + *number, false);
    if (!match) continue;
    Json games = films_json(store.game(), *match);
    bytes += games.dump().size();
    films.set_new(std::to_string(*number), std::move(games));
  }
  // Within a script element, only "<" can end the data.
  std::string data;
  for (const char letter : films.dump()) letter == '<' ? data += "\\u003c" : data += letter;

  std::map<int, std::string> emoji;
  for (int entrant = 0; final.team_of(entrant) != 0; ++entrant) {
    const EventStore::Reading event = store.read();
    if (const event::Team* const team = event->find_team(final.team_of(entrant)))
      emoji[entrant] = team->emoji;
  }
  std::string body;
  final.inspect([&](const Final::Progress& progress) {
    body = podium_section(progress.league, emoji) + bracket_section(progress.league, films);
  });
  body += evenings_section(*store.read());
  const event::Settings& settings = store.settings();
  return fmt::format(
      R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8">{0}<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{1}</title><style>{2}</style></head><body><main><h1>{1}</h1>
{3}<h2>The rules</h2><p>{4}</p></main>
<script type="application/json" id="films">{5}</script><script type="module">{6}</script></body></html>
)",
      event_report_mark, html_text(settings.title.empty() ? store.game().about().title : settings.title),
      page_file("event.css"), body, html_text(store.game().describe(settings.rules.view()).english()), data,
      viewer_script());
}

}  // namespace palestra::host
