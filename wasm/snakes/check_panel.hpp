#pragma once

#include <optional>

#include "wasm/players/bot_caller.hpp"

namespace palestra::page {

/// `palestra bot check`, in the page.
class CheckPanel {
 public:
  explicit CheckPanel(BotCaller& caller) : caller_(caller) {}

  /// Offers to check that player under those rules, and shows the last results if they are of just that.
  void draw(const league::Entrant& player, const Json& rules);

 private:
  void start(const league::Entrant& player, const Json& rules);
  void stop();

  BotCaller& caller_;
  int call_ = 0;
  std::optional<BotsInPlay> in_play_;
  league::Entrant bot_;
  Json rules_;
  std::optional<BotCaller::Outcome> outcome_;
};

}  // namespace palestra::page
