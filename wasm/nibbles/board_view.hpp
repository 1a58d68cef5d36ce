#pragma once

#include <span>

#include "core/nibbles/game.hpp"
#include "wasm/nibbles/looks.hpp"

namespace palestra::page {

/// Where a board's cells lie on the screen.
struct BoardFrame {
  /// As large as fits in `area`, on whole device pixels.
  BoardFrame(ui::Rect area, int width, int height);

  ui::Rect box_of(nibbles::Cell cell) const;
  ImVec2 center_of(nibbles::Cell cell) const { return box_of(cell).center(); }

  ui::Rect box;
  float cell_size;
  int columns;
  int rows;
};

/// The two layers of a board, for drawing something between them.
void draw_board_floor(const BoardFrame& frame);
void draw_snakes(const BoardFrame& frame, const nibbles::Game& game, std::span<const Look> looks,
                 bool name_tags = true);

/// The floor, the snakes with their names, and a mark where each crash happened.
void draw_board(ui::Rect area, const nibbles::Game& game, std::span<const Look> looks);

}  // namespace palestra::page
