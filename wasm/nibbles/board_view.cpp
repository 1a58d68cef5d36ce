#include "wasm/nibbles/board_view.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/text.hpp"
#include "wasm/ui/icons.hpp"
#include "wasm/ui/text.hpp"

namespace palestra::page {
namespace {

using nibbles::Cell;

constexpr float wall_width = 2;

ImVec2 unit_vector(nibbles::Direction direction) {
  const Cell step = neighbour({0, 0}, direction);
  return {static_cast<float>(step.x), static_cast<float>(step.y)};
}

float head_radius(const BoardFrame& frame) {
  // On small cells a head is larger than its cell, to keep its mark legible.
  return std::max(frame.cell_size * 0.5F, std::clamp(frame.cell_size * 0.7F, 9.0F, 13.0F));
}

/// One bar for each straight stretch.
void draw_body(const BoardFrame& frame, const nibbles::Board& board, int seat, ui::Color color) {
  const float margin = frame.cell_size < 4 ? frame.cell_size * 0.1F : std::round(frame.cell_size * 0.14F);
  const float radius = frame.cell_size < 10 ? 0 : frame.cell_size * 0.26F;
  const std::vector<Cell> body = board.body(seat);
  Cell from = body.front();
  for (const Cell cell : body) {
    if (cell != body.back() && board.exit_of(cell) == board.exit_of(from)) continue;
    const ui::Rect stretch{frame.box_of({std::min(from.x, cell.x), std::min(from.y, cell.y)}).min,
                           frame.box_of({std::max(from.x, cell.x), std::max(from.y, cell.y)}).max};
    ui::fill(stretch.inset(margin), color, radius);
    from = cell;
  }
}

void draw_head(const BoardFrame& frame, const nibbles::Snake& snake, const Look& look) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 center = frame.center_of(snake.head);
  const float radius = head_radius(frame);
  const ImVec2 ahead = unit_vector(snake.direction) * radius;
  const ImVec2 right(-ahead.y, ahead.x);
  list.AddCircleFilled(center, radius + 1.5F, ui::color::background);
  list.AddTriangleFilled(center + ahead * 1.45F, center + ahead * 0.7F + right * 0.6F,
                         center + ahead * 0.7F - right * 0.6F, ui::mix(look.color, IM_COL32_WHITE, 0.3F));
  draw_badge({look.name, look.mark, ui::mix(look.color, IM_COL32_WHITE, 0.3F)}, center, radius);
}

void draw_name_tag(const BoardFrame& frame, const nibbles::Snake& snake, const Look& look) {
  if (look.name == look.mark) return;
  const std::string name = printable(look.name, 18);
  const ImVec2 size(ui::text_width(name, ui::font::small_bold) + 12, 18);
  const ImVec2 head = frame.center_of(snake.head);
  const float reach = head_radius(frame) * 1.5F + 2;
  const bool below = head.y - reach - size.y < frame.box.min.y;
  const float left = std::max(frame.box.min.x, std::min(head.x - size.x / 2, frame.box.max.x - size.x));
  const ImVec2 corner(left, below ? head.y + reach : head.y - reach - size.y);
  ui::fill({corner, corner + size}, ui::with_alpha(ui::color::background, 0.78F), 5);
  ui::draw_text_in({corner, corner + size}, name, ui::font::small_bold,
                   ui::mix(look.color, IM_COL32_WHITE, 0.4F), ui::Align::center);
}

void draw_crash(const BoardFrame& frame, const nibbles::Loss& loss, const Look& look) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 cell = frame.center_of(loss.cell);
  const float radius = std::max(frame.cell_size * 0.42F, 7.0F);
  // A wall's cell is outside the board; the mark goes on the wall itself.
  ImVec2 center(std::clamp(cell.x, frame.box.min.x, frame.box.max.x),
                std::clamp(cell.y, frame.box.min.y, frame.box.max.y));
  // A fault, or a head that was struck, is marked on the head's edge, to leave its emoji in view.
  if (is_fault(loss.cause) || loss.cause == nibbles::Cause::head_on)
    center += ImVec2(1, 1) * head_radius(frame) * 0.8F;
  list.AddCircleFilled(center, radius * 2, ui::with_alpha(ui::color::danger, 0.22F));
  list.AddCircleFilled(center, radius + 2, look.color);
  list.AddCircleFilled(center, radius, ui::color::text);
  ui::draw_icon(ui::Icon::close, center, ui::color::background, radius * 1.7F);
}

}  // namespace

BoardFrame::BoardFrame(ui::Rect area, int width, int height) : columns(width), rows(height) {
  const float density = ui::display().density;
  const float fitting = std::max(0.5F, std::min(area.width() / width, area.height() / height)) * density;
  // Rounding tiny cells down would waste much of the area.
  cell_size = (fitting < 6 ? fitting : std::floor(fitting)) / density;
  const ImVec2 size = ImVec2(width, height) * cell_size;
  const ImVec2 corner = (area.center() - size / 2) * density;
  box.min = ImVec2(std::floor(corner.x), std::floor(corner.y)) / density;
  box.max = box.min + size;
}

ui::Rect BoardFrame::box_of(Cell cell) const {
  const ImVec2 corner = box.min + ImVec2(cell.x, cell.y) * cell_size;
  return {corner, corner + ImVec2(cell_size, cell_size)};
}

void draw_board_floor(const BoardFrame& frame) {
  const ui::Rect box = frame.box;
  ui::fill(box, ui::color::panel);
  const float hairline = 1 / ui::display().density;
  const int stride = frame.cell_size < 8 ? 10 : 1;
  for (int x = stride; x < frame.columns; x += stride) {
    const float left = frame.box_of({x, 0}).min.x;
    ui::fill({{left, box.min.y}, {left + hairline, box.max.y}}, ui::color::card);
  }
  for (int y = stride; y < frame.rows; y += stride) {
    const float top = frame.box_of({0, y}).min.y;
    ui::fill({{box.min.x, top}, {box.max.x, top + hairline}}, ui::color::card);
  }
  const ui::Rect wall = box.inset(-wall_width);
  ImGui::GetWindowDrawList()->AddRect(wall.min, wall.max, ui::color::line, 4, ImDrawFlags_None, wall_width);
}

void draw_snakes(const BoardFrame& frame, const nibbles::Game& game, std::span<const Look> looks,
                 bool name_tags) {
  const nibbles::Board& board = game.board();
  std::vector<int> seats;
  for (int seat = 0; seat < board.snake_count(); ++seat) {
    if (board.snake(seat).alive) seats.push_back(seat);
  }
  for (const int seat : seats) {
    const float dimming = game.loss_of(seat) != nullptr ? 0.45F : 0;
    draw_body(frame, board, seat, ui::mix(looks[seat].color, ui::color::panel, dimming));
  }
  for (const int seat : seats) {
    if (name_tags) draw_name_tag(frame, board.snake(seat), looks[seat]);
  }
  for (const int seat : seats) draw_head(frame, board.snake(seat), looks[seat]);
  for (const nibbles::Loss& loss : game.losses()) draw_crash(frame, loss, looks[loss.seat]);
}

void draw_board(ui::Rect area, const nibbles::Game& game, std::span<const Look> looks) {
  const BoardFrame frame(area, game.board().width(), game.board().height());
  draw_board_floor(frame);
  draw_snakes(frame, game, looks);
}

}  // namespace palestra::page
