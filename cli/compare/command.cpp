#include "cli/compare/command.hpp"

#include <filesystem>
#include <memory>

#include <fmt/core.h>

#include "cli/darwin/inputs.hpp"
#include "cli/game_options.hpp"
#include "cli/jobs.hpp"
#include "cli/nibbles/http_client.hpp"
#include "cli/nibbles/play.hpp"
#include "cli/progress.hpp"
#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/fixtures/entries.hpp"
#include "core/fixtures/paired_games.hpp"
#include "core/league/comparison.hpp"

namespace palestra::cli {
namespace {

struct CompareOptions {
  std::string a;
  std::string b;
  std::optional<league::Sprt> sprt;
  GameOptions rules;
  int games = 0;
  int jobs = 1;
  Seed seed = 0;
  bool json = false;
};

/// A's half-points, and what to say if a bot faulted.
struct Played {
  int half_points = 0;
  std::string fault;
};

struct Contenders {
  std::function<Played(std::int64_t game)> play;
  bool side_by_side = true;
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

bool names_dna(const std::string& text) {
  std::error_code absent;
  return text.find("://") == std::string::npos &&
         (fixtures::is_dna_file_name(text) || std::filesystem::is_regular_file(text, absent));
}

/// Losing every game for being switched off would say nothing of a bot's strength.
void require_up(const nibbles::Url& url, int timeout_ms) {
  const HttpRequest probe{&url, 0, nibbles::probe_request()};
  const std::string problem = nibbles::probe_problem(
      HttpClient().exchange({&probe, 1}, nibbles::probe_timeout_ms(timeout_ms)).front().reply);
  if (problem.empty()) return;
  throw InputError(
      fmt::format("{} cannot be reached: {}. Start it, or see `palestra bot check`.", url.text(), problem));
}

Contenders snakes_of(const CompareOptions& options, const NibblesOptions& rules) {
  const std::vector players{read_snake_player(options.a), read_snake_player(options.b)};
  for (const nibbles::Endpoint& player : players) {
    if (player.url() != nullptr) require_up(*player.url(), rules.timeout_ms);
  }
  const auto play = [rules, players, seed = options.seed](std::int64_t game) {
    const nibbles::Referee referee =
        play_nibbles(rules, fixtures::paired_seats(players, game), fixtures::paired_seed(seed, game));
    const std::optional<nibbles::Loss> fault = first_fault(referee.replay());
    return Played{fixtures::half_points(referee.game(), game),
                  fault ? describe_loss(*fault, referee.replay()) : ""};
  };
  return {play, nibbles::all_stateless(players)};
}

Contenders species_of(const CompareOptions& options, const darwin::MatchSettings& settings) {
  const darwin::MatchSetup setup{
      settings, {read_dna_file(options.a), read_dna_file(options.b)}, options.seed};
  return {[setup](std::int64_t game) {
    return Played{fixtures::half_points(play_round(fixtures::paired_round(setup, game)), game)};
  }};
}

Contenders contenders_of(const Command& command, const CompareOptions& options) {
  const bool dna = names_dna(options.a);
  if (dna != names_dna(options.b)) throw InputError("give two snakes or two DNA files, not one of each.");
  return dna ? species_of(options, choose_darwin(command, options.rules))
             : snakes_of(options, choose_nibbles(command, options.rules));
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

Exit compare(const Command& command, const CompareOptions& options) {
  const Contenders contenders = contenders_of(command, options);
  const int games = options.games > 0 ? options.games
                    : options.sprt    ? league::usual_sprt_games
                                      : league::usual_comparison_games;
  league::Comparison comparison(options.sprt);
  Progress progress("games", options.sprt ? 0 : games + games % 2);
  int faults = 0;
  run_in_order(contenders.side_by_side ? options.jobs : 1, (games + 1) / 2, [&](std::int64_t pair) -> Finish {
    return [&, played = std::array{contenders.play(2 * pair), contenders.play(2 * pair + 1)}] {
      comparison.add_pair(played[0].half_points, played[1].half_points);
      for (const Played& game : played) {
        if (game.fault.empty() || ++faults > 1) continue;
        progress.clear();
        fmt::print(stderr, "A bot faulted: {}\n", game.fault);
      }
      progress.show(comparison.games(), fmt::format("{:+.0f} Elo", comparison.elo()));
      return !comparison.decided();
    };
  });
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
  add_game_options(command, options->rules);
  command.seed_option(options->seed);
  command.jobs_option(options->jobs);
  command.json_flag(options->json);
  command.action([command, options] { return compare(command, *options); });
}

}  // namespace palestra::cli
