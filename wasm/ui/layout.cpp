#include "wasm/ui/layout.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include <imgui_internal.h>

#include "wasm/browser/page.hpp"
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

enum class PagePart { arena, side_panel };
std::optional<PagePart> part_to_show;

float stacked_panel_height() {
  return std::max(560.0F, ImGui::GetIO().DisplaySize.y - 64);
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
                    ImGuiChildFlags_AlwaysUseWindowPadding,
                    ImGuiWindowFlags_NavFlattened | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar();
  // ImGui skips a pane that is scrolled out of view, but a screen reader must still find what it holds.
  ImGuiWindow& window = *ImGui::GetCurrentWindow();
  window.SkipItems = window.Hidden = false;
  window.HiddenFramesCanSkipItems = 0;
  // The scrollbar goes in the margin, so that no control moves when it comes.
  if (!window.ScrollbarY || margin.x <= window.ScrollbarSizes.x) return;
  narrow_layout(-window.ScrollbarSizes.x);
  window.InnerClipRect.Max.x = window.InnerRect.Max.x;
  ImGui::PopClipRect();
  ImGui::PushClipRect(window.InnerClipRect.Min, window.InnerClipRect.Max, false);
}

Pane::~Pane() {
  // ImGui wants an item after the cursor has been moved by hand.
  if (ImGui::GetCurrentWindow()->DC.IsSetPos) ImGui::Dummy({0, 0});
  ImGui::EndChild();
}

Card::Card(Color background, std::string_view name) : group_(Role::group, name), background_(background) {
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
  const bool scrolls = screen.height() > ImGui::GetIO().DisplaySize.y;
  const Rect panel = !display().stacked
                         ? screen.cut_right(side_panel_width(screen))
                         : screen.cut_bottom(scrolls ? stacked_panel_height() : screen.height() * 0.7F);
  fill(panel, color::panel);
  return panel;
}

ScrollingPage::ScrollingPage(Rect window, float bar_height, float least_arena_height)
    : pane_("page", window, {0, 0}) {
  constexpr float least_height = 600;
  // A notice may have shortened the view, which must not move what is on the page.
  window.max = ImGui::GetIO().DisplaySize;
  // Upright, the panel's tabs show under the arena, so that people see that there is more.
  const float peeking = window.height() > window.width() ? finger_size : 0;
  const float arena =
      std::max(least_arena_height,
               std::round(std::min(window.height() - bar_height - peeking, 0.5F * window.width() + 380)));
  area_ = take_row(display().stacked ? bar_height + arena + stacked_panel_height()
                                     : std::max(std::floor(window.height()), least_height));
  if (const std::optional<PagePart> part = std::exchange(part_to_show, std::nullopt)) {
    const bool needs_bars_room = bar_height + arena > window.height();
    ImGui::SetScrollY(part == PagePart::side_panel && display().stacked ? bar_height + arena
                      : needs_bars_room                                 ? bar_height
                                                                        : 0);
    mirror_soon();
  }
}

void scroll_to_arena() {
  part_to_show = PagePart::arena;
  browser::request_frame();
}

void scroll_to_side_panel() {
  part_to_show = PagePart::side_panel;
  browser::request_frame();
}

float room() {
  return ImGui::GetContentRegionAvail().x;
}

float share_of_room(int count) {
  return std::floor((room() - gap * (count - 1)) / count);
}

void beside(float width, float spacing) {
  const float edge = ImGui::GetCurrentWindow()->ContentRegionRect.Max.x;
  if (ImGui::GetItemRectMax().x + spacing + width <= edge) ImGui::SameLine(0, spacing);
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
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  note_text_at({corner, corner + ImVec2(room(), font::small_bold.line_height())}, text, Role::heading);
  const Group unheard(Role::hidden);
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
