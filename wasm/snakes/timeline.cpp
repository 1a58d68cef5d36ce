#include "wasm/snakes/timeline.hpp"

#include "wasm/ui/strings.hpp"

namespace palestra::page {

std::string describe_board(const BoardFrame& frame, const Timeline* timeline) {
  const ui::Filler columns("columns", frame.columns);
  const ui::Filler rows("rows", frame.rows);
  if (timeline == nullptr) return ui::tr("snakes.board-empty", {columns, rows});
  std::string text = ui::tr("snakes.board", {columns, rows, {"turn", timeline->turn_in_view()}});
  for (int seat = 0; seat < std::ssize(timeline->players()); ++seat) {
    const ui::Filler name("name", timeline->looks()[seat].name);
    if (!timeline->is_alive(seat)) {
      text += " " + ui::tr("snakes.board-out", {name});
      continue;
    }
    const ImVec2 cell = (timeline->head_of(frame, seat) - frame.box.min) / frame.cell_size;
    text += " " + ui::tr("snakes.board-snake", {name,
                                                {"column", static_cast<int>(cell.x) + 1},
                                                {"row", static_cast<int>(cell.y) + 1},
                                                {"facts", timeline->describe_snake(seat)}});
  }
  return text;
}

}  // namespace palestra::page
