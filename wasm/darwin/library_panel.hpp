#pragma once

#include <functional>
#include <string>

#include "wasm/darwin/library.hpp"
#include "wasm/darwin/match_form.hpp"
#include "wasm/ui/theme.hpp"

namespace palestra::page::darwin_page {

/// The library as a list, in which bots are ticked for the next match.
class LibraryPanel {
 public:
  /// `edit` opens a bot in the editor.
  LibraryPanel(MatchForm& form, std::function<void(const LibraryBot&)> edit)
      : form_(form), edit_(std::move(edit)) {}

  /// `highlighted` is the bot in the editor, if that is in view.
  void draw(ui::Rect area, BotKey highlighted);

 private:
  void draw_head(ui::Rect area);
  void draw_row(const LibraryBot& bot, bool highlighted);
  void open_blank_bot();

  MatchForm& form_;
  std::function<void(const LibraryBot&)> edit_;
  std::string search_;
  int arrivals_ = 0;
  /// A change to the library, which waits until its list has been drawn.
  std::function<void()> deferred_;
};

}  // namespace palestra::page::darwin_page
