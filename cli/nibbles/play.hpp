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

/// --size, --rules, --end, --timeout and --on-fault.
void add_nibbles_options(Command command, NibblesOptions& options);
/// "30x20", for --size.
void read_board_size(const std::string& text, nibbles::Rules& rules);

/// A PLAYER argument. Throws InputError.
nibbles::Endpoint read_snake_player(const std::string& text);
/// The players of an endpoints.json. Throws InputError.
std::vector<nibbles::Endpoint> read_snake_players(const std::string& path);

/// Asks the living players about the referee's board: one answer for each seat. Each thread keeps its own
/// connections from one call to the next.
std::vector<nibbles::Answer> ask_players(const nibbles::Referee& referee,
                                         std::span<const nibbles::Endpoint> players, int timeout_ms);

/// Plays a whole game.
nibbles::Referee play_nibbles(const NibblesOptions& options, std::span<const nibbles::Endpoint> players,
                              Seed seed);

/// One line, such as "2 (flood) ran into 1 (clockwise) at (4, 7) on turn 57".
std::string describe_loss(const nibbles::Loss& loss, const nibbles::Replay& replay);

}  // namespace palestra::cli
