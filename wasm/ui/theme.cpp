#include "wasm/ui/theme.hpp"

#include <algorithm>
#include <array>

#include "wasm/browser/channel.hpp"

namespace palestra::ui {
namespace {

constexpr float usual_control_height = 34;
float present_control_height = usual_control_height;

float brightness_of(Color color) {
  const ImVec4 parts = ImGui::ColorConvertU32ToFloat4(color);
  return 0.299F * parts.x + 0.587F * parts.y + 0.114F * parts.z;
}

}  // namespace

const float& control_height = present_control_height;

Color with_alpha(Color color, float alpha) {
  return (color & ~IM_COL32_A_MASK) | static_cast<Color>(alpha * 255) << IM_COL32_A_SHIFT;
}

Color mix(Color from, Color to, float share) {
  const ImVec4 a = ImGui::ColorConvertU32ToFloat4(from);
  const ImVec4 b = ImGui::ColorConvertU32ToFloat4(to);
  return ImGui::ColorConvertFloat4ToU32(a + (b - a) * ImVec4(share, share, share, share));
}

Color ink_on(Color background) {
  return brightness_of(background) > 0.45F ? color::background : color::text;
}

Color player_color(int index) {
  constexpr std::array<unsigned, 20> palette{
      0xff9f43, 0x54a8ff, 0xc58af9, 0x7ddf64, 0xff6b9d, 0xf5e050, 0x4ee1e8, 0xe0705a, 0xb8c4d6, 0x8c8cff,
      0x2fae7e, 0xffc9a8, 0xd957d9, 0xb3b83a, 0x3f8fa8, 0xb98552, 0xc8f7c5, 0xf7b2e6, 0xa8dcff, 0x8a7fa8};
  return rgb(palette[index % palette.size()]);
}

std::optional<Color> css_color(std::string_view name) {
  const browser::Message message = browser::call("text:color", name);
  if (message.data().is_null()) return std::nullopt;
  const std::vector<JsonView> parts = message.data().items();
  const Color color = IM_COL32(parts[0].integer(), parts[1].integer(), parts[2].integer(), 0xFF);
  constexpr float dimmest = 0.29F;
  const float brightness = brightness_of(color);
  return brightness >= dimmest ? color
                               : mix(color, IM_COL32_WHITE, (dimmest - brightness) / (1 - brightness));
}

float target(float usual) {
  return display().touch_sized ? std::max(usual, finger_size) : usual;
}

void apply_theme() {
  present_control_height = target(usual_control_height);
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {0, 0};
  style.FramePadding = {10, 8};
  style.ItemSpacing = {gap, gap};
  style.WindowBorderSize = style.ChildBorderSize = 0;
  style.FrameRounding = style.PopupRounding = style.GrabRounding = corner_radius;
  style.ScrollbarSize = display().touch_sized ? 4 : 10;
  style.DisabledAlpha = 0.4F;

  const auto set = [&style](std::initializer_list<ImGuiCol> slots, Color value) {
    for (const ImGuiCol slot : slots) style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(value);
  };
  set({ImGuiCol_Text}, color::text);
  set({ImGuiCol_TextDisabled}, color::muted);
  set({ImGuiCol_WindowBg, ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg}, 0);
  set({ImGuiCol_PopupBg}, color::card);
  set({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab}, color::line);
  set({ImGuiCol_NavHighlight}, color::text);
}

Display& display() {
  static Display instance;
  return instance;
}

void fill(Rect area, Color color, float radius) {
  ImGui::GetWindowDrawList()->AddRectFilled(area.min, area.max, color, radius);
}

}  // namespace palestra::ui
