#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "wasm/ui/icons.hpp"
#include "wasm/ui/layout.hpp"

// The bar under an arena, in the order of its controls from left to right.
namespace palestra::ui {

/// Takes the bar's room off the foot of `arena`.
Pane transport_pane(Rect& arena, bool has_scrubber = true);
/// Whether the bar that is open is so narrow that its sliders go on a second line.
bool transport_has_two_lines();
/// `label` is the key of the string that says what a press will do.
bool play_button(std::string_view key, std::string_view label, bool playing);
bool transport_button(std::string_view key, Icon icon, bool enabled = true);
/// Takes the room that the speed leaves. It is locked without a `last` place.
bool scrubber(std::string_view key, int& place, std::optional<int> last);
/// Chooses among `speeds`; any other counts as the last. `shown` is the speed in words.
bool speed_slider(std::string_view key, int& speed, std::span<const int> speeds, std::string_view shown);

}  // namespace palestra::ui
