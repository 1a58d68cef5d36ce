#pragma once

#include "wasm/players/look.hpp"

// What every board of snakes is drawn with. Cells count from the top left.
namespace palestra::page {

/// Where a board's cells lie on the screen.
struct BoardFrame {
  /// As large as fits in `area`, on whole device pixels.
  BoardFrame(ui::Rect area, int width, int height);

  ui::Rect box_of(int x, int y) const;
  float head_radius() const;

  ui::Rect box;
  float cell_size;
  int columns;
  int rows;
};

void draw_board_floor(const BoardFrame& frame);
/// A straight piece of a body, which covers both cells and those between them.
void draw_stretch(const BoardFrame& frame, ui::Rect from, ui::Rect to, ui::Color color);
/// `head` is a place on the screen, and `heading` a unit vector.
void draw_head(const BoardFrame& frame, ImVec2 head, ImVec2 heading, const Look& look);
void draw_name_tag(const BoardFrame& frame, ImVec2 head, const Look& look);
/// The mark of a loss. One that is `on_head` goes on the head's edge, to leave its emoji in view.
void draw_crash(const BoardFrame& frame, ImVec2 place, bool on_head, const Look& look);
/// A move, as an arrow in front of the head. `lane` sets arrows that point the same way side by side.
void draw_arrow(const BoardFrame& frame, ImVec2 head, ImVec2 heading, ui::Color color, float lane);

}  // namespace palestra::page
