#pragma once

#include <string>

#include "wasm/compare/compare_panel.hpp"
#include "wasm/snakes/check_panel.hpp"
#include "wasm/snakes/settings.hpp"
#include "wasm/snakes/snake_view.hpp"

namespace palestra::page {

/// A snake author's tools: check a bot, compare it with another, and read the API.
class TestPanel {
 public:
  TestPanel(SnakeView& view, BotCaller& caller) : view_(view), check_(caller), compare_(view.game()) {}
  void draw(const PlaySettings& settings);

 private:
  std::vector<league::Entrant> field_for(const league::Entrant& a, const league::Entrant& b) const;

  SnakeView& view_;
  CheckPanel check_;
  ComparePanel compare_;
  int tool_ = 0;
  /// Ids in the roster, or built-ins. The first is empty until the list has a bot that is ticked.
  std::string bot_;
  std::string rival_ = "builtin:champion";
};

}  // namespace palestra::page
