#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "wasm/players/bot_caller.hpp"

namespace palestra::page {

/// What is known of each bot's readiness.
class Probes {
 public:
  /// Asks a bot, unless it is being asked or is in a game. `on_result` is called after every result.
  void probe(const nibbles::Url& url, int timeout_ms);

  bool checking(const nibbles::Url& url) const { return checking_.count(url.text()) > 0; }
  /// Null until it has been probed.
  const BotState* state(const nibbles::Url& url) const;

  std::function<void()> on_result = [] {};

 private:
  BotCaller caller_;
  std::set<std::string> checking_;
  std::map<std::string, BotState> states_;
};

}  // namespace palestra::page
