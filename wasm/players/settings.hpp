#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/nibbles/rules.hpp"
#include "wasm/ui/stored.hpp"

namespace palestra::page {

/// Turns a second; 0 is unlimited.
constexpr std::array<int, 11> nibbles_paces{1, 2, 3, 5, 8, 12, 20, 30, 60, 200, 0};

/// How the host wants games played. The browser remembers it.
class NibblesSettings {
 public:
  NibblesSettings();

  nibbles::Rules rules;
  int timeout_ms = nibbles::default_timeout_ms;
  /// For a bot at a breakpoint. It is not remembered, so that it cannot be left on for a contest.
  bool timeout_off = false;
  int pace = 12;
  int games = 1;
  /// Without one, each start draws its own.
  std::optional<std::int64_t> seed;

  /// 0 for none.
  int effective_timeout_ms() const { return timeout_off ? 0 : timeout_ms; }

  /// Each returns whether anything changed.
  bool draw_panel();
  bool draw_pace();

 private:
  void save();

  ui::Stored stored_{"palestra-nibbles-settings", 1};
};

/// The controls for the board, the preset, the ending and the fault policy.
bool draw_nibbles_rules(nibbles::Rules& rules);

}  // namespace palestra::page
