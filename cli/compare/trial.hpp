#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/programs.hpp"
#include "cli/rule_options.hpp"
#include "host/line_file.hpp"

// What compare, gauntlet and tune share: their players, and playing a comparison as a league.
namespace palestra::cli {

struct TrialOptions {
  /// --game, the rules, --seed, --jobs, --json and those of the programs.
  void add_to(Command command);

  /// --game; or else the first game whose entrants are files, if these are files; or else the first game.
  const games::Game& game_for(const std::vector<std::string>& arguments) const;
  /// One bot, as it was typed.
  games::Entrant read_bot(const games::Game& chosen, const std::string& text) const;
  /// Each argument may also be a folder or an endpoints.json.
  std::vector<games::Entrant> read_rivals(const games::Game& chosen,
                                          const std::vector<std::string>& arguments) const;

  const games::Game* game = nullptr;
  RuleOptions rules;
  Programs programs;
  /// The journal, or empty.
  std::string save;
  int jobs = 1;
  Seed seed = 0;
  bool json = false;
};

/// Opens the journal at `path` if it holds this very comparison, and otherwise makes it. With no path it is a
/// scratch file. Unless `seed_given`, a stored seed takes the place of the settings' own.
std::unique_ptr<host::JournalFile> open_comparison(const std::string& path, league::Settings settings,
                                                   std::vector<games::Entrant> entrants, bool seed_given);

/// Plays what is left of it. Gives false if it stopped midway for a bot that is down; throws InputError if
/// one is down from the start.
bool play_comparison(host::JournalFile& journal, TrialOptions& options, const std::string& resume_command);

}  // namespace palestra::cli
