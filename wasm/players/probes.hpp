#pragma once

#include <functional>
#include <map>
#include <string>

#include "wasm/players/bot_caller.hpp"

namespace palestra::page {

/// What is known of each bot's readiness.
class Probes {
 public:
  explicit Probes(const games::Game& game) : caller_(game) {}

  /// Asks a bot whether it can play under these rules, unless it is being asked just that or is in a game.
  void probe(const league::Entrant& player, const Json& rules);

  bool checking(const league::Entrant& player) const { return out_.contains(player.url); }
  /// Null for a player that the page itself runs, and until a bot has been probed.
  const BotState* state(const league::Entrant& player) const;
  /// What its last answer took, if it was ready.
  float latency_ms(const league::Entrant& player) const;

  std::function<void()> on_result = [] {};

 private:
  struct Out {
    int call = 0;
    Json rules;
  };

  BotCaller caller_;
  /// By URL.
  std::map<std::string, Out> out_;
  std::map<std::string, BotCaller::Outcome> outcomes_;
};

}  // namespace palestra::page
