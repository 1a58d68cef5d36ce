#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>

#include "wasm/darwin/evolve/breeding.hpp"
#include "wasm/darwin/library.hpp"
#include "wasm/ui/theme.hpp"

namespace palestra::page::darwin_page {

/// Breeds a bot of the library against others. The browser keeps the latest breeding.
class BreedView {
 public:
  /// Reads the stored one, which comes back paused.
  void load();
  void draw_progress(ui::Rect area);
  void draw_form(ui::Rect area);
  /// Two lines for the head of the screen.
  std::array<std::string, 2> headline() const;
  Json inspected_state() const;

 private:
  void start(const LibraryBot& parent);
  void take(std::unique_ptr<Breeding> breeding);
  void store();
  /// Both offer to undo the replacing of a breeding.
  void offer_back(Json old);
  void offer_other_tabs(const std::string& stored);
  void draw_rivals(const LibraryBot& parent);

  std::unique_ptr<Breeding> breeding_;
  std::string champion_;
  std::string offered_plan_;
  BotKey parent_ = BotKey::none;
  /// By name.
  std::set<std::string> rivals_{"ambusher", "defender", "searcher", "swarm"};
  int matches_ = games::usual_breeding_matches;
  std::optional<std::int64_t> seed_;
  bool loaded_ = false;
  /// What is stored could not be read, and is left as it is.
  bool locked_ = false;
  bool warned_ = false;
  int writes_ = 0;
};

}  // namespace palestra::page::darwin_page
