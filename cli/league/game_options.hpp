#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "core/fixtures/nibbles_match.hpp"

namespace palestra::cli {

/// The options of both games, for a command that learns which game it is only after they are all read.
struct LeagueGameOptions {
  fixtures::Game game = fixtures::Game::nibbles;
  /// Both games have --rules, with different values.
  std::optional<std::string> preset;
  fixtures::NibblesRules nibbles;
  int max_bots = -1;
  int max_cycles = -1;
  bool cap_by_worth = false;
  std::vector<std::string> settings;
};

void add_league_game_options(Command command, LeagueGameOptions& options);
/// The same, without --game and --games.
void add_either_games_options(Command command, LeagueGameOptions& options);

/// The chosen game's rules, as a journal keeps them. Throws InputError for an option of the other game.
Json game_rules(const Command& command, const LeagueGameOptions& options);

/// Sets the game, its rules, and the most seats that it has. Throws InputError for an option of the other
/// game.
void apply_game_options(const Command& command, const LeagueGameOptions& options, league::Settings& settings);

}  // namespace palestra::cli
