#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "core/nibbles/endpoints.hpp"
#include "core/nibbles/referee.hpp"

// What the commands that play Nibbles share.
namespace palestra::cli {

struct NibblesOptions {
  nibbles::Rules rules;
  int timeout_ms = nibbles::default_timeout_ms;
};

/// --size, --end, --timeout and --on-fault. `label` starts the help of each.
void add_nibbles_options(Command command, NibblesOptions& options, const std::string& label = "");

/// A PLAYER argument. Throws InputError.
nibbles::Endpoint read_snake_player(const std::string& text);
/// The players of an endpoints.json. Throws InputError.
std::vector<nibbles::Endpoint> read_snake_players(const std::string& path);

/// Plays a whole game. Each thread keeps its own connections from one game to the next.
nibbles::Referee play_nibbles(const NibblesOptions& options, std::span<const nibbles::Endpoint> players,
                              Seed seed);

/// One line, such as "2 (flood) ran into 1 (clockwise) at (4, 7) on turn 57".
std::string describe_loss(const nibbles::Loss& loss, const nibbles::Replay& replay);

}  // namespace palestra::cli
