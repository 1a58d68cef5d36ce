#pragma once

#include <memory>
#include <vector>

#include "wasm/ui/screen.hpp"
#include "wasm/ui/stored.hpp"

namespace palestra::page {

/// In the order of the top bar.
std::vector<std::unique_ptr<Screen>> make_screens();

/// The top bar, and the screen under it.
class App {
 public:
  App();
  void draw(ui::Rect window);

 private:
  Screen& shown() const { return *screens_[shown_index_]; }
  void choose_language();
  void show(int index);
  void on_key(const browser::Key& key);
  void draw_screen(ui::Rect area);
  void draw_top_bar(ui::Rect bar);
  void draw_key_help(ui::Rect area);

  ui::Stored preferences_{"palestra-preferences", 1};
  std::vector<std::unique_ptr<Screen>> screens_;
  int shown_index_ = 0;
  bool showing_keys_ = false;
  std::vector<browser::Subscription> subscriptions_;
};

}  // namespace palestra::page
