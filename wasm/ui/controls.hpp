#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "wasm/ui/icons.hpp"
#include "wasm/ui/mirror.hpp"
#include "wasm/ui/strings.hpp"
#include "wasm/ui/text.hpp"

// Controls in the page's look. `key` is the control's id and, unless a label is given, the key of its string.
// All work from the keyboard, and each returns whether it was used or changed. A width of 0 is all that is
// left.
namespace palestra::ui {

enum class Emphasis { quiet, normal, primary };

struct ButtonStyle {
  Icon icon = Icon::none;
  Emphasis emphasis = Emphasis::normal;
  /// Here 0 fits the label.
  float width = 0;
  std::optional<std::string> label;
};

bool button(std::string_view key, const ButtonStyle& style = {});
/// The width that a button takes when it fits its label.
float button_width(std::string_view key, const ButtonStyle& style = {});
/// Its label shows as a tip. While the display is touch-sized, so is `side`.
bool icon_button(std::string_view key, Icon icon, Emphasis emphasis = Emphasis::quiet,
                 float side = control_height, std::initializer_list<Filler> fillers = {});

bool checkbox(std::string_view key, bool& value, float most_width = 0);
/// The box alone; `label` is for screen readers.
bool bare_checkbox(std::string_view id, std::string_view label, bool& value);

struct Option {
  /// Tests know it as the control's id, a slash, and this.
  std::string id;
  std::string label;
};
/// Options whose labels are the strings of `prefix` and each name.
std::vector<Option> options_from(std::string_view prefix, std::span<const std::string_view> names);

/// A few options side by side.
bool segmented(std::string_view id, int& chosen, std::span<const Option> options, float width = 0);
/// The same, drawn as tabs across `area`, or from its left if `stretch` is false. Tabs that do not fit
/// become a drop-down.
bool tabs(std::string_view id, int& chosen, std::span<const Option> options, Rect area, bool stretch = true);
/// With `chosen` at -1 it is a menu, and shows its own string.
bool dropdown(std::string_view key, int& chosen, std::span<const Option> options, float width = 0);

/// A drop-down over an enumeration: `names` lists its values, and `key` + "." + a name is each one's string.
template <typename Enum>
bool dropdown_of(std::string_view key, Enum& value, std::span<const std::string_view> names,
                 float width = 0) {
  int chosen = static_cast<int>(value);
  const bool changed = dropdown(key, chosen, options_from(std::string(key) + ".", names), width);
  value = static_cast<Enum>(chosen);
  return changed;
}

/// The left and right keys move it by one. `shown` is its value in words, for screen readers.
bool slider(std::string_view key, int& value, int min, int max, std::string_view shown, float width = 0);

/// A control that draws itself.
struct Hit {
  Rect box;
  bool pressed = false;
  bool hovered = false;
  bool held = false;
  /// Where a screen reader has moved a slider.
  std::optional<int> value;
};
Hit hit_area(std::string_view id, ImVec2 size, std::string_view label, std::string_view value = {},
             const Traits& traits = {});

/// Once a frame, before any control. While they are reserved, no control answers to the arrow keys.
void reserve_arrow_keys(bool reserved);

/// Whether somebody is aiming at something in that area, so that a list which changes by itself should wait.
bool pointer_aims_at(Rect area);

/// For something that is no control, while the pointer is on it.
void tip_over(Rect box, std::string_view text);
/// For the last control, while the pointer or the keyboard's focus is on it.
void tip(std::string_view text);

}  // namespace palestra::ui
