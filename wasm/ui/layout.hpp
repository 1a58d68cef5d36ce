#pragma once

#include <string_view>

#include "wasm/ui/mirror.hpp"
#include "wasm/ui/theme.hpp"

namespace palestra::ui {

/// While it lives, controls flow down this area, which scrolls if they do not fit. Tab passes in and out of
/// it.
class Pane {
 public:
  Pane(std::string_view id, Rect area, ImVec2 margin = {padding, padding});
  Pane(const Pane&) = delete;
  Pane& operator=(const Pane&) = delete;
  ~Pane();
};

/// While it lives, controls flow inside a rounded box that is as tall as they need. Cards do not nest.
class Card {
 public:
  /// Screen readers know it by `name`, or else by the first thing in it.
  explicit Card(Color background = color::card, std::string_view name = {});
  explicit Card(std::string_view name) : Card(color::card, name) {}
  Card(const Card&) = delete;
  Card& operator=(const Card&) = delete;
  ~Card();

 private:
  static constexpr float margin = 10;

  Group group_;
  Color background_;
  Rect box_;
  ImDrawListSplitter layers_;
};

/// Greys out and locks the controls made while it lives.
class Disabled {
 public:
  explicit Disabled(bool disabled) { ImGui::BeginDisabled(disabled); }
  Disabled(const Disabled&) = delete;
  Disabled& operator=(const Disabled&) = delete;
  ~Disabled() { ImGui::EndDisabled(); }
};

float side_panel_width(Rect screen);
/// Takes the side panel off a screen's area, and paints it. While the display is stacked it is at the foot.
Rect cut_side_panel(Rect& screen);

/// While it lives, the window scrolls over a page that is tall enough for a top bar, an arena and a side
/// panel.
class ScrollingPage {
 public:
  ScrollingPage(Rect window, float bar_height, float least_arena_height);
  Rect area() const { return area_; }

 private:
  Pane pane_;
  Rect area_;
};
/// For an act in one part of the page whose outcome shows in the other, which may be out of view.
void scroll_to_arena();
void scroll_to_side_panel();

/// The width that is left on this line, and an equal share of it for each of `count` controls.
float room();
float share_of_room(int count);
/// Puts the next control beside the last one if that leaves it `width`, and otherwise under it.
void beside(float width, float spacing = gap);
/// Takes a full-width strip from the layout, to draw in by hand.
Rect take_row(float height);
/// Puts the next control at that place, outside the flow.
void place_at(ImVec2 corner);
void space(float height = gap);
/// A small heading over a group of controls.
void section(std::string_view text);
/// Writes a setting's name on the left, and leaves the next control the rest of the line.
void setting(std::string_view text, float control_share = 0.56F);

/// Shows an element of the DOM overlay (see wasm/js/overlay.js) over that area, for this frame.
void place_element(std::string_view id, Rect area);
/// Once a frame: hides the elements that were not placed in it.
void hide_unplaced_elements();

}  // namespace palestra::ui
