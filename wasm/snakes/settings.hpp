#pragma once

#include <cstdint>
#include <optional>

#include "core/games/game.hpp"
#include "wasm/ui/stored.hpp"

namespace palestra::page {

/// How the host wants a screen's games played. The browser remembers it.
class PlaySettings {
 public:
  explicit PlaySettings(const games::Game& game);

  /// The game's rules with the timeout as it is set; and as it is played, which may be 0 for none.
  const Json& rules() const { return rules_; }
  Json played_rules() const { return Json(rules_).set("timeout_ms", timeout_ms()); }
  /// Without the timeout, and the league's count of games.
  Json board_rules() const;
  int timeout_ms() const { return timeout_off ? 0 : rules_.view()["timeout_ms"].integer(); }

  /// For a bot at a breakpoint. It is not remembered, so that it cannot be left on for a contest.
  bool timeout_off = false;
  /// Turns a second; 0 is unlimited.
  int pace = 12;
  int games = 1;
  /// Without one, each start draws its own.
  std::optional<std::int64_t> seed;

  /// Each returns whether anything changed.
  bool draw_panel();
  bool draw_pace();

 private:
  void save();

  const games::Game& game_;
  Json rules_;
  ui::Stored stored_;
};

}  // namespace palestra::page
