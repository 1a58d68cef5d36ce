#pragma once

#include <vector>

#include "wasm/ui/theme.hpp"

// Fingers. A tap is a click, a long press shows a tip, a drag scrolls, and a pinch is the browser's zoom,
// except where an area takes them.
namespace palestra::ui {

enum class Takes {
  sideways_drags,
  pinches,
  /// Pinches too.
  drags,
  /// Every finger, from the moment that it lands.
  touches,
};

/// What fingers have done in an area since the last frame.
struct Gesture {
  /// True for at least one frame of each touch, however short.
  bool touched = false;
  /// Where the last finger was, or the middle of two.
  ImVec2 place;
  ImVec2 drag;
  float pinch = 1;
  /// In quarter turns, clockwise from up. A finger that changes its way swipes again.
  std::vector<int> swipes;
};

/// Call it in every frame for which the area takes fingers.
Gesture touch_area(ImGuiID id, Rect box, Takes takes);

/// False while the pointer is a finger that is only tapping.
bool pointer_hovers();

void start_touch();
/// Once a frame, before any pane: scrolls for fingers and for the wheel.
void begin_touch_frame();

}  // namespace palestra::ui
