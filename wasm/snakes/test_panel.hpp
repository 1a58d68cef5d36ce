#pragma once

#include "core/nibbles/endpoints.hpp"
#include "wasm/compare/compare_panel.hpp"
#include "wasm/players/settings.hpp"
#include "wasm/snakes/check_panel.hpp"

namespace palestra::page {

/// A snake author's tools: check a bot, compare it with another, and read the API.
class TestPanel {
 public:
  explicit TestPanel(BotCaller& caller) : check_(caller) {}
  void draw(const NibblesSettings& settings);

 private:
  void start_comparison(const std::vector<nibbles::Endpoint>& pair, const NibblesSettings& settings);

  CheckPanel check_;
  ComparePanel compare_;
  /// Among the roster's players and then the built-ins; the rival starts as the champion.
  int bot_ = 0;
  std::optional<int> rival_;
};

}  // namespace palestra::page
