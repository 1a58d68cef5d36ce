#include "wasm/snakes/board.hpp"

#include <algorithm>
#include <cmath>

#include <imgui_internal.h>

#include "wasm/ui/icons.hpp"

namespace palestra::page {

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

float BoardFrame::head_radius() const {
  // On small cells a head is larger than its cell, to keep its mark legible.
  return std::max(cell_size * 0.5F, std::clamp(cell_size * 0.7F, 9.0F, 13.0F));
}

ui::Rect BoardFrame::box_of(int x, int y) const {
  const ImVec2 corner = box.min + ImVec2(x, y) * cell_size;
  return {corner, corner + ImVec2(cell_size, cell_size)};
}

void draw_board_floor(const BoardFrame& frame) {
  constexpr float wall_width = 2;
  const ui::Rect box = frame.box;
  ui::fill(box, ui::color::panel);
  const float hairline = 1 / ui::display().density;
  const int stride = frame.cell_size < 8 ? 10 : 1;
  for (int x = stride; x < frame.columns; x += stride) {
    const float left = frame.box_of(x, 0).min.x;
    ui::fill({{left, box.min.y}, {left + hairline, box.max.y}}, ui::color::card);
  }
  for (int y = stride; y < frame.rows; y += stride) {
    const float top = frame.box_of(0, y).min.y;
    ui::fill({{box.min.x, top}, {box.max.x, top + hairline}}, ui::color::card);
  }
  const ui::Rect wall = box.inset(-wall_width);
  ImGui::GetWindowDrawList()->AddRect(wall.min, wall.max, ui::color::line, 4, ImDrawFlags_None, wall_width);
}

void draw_stretch(const BoardFrame& frame, ui::Rect from, ui::Rect to, ui::Color color) {
  const float margin = frame.cell_size < 4 ? frame.cell_size * 0.1F : std::round(frame.cell_size * 0.14F);
  const ui::Rect both{ImMin(from.min, to.min), ImMax(from.max, to.max)};
  ui::fill(both.inset(margin), color, frame.cell_size < 10 ? 0 : frame.cell_size * 0.26F);
}

void draw_head(const BoardFrame& frame, ImVec2 head, ImVec2 heading, const Look& look) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float radius = frame.head_radius();
  const ImVec2 ahead = heading * radius;
  const ImVec2 right(-ahead.y, ahead.x);
  list.AddCircleFilled(head, radius + 1.5F, ui::color::background);
  list.AddTriangleFilled(head + ahead * 1.45F, head + ahead * 0.7F + right * 0.6F,
                         head + ahead * 0.7F - right * 0.6F, ui::mix(look.color, IM_COL32_WHITE, 0.3F));
  draw_badge({look.name, look.mark, ui::mix(look.color, IM_COL32_WHITE, 0.3F)}, head, radius);
}

void draw_name_tag(const BoardFrame& frame, ImVec2 head, const Look& look) {
  // Names would cover a small board, where the badges must do.
  constexpr float least_board = 260;
  if (look.name == look.mark || std::max(frame.box.width(), frame.box.height()) < least_board) return;
  const ImVec2 size(std::min(130.0F, ui::text_width(look.name, ui::font::small_bold) + 12), 18);
  const float reach = frame.head_radius() * 1.5F + 2;
  const bool below = head.y - reach - size.y < frame.box.min.y;
  const float left = std::max(frame.box.min.x, std::min(head.x - size.x / 2, frame.box.max.x - size.x));
  const ImVec2 corner(left, below ? head.y + reach : head.y - reach - size.y);
  ui::fill({corner, corner + size}, ui::with_alpha(ui::color::background, 0.78F), 5);
  ui::draw_text_in({corner, corner + size}, look.name, ui::font::small_bold,
                   ui::mix(look.color, IM_COL32_WHITE, 0.4F), ui::Align::center);
}

void draw_crash(const BoardFrame& frame, ImVec2 place, bool on_head, const Look& look) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float radius = std::max(frame.cell_size * 0.42F, 7.0F);
  // A wall's cell is outside the board; the mark goes on the wall itself.
  ImVec2 center(std::clamp(place.x, frame.box.min.x, frame.box.max.x),
                std::clamp(place.y, frame.box.min.y, frame.box.max.y));
  if (on_head) center += ImVec2(1, 1) * frame.head_radius() * 0.8F;
  list.AddCircleFilled(center, radius * 2, ui::with_alpha(ui::color::danger, 0.22F));
  list.AddCircleFilled(center, radius + 2, look.color);
  list.AddCircleFilled(center, radius, ui::color::text);
  ui::draw_icon(ui::Icon::close, center, ui::color::background, radius * 1.7F);
}

void draw_arrow(const BoardFrame& frame, ImVec2 head, ImVec2 heading, ui::Color color, float lane) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 right(-heading.y, heading.x);
  const float size = std::max(frame.cell_size, 14.0F);
  const ImVec2 base = head + (heading * 0.8F + right * lane * 0.62F) * size;
  for (const float outline : {2.0F, 0.0F}) {
    const ui::Color ink = outline > 0 ? ui::color::background : color;
    const float half = size * 0.3F + outline;
    list.AddTriangleFilled(base + heading * (size * 0.62F + outline * 1.6F),
                           base + right * half - heading * outline, base - right * half - heading * outline,
                           ink);
  }
}

}  // namespace palestra::page
