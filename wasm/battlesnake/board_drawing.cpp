#include "wasm/battlesnake/board_drawing.hpp"

#include <algorithm>
#include <cstdlib>
#include <numbers>

#include "core/common/text.hpp"

namespace palestra::page {
namespace {

constexpr ui::Color food_color = ui::rgb(0xff5c8a);
constexpr ui::Color hazard_color = ui::rgb(0x9b6bff);

ui::Rect cell_box(const BoardFrame& frame, battlesnake::Cell cell) {
  return frame.box_of(cell.x, frame.rows - 1 - cell.y);
}

/// The more a cell hurts, the stronger its tint. It is hatched too, and one that heals has a cross.
void draw_hazards(const BoardFrame& frame, const battlesnake::Board& board) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (int index = 0; index < board.area() && !board.hazards().empty(); ++index) {
    const battlesnake::Cell cell = board.cell_at(index);
    if (board.hazard_count(cell) == 0) continue;
    const int damage = board.hazard_count(cell) * board.hazard_damage();
    const ui::Color color = damage < 0 ? ui::color::accent : hazard_color;
    const ui::Rect box = cell_box(frame, cell);
    ui::fill(box,
             ui::with_alpha(color, 0.16F + 0.004F * std::min(std::abs(damage), battlesnake::max_health)));
    if (frame.cell_size < 12) continue;
    const ui::Color ink = ui::with_alpha(color, 0.4F);
    if (damage >= 0) {
      list.AddLine({box.min.x, box.max.y}, {box.max.x, box.min.y}, ink);
      continue;
    }
    for (const ImVec2 arm : {ImVec2(0.2F, 0.05F), ImVec2(0.05F, 0.2F)}) {
      ui::fill({box.center() - arm * frame.cell_size, box.center() + arm * frame.cell_size}, ink);
    }
  }
}

void draw_snake_body(const BoardFrame& frame, const battlesnake::Board& board, int seat, ui::Color color) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(frame.box.min, frame.box.max, true);
  const auto join = [&](battlesnake::Cell from, battlesnake::Cell to) {
    draw_stretch(frame, cell_box(frame, from), cell_box(frame, to), color);
  };
  for (int index = 1; index < board.snake(seat).length; ++index) {
    const battlesnake::Cell ahead = board.segment(seat, index - 1);
    const battlesnake::Cell behind = board.segment(seat, index);
    const int across = ahead.x - behind.x;
    const int upwards = ahead.y - behind.y;
    if (std::abs(across) + std::abs(upwards) <= 1) {
      join(behind, ahead);
      continue;
    }
    // It wraps, so each end runs out over its own edge.
    const int x = std::clamp(across, -1, 1);
    const int y = std::clamp(upwards, -1, 1);
    join(behind, {behind.x - x, behind.y - y});
    join(ahead, {ahead.x + x, ahead.y + y});
  }
  list.PopClipRect();
}

/// An arc around the head, which shrinks as the snake starves.
void draw_health(const BoardFrame& frame, ImVec2 head, int health) {
  constexpr float top = -std::numbers::pi_v<float> / 2;
  constexpr int low_health = 25;
  const float thickness = std::max(2.0F, frame.head_radius() * 0.14F);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PathArcTo(head, frame.head_radius() - thickness, top,
                 top + 2 * std::numbers::pi_v<float> * health / battlesnake::max_health);
  list.PathStroke(health <= low_health ? ui::rgb(0xd11a2a) : ui::with_alpha(ui::color::background, 0.6F),
                  ImDrawFlags_None, thickness);
}

/// A bubble on the other side of the head from the name. A tip gives the whole of a long one.
void draw_shout(const BoardFrame& frame, ImVec2 head, std::string_view shout) {
  const std::string text = printable(shout, battlesnake::max_shout_characters);
  const ImVec2 size(std::min(220.0F, ui::text_width(text, ui::font::small) + 16), 20);
  const float reach = frame.head_radius() * 1.5F + 2;
  const bool name_is_below = head.y - reach - 18 < frame.box.min.y;
  float top = head.y + reach + (name_is_below ? size.y : 0);
  if (top + size.y > frame.box.max.y) top = head.y - reach - 2 * size.y;
  const ImVec2 corner(std::max(frame.box.min.x, std::min(head.x - size.x / 2, frame.box.max.x - size.x)),
                      top);
  ui::fill({corner, corner + size}, ui::color::text, 9);
  ui::draw_text_in({corner + ImVec2(6, 0), corner + size - ImVec2(6, 0)}, text, ui::font::small,
                   ui::color::background, ui::Align::center);
}

}  // namespace

ImVec2 center_of(const BoardFrame& frame, battlesnake::Cell cell) {
  return cell_box(frame, cell).center();
}

ImVec2 heading_of(battlesnake::Move move) {
  constexpr std::array<ImVec2, 4> headings{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
  return headings[static_cast<int>(move)];
}

void draw_position(const BoardFrame& frame, const battlesnake::Board& board, const battlesnake::Turn* last,
                   std::span<const Look> looks, bool name_tags) {
  std::vector<int> living;
  std::vector<int> just_out;
  for (int seat = 0; seat < board.snake_count(); ++seat) {
    const battlesnake::Snake& snake = board.snake(seat);
    if (snake.alive) living.push_back(seat);
    if (!snake.alive && snake.exit.turn == board.turn()) just_out.push_back(seat);
  }
  const auto head = [&](int seat) { return center_of(frame, board.snake(seat).head); };

  draw_hazards(frame, board);
  for (const battlesnake::Cell cell : board.food()) {
    ImGui::GetWindowDrawList()->AddCircleFilled(center_of(frame, cell),
                                                std::max(1.5F, frame.cell_size * 0.22F), food_color);
  }
  for (const int seat : just_out)
    draw_snake_body(frame, board, seat, ui::mix(looks[seat].color, ui::color::panel, 0.6F));
  for (const int seat : living) draw_snake_body(frame, board, seat, looks[seat].color);
  for (const int seat : living) {
    if (name_tags) draw_name_tag(frame, head(seat), looks[seat]);
  }
  for (const int seat : living) {
    draw_head(frame, head(seat), heading_of(board.snake(seat).last_move), looks[seat]);
    if (!board.constricts()) draw_health(frame, head(seat), board.snake(seat).health);
  }
  for (const int seat : just_out) {
    const auto shares_cell = [&](int other) { return board.snake(other).head == board.snake(seat).head; };
    draw_crash(frame, head(seat), std::any_of(living.begin(), living.end(), shares_cell), looks[seat]);
  }
  for (const int seat : living) {
    if (name_tags && last && !last->shout_of(seat).empty())
      draw_shout(frame, head(seat), last->shout_of(seat));
  }
}

}  // namespace palestra::page
