#pragma once

#include <span>

#include "core/battlesnake/replay.hpp"
#include "wasm/snakes/board.hpp"

// Battlesnake's y grows upwards, and the screen's downwards.
namespace palestra::page {

ImVec2 center_of(const BoardFrame& frame, battlesnake::Cell cell);
ImVec2 heading_of(battlesnake::Move move);

/// Hazards, food and snakes. Those that went out on this turn are still there, faded. `last` is the turn that
/// led to the position, or null; with `name_tags` its shouts are shown too.
void draw_position(const BoardFrame& frame, const battlesnake::Board& board, const battlesnake::Turn* last,
                   std::span<const Look> looks, bool name_tags);

}  // namespace palestra::page
