#include "cli/league/game_options.hpp"

#include <fmt/core.h>

#include "cli/nibbles/play.hpp"
#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/darwin/match.hpp"

namespace palestra::cli {
namespace {

void refuse_options(const Command& command, std::initializer_list<const char*> names, std::string_view game) {
  for (const char* name : names) {
    if (command.given(name))
      throw InputError(fmt::format("{} is only for --game {}. Leave it out.", name, game));
  }
}

int choose_preset(const std::string& word, std::span<const std::string_view> names) {
  try {
    return choose_name(word, names);
  } catch (const InputError& error) {
    throw InputError(fmt::format("--rules: {}", error.what()));
  }
}

darwin::MatchSettings darwin_settings_of(const LeagueGameOptions& options) {
  darwin::MatchSettings settings;
  if (options.preset) {
    settings.rules =
        darwin::rules_of(static_cast<darwin::Preset>(choose_preset(*options.preset, darwin::preset_names)));
  }
  if (options.max_bots >= 0) settings.max_bots = options.max_bots;
  if (options.max_cycles >= 0) settings.max_cycles = options.max_cycles;
  settings.cap_by_worth = options.cap_by_worth;
  for (const std::string& text : options.settings) {
    const Json changes = Json::parse(text, "--settings");
    settings = darwin::settings_from_json(changes.view(), settings);
  }
  return settings;
}

}  // namespace

void add_league_game_options(Command command, LeagueGameOptions& options) {
  command.option("--game", "nibbles|darwin", "Which game the entrants play",
                 [&options](const std::string& text) {
                   options.game = static_cast<fixtures::Game>(choose_name(text, fixtures::game_names));
                 });
  command.require("--game");
  command.integer("--games", options.nibbles.games, 1, fixtures::max_games_a_match,
                  "Nibbles: games a match, rounded up so that each entrant has each seat equally often");
  add_either_games_options(command, options);
}

void add_either_games_options(Command command, LeagueGameOptions& options) {
  command.option("--rules", "NAME",
                 "Nibbles: classic (default), lagash or tron. Darwin: f1 (default), f2, f3 or no-costs",
                 [&options](const std::string& text) { options.preset = text; });

  nibbles::Rules& rules = options.nibbles.game;
  command.option("--size", "WxH", "Nibbles: the board (default 30x30)",
                 [&rules](const std::string& text) { read_board_size(text, rules); });
  command.choice("--end", rules.ending, nibbles::ending_names, "Nibbles: when a game ends");
  command.integer("--timeout", options.nibbles.timeout_ms, 1, nibbles::max_timeout_ms,
                  "Nibbles: milliseconds for each answer");
  command.choice("--on-fault", rules.on_fault, nibbles::fault_policy_names,
                 "Nibbles: what becomes of a bot that is late or wrong");

  command.integer("--max-bots", options.max_bots, 0, darwin::max_world_bots,
                  "Darwin: the cap on a species; 0 lifts it (default 500)");
  command.integer("--max-cycles", options.max_cycles, 0, darwin::max_round_cycles,
                  "Darwin: the cap on a round's cycles; 0 lifts it (default 5000)");
  command.flag("--cap-by-worth", options.cap_by_worth,
               "Darwin: at the cycle cap the most worth wins, not the most bots");
  command.option("--settings", "JSON", "Darwin: single values, as for `darwin match`",
                 [&options](const std::string& text) { options.settings.push_back(text); });
}

Json game_rules(const Command& command, const LeagueGameOptions& options) {
  if (options.game == fixtures::Game::darwin) {
    refuse_options(command, {"--size", "--end", "--timeout", "--on-fault"}, "nibbles");
    return darwin::settings_to_json(darwin_settings_of(options));
  }
  refuse_options(command, {"--max-bots", "--max-cycles", "--cap-by-worth", "--settings"}, "darwin");
  fixtures::NibblesRules rules = options.nibbles;
  if (options.preset)
    rules.game.preset = static_cast<nibbles::Preset>(choose_preset(*options.preset, nibbles::preset_names));
  return to_json(rules);
}

void apply_game_options(const Command& command, const LeagueGameOptions& options,
                        league::Settings& settings) {
  const bool dna = options.game == fixtures::Game::darwin;
  if (dna) refuse_options(command, {"--games", "--stateless", "--endpoints"}, "nibbles");
  settings.game = fixtures::game_names[static_cast<int>(options.game)];
  settings.rules = game_rules(command, options);
  settings.seats = dna ? darwin::max_entrants : nibbles::seats_on(options.nibbles.game);
}

}  // namespace palestra::cli
