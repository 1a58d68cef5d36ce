#include "wasm/ui/transport.hpp"

#include <algorithm>

#include "wasm/ui/controls.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::ui {
namespace {

/// Under this width the sliders go on a second line.
constexpr float one_line_width = 620;

float speed_slider_width() {
  return display().touch_sized && ImGui::GetWindowWidth() < 760 ? 68 : 96;
}

float speed_label_width() {
  return speed_slider_width() + 8;
}

}  // namespace

Pane transport_pane(Rect& arena, bool has_scrubber) {
  const float margin = display().touch_sized ? 6 : 12;
  const float height =
      has_scrubber && arena.width() < one_line_width ? 2 * control_height + gap : control_height;
  return {"transport", arena.cut_bottom(height + 2 * margin), {padding, margin}};
}

bool transport_has_two_lines() {
  return ImGui::GetWindowHeight() > 2 * control_height;
}

bool play_button(std::string_view key, std::string_view label, bool playing) {
  return button(key, {playing ? Icon::pause : Icon::play, Emphasis::primary, 116, tr(label)});
}

bool transport_button(std::string_view key, Icon icon, bool enabled) {
  ImGui::SameLine(0, 4);
  const Disabled disabled(!enabled);
  return icon_button(key, icon, Emphasis::normal);
}

bool scrubber(std::string_view key, int& place, std::optional<int> last) {
  if (!transport_has_two_lines()) ImGui::SameLine();
  const Disabled nothing(!last);
  const float width = room() - speed_slider_width() - speed_label_width() - padding;
  return slider(key, place, 0, last.value_or(0), std::to_string(place), width) && last;
}

bool speed_slider(std::string_view key, int& speed, std::span<const int> speeds, std::string_view shown) {
  ImGui::SameLine(0, padding);
  int index = static_cast<int>(std::find(speeds.begin(), speeds.end() - 1, speed) - speeds.begin());
  const bool changed = slider(key, index, 0, speeds.size() - 1, shown, speed_slider_width());
  if (changed) speed = speeds[index];
  const Group unheard(Role::hidden);
  const ImVec2 corner(ImGui::GetItemRectMax().x + 4, ImGui::GetItemRectMin().y);
  draw_text_in({corner, corner + ImVec2(speed_label_width() - 4, control_height)}, shown, font::body,
               color::muted);
  return changed;
}

}  // namespace palestra::ui
