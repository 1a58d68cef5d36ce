#include "wasm/ui/layout.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <string>

#include <imgui_internal.h>

#include "wasm/browser/channel.hpp"
#include "wasm/ui/text.hpp"

namespace palestra::ui {
namespace {

struct Placement {
  Json where;
  int frame = 0;
};

std::map<std::string, Placement>& placements() {
  static std::map<std::string, Placement> instance;
  return instance;
}

void narrow_layout(float by) {
  ImGuiWindow& window = *ImGui::GetCurrentWindow();
  window.ContentRegionRect.Max.x -= by;
  window.WorkRect.Max.x -= by;
}

}  // namespace

Pane::Pane(std::string_view id, Rect area, ImVec2 margin) {
  place_at(area.min);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, margin);
  ImGui::BeginChild(std::string(id).c_str(), ImMax(area.size(), {1, 1}),
                    ImGuiChildFlags_AlwaysUseWindowPadding, ImGuiWindowFlags_NavFlattened);
  ImGui::PopStyleVar();
}

Pane::~Pane() {
  // ImGui wants an item after the cursor has been moved by hand.
  if (ImGui::GetCurrentWindow()->DC.IsSetPos) ImGui::Dummy({0, 0});
  ImGui::EndChild();
}

Card::Card(Color background) : background_(background) {
  box_.min = ImGui::GetCursorScreenPos();
  box_.max.x = box_.min.x + room();
  // The box is drawn last, when its height is known, and must lie under what it holds.
  layers_.Split(ImGui::GetWindowDrawList(), 2);
  layers_.SetCurrentChannel(ImGui::GetWindowDrawList(), 1);
  place_at(box_.min + ImVec2(margin, margin));
  ImGui::BeginGroup();
  narrow_layout(margin);
}

Card::~Card() {
  narrow_layout(-margin);
  ImGui::EndGroup();
  box_.max.y = ImGui::GetItemRectMax().y + margin;
  layers_.SetCurrentChannel(ImGui::GetWindowDrawList(), 0);
  fill(box_, background_, corner_radius + 2);
  layers_.Merge(ImGui::GetWindowDrawList());
  place_at(box_.min);
  ImGui::Dummy(box_.size());
}

float side_panel_width(Rect screen) {
  return std::round(std::clamp(screen.width() * 0.3F, 360.0F, 420.0F));
}

Rect cut_side_panel(Rect& screen) {
  const Rect panel = screen.cut_right(side_panel_width(screen));
  fill(panel, color::panel);
  return panel;
}

float room() {
  return ImGui::GetContentRegionAvail().x;
}

float share_of_room(int count) {
  return std::floor((room() - gap * (count - 1)) / count);
}

Rect take_row(float height) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size(room(), height);
  ImGui::Dummy(size);
  return {corner, corner + size};
}

void place_at(ImVec2 corner) {
  ImGui::SetCursorScreenPos(corner);
}

void space(float height) {
  ImGui::Dummy({0, std::max(0.0F, height - gap)});
}

void section(std::string_view text) {
  if (ImGui::GetCursorPosY() > 2 * padding) space();
  label(text, font::small_bold, color::muted);
}

void setting(std::string_view text, float control_share) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size(std::round(room() * (1 - control_share)) - gap, control_height);
  draw_text_in({corner, corner + size}, text);
  ImGui::Dummy(size);
  ImGui::SameLine();
}

void place_element(std::string_view id, Rect area) {
  const ImRect clip = ImGui::GetCurrentWindow()->ClipRect;
  Json hidden = Json::array();
  for (const float side :
       {clip.Min.y - area.min.y, area.max.x - clip.Max.x, area.max.y - clip.Max.y, clip.Min.x - area.min.x}) {
    hidden.push(std::max(0.0F, side));
  }
  Json where = Json::object({{"id", id},
                             {"x", area.min.x},
                             {"y", area.min.y},
                             {"width", area.width()},
                             {"height", area.height()},
                             {"zoom", display().zoom},
                             {"clip", std::move(hidden)}});
  Placement& placement = placements()[std::string(id)];
  if (where != placement.where) browser::call("overlay:place", where);
  placement = {std::move(where), ImGui::GetFrameCount()};
}

void hide_unplaced_elements() {
  std::erase_if(placements(), [](const auto& entry) {
    const bool gone = entry.second.frame != ImGui::GetFrameCount();
    if (gone) browser::call("overlay:hide", entry.first);
    return gone;
  });
}

}  // namespace palestra::ui
