#include "wasm/ui/rows.hpp"

#include <algorithm>

#include "wasm/ui/layout.hpp"

namespace palestra::ui {
namespace {

constexpr int mirrored_rows = 32;

}  // namespace

void draw_rows(int count, float height, const std::function<void(int)>& draw_row) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  ImGuiListClipper clipper;
  const float top = ImGui::GetWindowDrawList()->GetClipRectMin().y - ImGui::GetCursorScreenPos().y;
  const int first = std::clamp(static_cast<int>(top / height), 0, count);
  clipper.Begin(count, height);
  // A screen reader reads on past the edge, and its focus then brings more rows.
  if (is_mirrored() && count > 0)
    clipper.IncludeItemsByIndex(std::max(0, first - mirrored_rows),
                                std::min(count, first + 2 * mirrored_rows));
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) draw_row(index);
  }
  ImGui::PopStyleVar();
}

Hit clickable_row(std::string_view id, std::string_view label, float height, bool striped, bool selected) {
  const Hit hit =
      hit_area(id, {room(), height}, label, "", {.on = selected ? std::optional(true) : std::nullopt});
  const Color color = selected      ? with_alpha(color::accent, 0.16F)
                      : hit.hovered ? color::control
                                    : with_alpha(color::text, striped ? 0.035F : 0);
  fill(hit.box, color, 5);
  return hit;
}

void draw_progress_bar(Rect box, double share) {
  fill(box, color::control, box.height() / 2);
  if (share <= 0) return;
  const float width = std::max(box.height(), box.width() * static_cast<float>(std::min(share, 1.0)));
  fill(box.cut_left(width), color::accent, box.height() / 2);
}

}  // namespace palestra::ui
