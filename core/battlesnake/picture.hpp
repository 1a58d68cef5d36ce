#pragma once

#include <string>

#include "core/battlesnake/replay.hpp"

namespace palestra::battlesnake {

/// One of a replay's positions for a terminal, with a line about each snake. A snake is a letter, which is a
/// capital on its head; food is * and a hazard ~. `colored` adds ANSI colours.
std::string board_text(const Replay& replay, const Board& board, bool colored = false);

}  // namespace palestra::battlesnake
