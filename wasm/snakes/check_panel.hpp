#pragma once

#include <optional>

#include "core/nibbles/checkup.hpp"
#include "wasm/players/bot_caller.hpp"

namespace palestra::page {

/// `palestra bot check`, in the page.
class CheckPanel {
 public:
  explicit CheckPanel(BotCaller& caller) : caller_(caller) {}

  /// Offers to check that bot, and shows the last results. `url` is null if the player is no bot.
  void draw(const nibbles::Url* url, int timeout_ms);

 private:
  void ask_next();
  void take(const BotState& state);
  std::vector<nibbles::Check> checks() const;
  std::string verdict() const;

  BotCaller& caller_;
  nibbles::Url url_;
  int timeout_ms_ = 0;
  std::optional<nibbles::Checkup> checkup_;
  /// The first turn, from which the browser's view of the bot is known.
  std::optional<BotState> first_;
  std::optional<UrlInPlay> in_play_;
};

}  // namespace palestra::page
