#pragma once

#include <initializer_list>
#include <optional>
#include <string>

#include "cli/command.hpp"
#include "cli/darwin/inputs.hpp"
#include "cli/nibbles/play.hpp"

namespace palestra::cli {

/// The options of both games, for a command that learns which game it is only after they are all read.
struct GameOptions {
  /// Both games have --rules, with different values.
  std::optional<std::string> preset;
  NibblesOptions nibbles;
  DarwinOptions darwin;
};

void add_game_options(Command command, GameOptions& options);

/// Each throws InputError if an option of the other game was given.
NibblesOptions choose_nibbles(const Command& command, const GameOptions& options);
darwin::MatchSettings choose_darwin(const Command& command, const GameOptions& options);

/// Throws InputError if one of these options, which only `game` has, was given.
void refuse_options(const Command& command, std::initializer_list<const char*> names, std::string_view game);

}  // namespace palestra::cli
