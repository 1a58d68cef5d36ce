#include <memory>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/compare/report.hpp"
#include "cli/compare/trial.hpp"
#include "cli/league/output.hpp"
#include "cli/words.hpp"
#include "core/common/text.hpp"
#include "host/process.hpp"

namespace palestra::cli {
namespace {

struct CompareOptions {
  std::string a;
  /// Empty in a gauntlet.
  std::string b;
  std::vector<std::string> rivals;
  std::optional<league::Sprt> sprt;
  int games = 0;
  bool no_play = false;
  TrialOptions trial;
};

league::Sprt read_sprt(const std::string& text) {
  const std::size_t comma = text.find(',');
  if (comma == std::string::npos) throw InputError("expected ELO0,ELO1, such as 0,50.");
  const league::Sprt sprt{
      read_number(text.substr(0, comma), -league::max_elo_difference, league::max_elo_difference),
      read_number(text.substr(comma + 1), -league::max_elo_difference, league::max_elo_difference)};
  if (sprt.elo0 >= sprt.elo1) throw InputError("ELO0 must be below ELO1, as in 0,50.");
  return sprt;
}

/// For two bots that were played against each other alone.
void add_caveat(ComparisonReport& report, const league::League& league, const CompareOptions& options) {
  const league::Settings& settings = league.settings();
  const Message caveat =
      games::game_named(settings.game).caveat({settings.rules, league.entrants(), settings.seed});
  if (caveat.empty()) return;
  const std::string advice = fmt::format(
      "{} Play both against other bots:\n  palestra compare {} {} --against RIVAL...", caveat.english(),
      shell_path(options.a), shell_path(options.b.empty() ? options.rivals.front() : options.b));
  report.text += advice + "\n";
  report.json.set("warning", advice);
  if (options.trial.json) fmt::print(stderr, "{}\n", advice);
}

Exit compare(const Command& command, CompareOptions& options) {
  TrialOptions& trial = options.trial;
  if (options.no_play && trial.save.empty()) throw InputError("--no-play needs --save FILE.");
  const games::Game& game = trial.game_for({options.a, options.b.empty() ? options.a : options.b});
  const Json rules = trial.rules.rules_for(game);
  std::vector<games::Entrant> entrants{trial.read_bot(game, options.a)};
  if (!options.b.empty()) entrants.push_back(trial.read_bot(game, options.b));
  const int contenders = options.rivals.empty() ? 1 : static_cast<int>(entrants.size());
  if (!options.rivals.empty()) {
    for (games::Entrant& rival : trial.read_rivals(game, options.rivals))
      entrants.push_back(std::move(rival));
  }

  const int rivals = static_cast<int>(entrants.size()) - contenders;
  const int games = options.games > 0 ? options.games
                    : options.sprt    ? league::usual_sprt_games / rivals
                                      : league::usual_comparison_games;
  const league::Settings settings{
      .title =
          fmt::format("{} against {}", entrants[0].name, options.b.empty() ? "the field" : entrants[1].name),
      .seed = trial.seed,
      .game = std::string(game.about().name),
      .rules = rules,
      .rate_by = league::RateBy::games,
      .comparison = league::ComparisonPlan{contenders, (games + 1) / 2, options.sprt}};
  const auto journal = open_comparison(trial.save, settings, std::move(entrants), command.given("--seed"));
  if (options.no_play) {
    print_change(journal->league(), trial.save, trial.save + ": the comparison is ready.", trial.json);
    return Exit::done;
  }
  const bool whole = play_comparison(*journal, trial, trial.save.empty() ? "" : "run the same command again");

  ComparisonReport report = report_comparison(*journal, trial.save);
  if (journal->league().entrants().size() == 2 && host::stop_signal() == 0)
    add_caveat(report, journal->league(), options);
  if (trial.json) {
    fmt::print("{}\n", trial.programs.with_logs(report.json).dump());
  } else {
    fmt::print("A: {}\n", printable(options.a, 200));
    if (!options.b.empty()) fmt::print("B: {}\n", printable(options.b, 200));
    fmt::print("{}", report.text);
    trial.programs.print_logs();
  }
  return whole ? Exit::done : Exit::check_failed;
}

void add_shared_options(Command command, const std::shared_ptr<CompareOptions>& options) {
  command.option("--sprt", "ELO0,ELO1",
                 "Stop as soon as it is known whether A is better by ELO1 or only by ELO0",
                 [options](const std::string& text) { options->sprt = read_sprt(text); });
  command.integer(
      "--games", options->games, 1, league::max_comparison_games,
      fmt::format("The most to play against each rival, rounded up to pairs; for DNA a game is a round "
                  "(default {}, or {} in all with --sprt)",
                  league::usual_comparison_games, league::usual_sprt_games));
  command.text("--save", "FILE", options->trial.save, "Keep every game in this journal, or resume it");
  command.flag("--no-play", options->no_play, "Only make the journal, for shards or the page to play");
  options->trial.add_to(command);
  command.action([command, options] { return compare(command, *options); });
}

}  // namespace

void add_compare_command(Command root) {
  Command command = root.add("compare", "Find out whether one snake or DNA bot is better than another",
                             "palestra compare localhost:9093/nextMove builtin:flood --sprt 0,50");
  const auto options = std::make_shared<CompareOptions>();
  command.argument("A", options->a, "A URL, run:COMMAND, a built-in or a DNA file; usually the new version");
  command.argument("B", options->b, "One of the same kind");
  command.list("--against", "RIVAL", options->rivals,
               "Play both against these on the same seeds, and not against each other");
  add_shared_options(command, options);
}

void add_gauntlet_command(Command root) {
  Command command = root.add("gauntlet", "Play one bot against each of several rivals",
                             "palestra gauntlet 'run:python3 bot.py' builtin:flood builtin:champion-easy");
  const auto options = std::make_shared<CompareOptions>();
  command.argument("BOT", options->a, "A URL, run:COMMAND, a built-in or a DNA file. The results call it A");
  command.arguments("RIVAL", options->rivals, "The same, or a folder or an endpoints.json of them");
  command.require("RIVAL");
  add_shared_options(command, options);
}

}  // namespace palestra::cli
