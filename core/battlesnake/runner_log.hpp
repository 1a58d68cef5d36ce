#pragma once

#include <string>
#include <string_view>

#include "core/battlesnake/replay.hpp"

// The log of Battlesnake's own runner: the game, a request for each state, and the winner, one JSON object a
// line.
namespace palestra::battlesnake {

std::string write_log(const Replay& replay);

/// The runner's last words, such as "Game completed after 57 turns. NAME was the winner."
std::string closing_line(const Replay& replay, const Board& last);

/// Judges by the first line.
bool is_log(std::string_view text);

/// Works out the moves from the states, which are in UTF-8. Where a snake vanishes and more than one move
/// would explain it, the replay has a Doubt. Where the rules do not lead from one state to the next, it stops
/// with a contradiction. Throws InputError, naming `source` and the line, if the log is malformed.
Replay read_log(std::string_view text, std::string_view source);

}  // namespace palestra::battlesnake
