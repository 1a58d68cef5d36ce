#include <filesystem>
#include <memory>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/league/gather.hpp"
#include "cli/rule_options.hpp"
#include "cli/series.hpp"
#include "core/common/text.hpp"
#include "core/games/entrants.hpp"
#include "core/games/series.hpp"
#include "core/league/comparison.hpp"
#include "host/process.hpp"
#include "host/task_driver.hpp"

namespace palestra::cli {
namespace {

struct CompareOptions {
  std::string a;
  std::string b;
  std::optional<league::Sprt> sprt;
  const games::Game* game = nullptr;
  RuleOptions rules;
  Programs programs;
  int games = 0;
  int jobs = 1;
  Seed seed = 0;
  bool json = false;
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

/// The first game whose entrants are all files if the argument is one, or else the first game.
const games::Game& game_of_argument(const std::string& text) {
  std::error_code absent;
  const bool typed = text.find("://") != std::string::npos || net::is_command(lower_case(text));
  for (const games::Game* game : games::all_games()) {
    if (typed || !game->about().builtins.empty()) continue;
    if (game->is_entrant_file(text) || std::filesystem::is_regular_file(text, absent)) return *game;
  }
  return *games::all_games().front();
}

games::Entrant read_contender(const games::Game& game, const std::string& text) {
  return game.about().builtins.empty() ? read_entrant_file(game, text).at(0) : game.read_entrant(text);
}

std::string describe_finding(const league::Comparison& comparison) {
  switch (comparison.finding()) {
    case league::Finding::stronger: return "A is stronger.";
    case league::Finding::weaker: return "A is weaker.";
    case league::Finding::h1:
      return fmt::format("H1: A is better than B by more than {} Elo; the games fit {} or more.",
                         comparison.sprt()->elo0, comparison.sprt()->elo1);
    case league::Finding::h0:
      return fmt::format("H0: A is not better than B by {} Elo; the games fit {} or less.",
                         comparison.sprt()->elo1, comparison.sprt()->elo0);
    case league::Finding::inconclusive: break;
  }
  return "Inconclusive: play more with --games.";
}

std::string describe_elo(const league::Comparison& comparison) {
  const std::array<double, 2> interval = comparison.interval();
  return fmt::format("{:+.0f} Elo (95%: {:+.0f} to {:+.0f})", comparison.elo(), interval[0], interval[1]);
}

Exit compare(CompareOptions& options) {
  if (options.game == nullptr && &game_of_argument(options.a) != &game_of_argument(options.b)) {
    throw InputError("give two snakes or two DNA files, not one of each.");
  }
  const games::Game& game = options.game != nullptr ? *options.game : game_of_argument(options.a);
  const games::Setup setup{options.rules.rules_for(game),
                           {read_contender(game, options.a), read_contender(game, options.b)}};
  const auto refuse = [&](const games::Entrant& bot, const std::string& problem) {
    throw InputError(
        fmt::format("{} cannot be reached: {}. Start it, or see `palestra bot check`.", bot.url, problem));
  };
  for (const games::Entrant& bot : setup.players) {
    const std::optional<net::Url> url = games::url_of(bot);
    if (!url) continue;
    games::Probe probe(*game.about().protocol, setup.rules.view(), *url);
    host::TaskDriver(options.programs.settings, [] { return false; }).run(probe);
    if (probe.verdict().health == games::Health::down) refuse(bot, probe.verdict().problem);
  }
  const int games = options.games > 0 ? options.games
                    : options.sprt    ? league::usual_sprt_games
                                      : league::usual_comparison_games;
  league::Comparison comparison(options.sprt);
  Progress progress("games", options.sprt ? 0 : games + games % 2);
  int faults = 0;
  struct Decided {};
  host::SeriesPlan plan{&game, (games + 1) / 2, options.jobs};
  plan.setup_of = [&](std::int64_t pair) {
    return games::Setup{setup.rules, setup.players, games::game_seed(options.seed, pair)};
  };
  plan.start = [&](std::int64_t /*pair*/, games::Setup each) {
    return std::make_unique<games::Series>(game, std::move(each), 2);
  };
  plan.take = [&](std::int64_t /*pair*/, const games::Match& match) {
    const auto& pair = static_cast<const games::Series&>(match);
    if (pair.down() >= 0) refuse(setup.players[pair.down()], pair.problem());
    comparison.add_pair(static_cast<int>(2 * pair.first_scores()[0]),
                        static_cast<int>(2 * pair.first_scores()[1]));
    const Json record = pair.record();
    for (const JsonView each : record.view()["games"].items()) faults += each.find("faults") ? 1 : 0;
    progress.show(comparison.games(), fmt::format("{:+.0f} Elo", comparison.elo()));
    if (comparison.decided()) throw Decided();
  };
  host::catch_stop_signals();
  try {
    host::play_series(plan, options.programs.settings);
  } catch (const Decided&) {
    progress.clear();
  }
  progress.clear();

  if (options.json) {
    fmt::print("{}\n", comparison.to_json().set("seed", options.seed).set("faults", faults).dump());
    return Exit::done;
  }
  const auto& outcomes = comparison.outcomes();
  fmt::print("A: {}\nB: {}\nSeed {}\n", printable(options.a, 200), printable(options.b, 200), options.seed);
  fmt::print("In {} games A won {}, drew {} and lost {}: {}\n", comparison.games(), outcomes[2], outcomes[1],
             outcomes[0], describe_elo(comparison));
  if (faults > 0) fmt::print("Games with a fault: {}\n", faults);
  fmt::print("{}\n", describe_finding(comparison));
  return Exit::done;
}

}  // namespace

void add_compare_command(Command root) {
  Command command = root.add("compare", "Find out whether one snake or DNA bot is better than another",
                             "palestra compare localhost:9093/nextMove builtin:flood --sprt 0,50");
  const auto options = std::make_shared<CompareOptions>();
  command.argument("A", options->a, "A URL, a built-in or a DNA file; usually the new version");
  command.argument("B", options->b, "One of the same kind");
  command.option("--sprt", "ELO0,ELO1",
                 "Stop as soon as it is known whether A is better by ELO1 or only by ELO0",
                 [options](const std::string& text) { options->sprt = read_sprt(text); });
  command.integer(
      "--games", options->games, 1, league::max_comparison_games,
      fmt::format(
          "The most to play, rounded up to pairs; for DNA a game is a round (default {}, or {} with --sprt)",
          league::usual_comparison_games, league::usual_sprt_games));
  add_game_option(command, every_game(), options->game,
                  "Which game they play (default: darwin for files, otherwise nibbles)");
  options->rules.add_to(command, every_game(), {"--games"});
  options->programs.add_options(command);
  command.seed_option(options->seed);
  command.jobs_option(options->jobs);
  command.json_flag(options->json);
  command.action([options] { return compare(*options); });
}

}  // namespace palestra::cli
