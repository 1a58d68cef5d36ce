#pragma once

#include <functional>
#include <string_view>

#include "wasm/ui/controls.hpp"

namespace palestra::ui {

/// Draws only the rows that are in view or near it, in the pane that is open.
void draw_rows(int count, float height, const std::function<void(int index)>& draw_row);
/// A row that can be clicked, with its background painted.
Hit clickable_row(std::string_view id, std::string_view label, float height, bool striped,
                  bool selected = false);
void draw_progress_bar(Rect box, double share);

}  // namespace palestra::ui
