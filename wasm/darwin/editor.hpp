#pragma once

#include <optional>
#include <string>

#include "core/darwin/costs.hpp"
#include "wasm/browser/channel.hpp"
#include "wasm/darwin/match_form.hpp"
#include "wasm/ui/strings.hpp"
#include "wasm/ui/theme.hpp"

namespace palestra::page::darwin_page {

/// Where a gene, counted from 1, of DNA that was played is in that bot's present text.
int line_of_gene(const darwin::Dna& played, int gene, const std::string& text);

/// Edits the library's bot that `MatchForm::edited` gives. The text itself is CodeMirror's, in the DOM.
class Editor {
 public:
  explicit Editor(MatchForm& form);

  /// With a line, the cursor goes there.
  void open(const LibraryBot& bot, int line = 0);
  /// `head` takes the bot's name.
  void draw(ui::Rect head, ui::Rect area);
  Json inspected_state() const;

 private:
  void load_script();
  void show();
  void set_language();
  void take_text(BotKey key, const std::string& text);
  void check();
  void draw_findings(ui::Rect area);

  MatchForm& form_;
  enum class Script { absent, loading, ready, failed } script_ = Script::absent;
  /// The bot as CodeMirror holds it, and the line that it should go to.
  LibraryBot shown_;
  int line_ = 0;
  std::string typed_name_;
  std::optional<ui::Language> language_;

  /// What the last check found, and under which rules. `error_` is why the text does not load.
  darwin::Rules checked_rules_;
  std::string error_;
  int genes_ = 0;
  /// The line of the error, or of each warning, and which of them a click goes to next.
  std::vector<int> lines_;
  std::size_t next_line_ = 0;
  darwin::IdleCost idle_;

  browser::Subscription loading_;
  browser::Subscription changes_;
  browser::Subscription next_check_;
};

}  // namespace palestra::page::darwin_page
