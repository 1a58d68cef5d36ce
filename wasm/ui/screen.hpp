#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "wasm/browser/page.hpp"
#include "wasm/ui/theme.hpp"

namespace palestra::page {

struct KeyHelp {
  std::vector<std::string> keys;
  /// The key of the string that says what they do.
  std::string_view meaning;
};

/// One tab of the top bar. All screens live as long as the page, and get their events whether shown or not.
class Screen {
 public:
  virtual ~Screen() = default;

  /// Such as "nibbles": its place in the address, and "screen." + this is its string.
  virtual std::string_view name() const = 0;
  /// Draws all that is under the top bar.
  virtual void draw(ui::Rect area) = 0;

  /// Called when it comes into view and goes out of it.
  virtual void on_shown(bool /*shown*/) {}
  /// Only while it is shown.
  virtual void on_key(const browser::Key& /*key*/) {}
  /// The largest file that may be dropped on it; 0 takes none.
  virtual std::size_t max_dropped_bytes() const { return 0; }
  virtual void on_files(const std::vector<browser::File>& /*files*/) {}

  /// For the list that ? shows.
  virtual std::vector<KeyHelp> keys() const { return {}; }
  /// While true, the arrow keys steer its game and move neither the focus nor a slider.
  virtual bool takes_arrow_keys() const { return false; }
  /// In a window of that size, when the side panel is under the arena and the page scrolls.
  virtual float least_arena_height(ui::Rect /*window*/) const { return 300; }
  /// While true, it has the whole window.
  virtual bool hides_top_bar() const { return false; }
  /// Lets any screen, shown or not, put a status at the right of the top bar, by cutting from `bar`.
  virtual void draw_status(ui::Rect& /*bar*/) {}
};

/// Brings a screen into view.
inline void show_screen(std::string_view name) {
  browser::publish("screen:show", {name});
}

}  // namespace palestra::page
