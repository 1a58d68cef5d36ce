#pragma once

#include <span>

#include "core/nibbles/game.hpp"
#include "wasm/snakes/board.hpp"

namespace palestra::page {

inline ui::Rect box_of(const BoardFrame& frame, nibbles::Cell cell) {
  return frame.box_of(cell.x, cell.y);
}
ImVec2 heading_of(nibbles::Direction direction);

/// The layer over the floor.
void draw_snakes(const BoardFrame& frame, const nibbles::Game& game, std::span<const Look> looks,
                 bool name_tags = true);

/// The floor, the snakes with their names, and a mark where each crash happened.
void draw_board(ui::Rect area, const nibbles::Game& game, std::span<const Look> looks);

}  // namespace palestra::page
