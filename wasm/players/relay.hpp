#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/games/game.hpp"
#include "wasm/browser/channel.hpp"

// The bridge calls bots for the page, so that they need no CORS headers. wasm/js/relay.js does the work.
namespace palestra::page {

/// The bots that the relay may call, for as long as this lives. Any other URL, such as one in a replay, is
/// left to the browser and its rules.
class RelayedBots {
 public:
  RelayedBots();
  RelayedBots(const RelayedBots&) = delete;
  RelayedBots& operator=(const RelayedBots&) = delete;
  ~RelayedBots();

  void set(const games::Game& game, std::span<const league::Entrant> players);

 private:
  int owner_;
  std::vector<std::string> listed_;
};

/// Calls `changed` when the relay comes or goes, which may change what is known of any bot.
browser::Subscription follow_relay(std::function<void()> changed);

/// Says how bots are being called, and offers to take the relay from another page.
void draw_relay_status();

}  // namespace palestra::page
