#pragma once

#include <optional>
#include <string_view>

#include <imgui.h>

// The page's look. All sizes are in layout pixels, which grow with the window (see Display).
namespace palestra::ui {

using Color = ImU32;

constexpr Color rgb(unsigned hex) {
  return IM_COL32(hex >> 16, hex >> 8 & 0xFF, hex & 0xFF, 0xFF);
}

namespace color {
constexpr Color background = rgb(0x0d1117);
constexpr Color panel = rgb(0x151b24);
constexpr Color card = rgb(0x1c2430);
constexpr Color control = rgb(0x273140);
constexpr Color line = rgb(0x303b4c);
constexpr Color text = rgb(0xe8edf4);
constexpr Color muted = rgb(0x9aa7b8);
constexpr Color accent = rgb(0x35d0a5);
constexpr Color on_accent = rgb(0x06211a);
constexpr Color warning = rgb(0xf2c14e);
constexpr Color danger = rgb(0xff8478);
}  // namespace color

/// It is `finger_size` while the display is touch-sized.
extern const float& control_height;
constexpr float finger_size = 44;
/// The least size of text while the display is touch-sized.
constexpr float legible_size = 14;
constexpr float corner_radius = 7;
constexpr float gap = 8;
constexpr float padding = 16;

Color with_alpha(Color color, float alpha);
Color mix(Color from, Color to, float share);
/// Black or white, whichever reads better on that colour.
Color ink_on(Color background);
/// The colour of the nth player or species; twenty differ.
Color player_color(int index);
/// A CSS colour, lightened if it would vanish on the dark arena.
std::optional<Color> css_color(std::string_view name);

/// Sets ImGui's style and the sizes that depend on the display.
void apply_theme();
/// The side of something to press: `usual`, or a finger's size while the display is touch-sized.
float target(float usual);

struct Display {
  /// CSS pixels for each layout pixel. It is over 1 in a large window, so that a projector is legible.
  float zoom = 1;
  /// Device pixels for each layout pixel.
  float density = 1;
  /// On a touch screen, and in a narrow window, controls and small text are larger.
  bool touch_sized = false;
  /// In a narrow window the side panel lies under the arena, and the whole page scrolls.
  bool stacked = false;
  bool reduced_motion = false;
  /// Goes up when the GL context is restored; GL objects from an earlier one are gone.
  int gl_generation = 0;
};
Display& display();

struct Rect {
  ImVec2 min;
  ImVec2 max;

  float width() const { return max.x - min.x; }
  float height() const { return max.y - min.y; }
  ImVec2 size() const { return max - min; }
  ImVec2 center() const { return (min + max) * 0.5F; }
  /// As on an upright phone, where what is side by side elsewhere goes on two lines.
  bool is_narrow() const { return width() < 560; }
  Rect inset(float by) const { return {min + ImVec2(by, by), max - ImVec2(by, by)}; }

  /// Each takes a strip off one side, and returns the strip.
  Rect cut_top(float amount) { return {{min.x, (min.y += amount) - amount}, {max.x, min.y}}; }
  Rect cut_bottom(float amount) { return {{min.x, max.y -= amount}, {max.x, max.y + amount}}; }
  Rect cut_left(float amount) { return {{(min.x += amount) - amount, min.y}, {min.x, max.y}}; }
  Rect cut_right(float amount) { return {{max.x -= amount, min.y}, {max.x + amount, max.y}}; }
};

void fill(Rect area, Color color, float radius = 0);

}  // namespace palestra::ui
