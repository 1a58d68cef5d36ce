#include "cli/compare/report.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cli/words.hpp"
#include "core/games/endings.hpp"
#include "core/league/report.hpp"

namespace palestra::cli {
namespace {

using Causes = std::map<std::string, int>;

std::string describe_finding(league::Finding finding, const league::Sprt& sprt, std::string_view other) {
  switch (finding) {
    case league::Finding::stronger: return "A is stronger.";
    case league::Finding::weaker: return "A is weaker.";
    case league::Finding::h1:
      return fmt::format("H1: A is better than {} by more than {} Elo; the games fit {} or more.", other,
                         sprt.elo0, sprt.elo1);
    case league::Finding::h0:
      return fmt::format("H0: A is not better than {} by {} Elo; the games fit {} or less.", other, sprt.elo1,
                         sprt.elo0);
    case league::Finding::inconclusive: break;
  }
  return "Inconclusive: play more with --games.";
}

std::string record_text(const league::Comparison& games) {
  return fmt::format("{}-{}-{}", games.outcomes()[2], games.outcomes()[1], games.outcomes()[0]);
}

Json record_json(const league::Comparison& games) {
  return Json::object({{"won", games.outcomes()[2]},
                       {"drawn", games.outcomes()[1]},
                       {"lost", games.outcomes()[0]},
                       {"elo", games.elo()},
                       {"interval", Json::array_of(games.interval())}});
}

void add_rivals(ComparisonReport& report, const league::League& league,
                const league::Measurement& measurement, int contenders) {
  constexpr std::string_view row = "{:>16}  {:<32}  {}\n";
  const bool two = contenders == 2;
  if (two || league.entrants().size() > 2) {
    report.text += fmt::format(row, "A won-drew-lost", two ? "B won-drew-lost" : "A's lead", "Rival");
  }
  Json rivals = Json::array();
  for (int rival = 0; rival + contenders < league.draw().entrant_count(); ++rival) {
    const std::string& name = league.entrants()[rival + contenders].name;
    const league::Comparison& games = measurement.against(0, rival);
    Json entry = Json::object({{"name", name}}).set_all(record_json(games));
    if (two) entry.set("b", record_json(measurement.against(1, rival)));
    rivals.push(std::move(entry));
    if (!two && league.entrants().size() == 2) continue;
    report.text += fmt::format(
        row, record_text(games),
        two ? record_text(measurement.against(1, rival)) : describe_elo(games.elo(), games.interval()), name);
  }
  report.json.set("rivals", std::move(rivals));
}

void add_endings(ComparisonReport& report, const games::Endings& endings) {
  Json json = Json::object();
  const auto add = [&](std::string_view key, std::string_view heading, const Causes& causes) {
    std::vector<std::pair<std::string, int>> sorted(causes.begin(), causes.end());
    std::stable_sort(sorted.begin(), sorted.end(),
                     [](const auto& a, const auto& b) { return a.second > b.second; });
    Json counts = Json::object();
    std::string list;
    for (const auto& [cause, count] : sorted) {
      counts.set(cause, count);
      list += fmt::format("{}{} {}", list.empty() ? "" : ", ", cause, count);
    }
    json.set(key, std::move(counts));
    if (!list.empty()) report.text += fmt::format("{}: {}\n", heading, list);
  };
  add("lost", "A lost by", endings.lost);
  add("drawn", "A drew by", endings.drawn);
  add("won", "A won by its rival's", endings.won);
  report.json.set("endings", std::move(json));
}

void add_losses(ComparisonReport& report, const league::League& league, const games::Endings& endings,
                const std::string& path) {
  const std::string_view unit = games::game_named(league.settings().game).about().length_unit;
  const std::vector<games::Endings::Loss> losses = endings.telling_losses();
  if (!losses.empty()) report.text += "Losses to look at:\n";
  Json list = Json::array();
  for (const games::Endings::Loss& loss : losses) {
    const std::string& rival = league.entrants()[loss.rival].name;
    list.push(Json::object({{"match", loss.match},
                            {"game", loss.game},
                            {"rival", rival},
                            {"cause", loss.cause},
                            {"length", loss.length},
                            {"seed", loss.seed},
                            {"both_games", loss.both_games}}));
    report.text +=
        fmt::format("  match {}, game {}: {} after {}, against {}{}\n", loss.match, loss.game, loss.cause,
                    counted(loss.length, unit), rival, loss.both_games ? ", which won from both seats" : "");
  }
  report.json.set("losses", std::move(list));
  if (losses.empty()) return;
  report.text +=
      path.empty()
          ? "To keep the games and watch them, add --save FILE.\n"
          : fmt::format("To save the first: palestra league replay {} {} --game {} --out loss.json\n",
                        shell_path(path), losses[0].match, losses[0].game);
}

}  // namespace

std::string describe_elo(double elo, const std::array<double, 2>& interval) {
  return fmt::format("{:+.0f} Elo (95%: {:+.0f} to {:+.0f})", elo, interval[0], interval[1]);
}

ComparisonReport report_comparison(const host::JournalFile& journal, const std::string& path) {
  const league::League& league = journal.league();
  const league::ComparisonPlan plan = league.settings().comparison.value_or(league::ComparisonPlan());
  const league::Measurement measurement = measure(league);
  games::Endings endings;
  journal.each_record([&](const league::Match& match, JsonView record) {
    // A sequential test that was stopped has not counted the matches that ran ahead.
    if (!plan.sprt || 2 * match.number <= measurement.games()) endings.add(league, match, record);
  });

  ComparisonReport report{fmt::format("Seed {}\n", league.settings().seed), measurement.to_json()};
  report.json.set("seed", league.settings().seed).set("faults", endings.games_with_faults);
  add_rivals(report, league, measurement, plan.contenders);
  const std::string elo = describe_elo(measurement.elo(), measurement.interval());
  const auto& outcomes = measurement.total(0).outcomes();
  report.text +=
      plan.contenders == 2
          ? fmt::format("In {} games against these rivals, A's lead over B is {}\n", measurement.games(), elo)
          : fmt::format("In {} games A won {}, drew {} and lost {}: {}\n", measurement.games(), outcomes[2],
                        outcomes[1], outcomes[0], elo);
  if (endings.games_with_faults > 0) {
    fmt::print(stderr, "A bot faulted: {}\n", endings.first_fault);
    report.text += fmt::format("Games with a fault: {}\n", endings.games_with_faults);
    for (const std::string& line : fault_lines(league, standings(league))) report.text += "  " + line + "\n";
  }
  const bool has_b = plan.contenders == 2 || league.entrants().size() == 2;
  report.text += describe_finding(measurement.finding(), plan.sprt.value_or(league::Sprt()),
                                  has_b ? "B" : "its rivals") +
                 "\n";
  add_endings(report, endings);
  add_losses(report, league, endings, path);
  return report;
}

}  // namespace palestra::cli
