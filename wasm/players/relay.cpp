#include "wasm/players/relay.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "wasm/players/bot_state.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/strings.hpp"
#include "wasm/ui/text.hpp"

namespace palestra::page {
namespace {

enum class RelayState { none, taken, ready };
constexpr std::array<std::string_view, 3> relay_state_names{"none", "taken", "ready"};

/// Nothing until the page knows.
const std::optional<RelayState>& relay_state() {
  static std::optional<RelayState> state;
  static const browser::Subscription following =
      browser::listen("relay:state", [](const browser::Message& name) {
        const auto now = static_cast<RelayState>(name.data().choice(relay_state_names));
        // Calls wait for the first news, so that changes nothing.
        if (std::exchange(state, now).value_or(now) != now) browser::publish("relay:changed", {});
      });
  return state;
}

void list_for_relay(int owner, Json urls) {
  browser::call("relay:list", Json::object({{"owner", owner}, {"list", std::move(urls)}}));
}

}  // namespace

RelayedBots::RelayedBots() {
  static int last_owner = 0;
  owner_ = ++last_owner;
}

RelayedBots::~RelayedBots() {
  list_for_relay(owner_, Json::array());
}

void RelayedBots::set(const games::Game& game, std::span<const league::Entrant> players) {
  const auto same = [](const league::Entrant& player, const std::string& url) { return player.url == url; };
  if (std::equal(players.begin(), players.end(), listed_.begin(), listed_.end(), same)) return;
  listed_.clear();
  Json urls = Json::array();
  for (const league::Entrant& player : players) {
    listed_.push_back(player.url);
    const std::optional<net::Url> base = bot_url(player);
    if (!base || !game.about().protocol) continue;
    for (const net::Url& url : game.about().protocol->urls_called(*base)) urls.push(url.text());
  }
  list_for_relay(owner_, std::move(urls));
}

browser::Subscription follow_relay(std::function<void()> changed) {
  relay_state();
  return browser::listen("relay:changed",
                         [changed = std::move(changed)](const browser::Message&) { changed(); });
}

void draw_relay_status() {
  const std::optional<RelayState> state = relay_state();
  if (!state) return;
  if (state == RelayState::taken && ui::button("relay.take", {.width = ui::room()}))
    browser::call("relay:take");
  ui::paragraph(ui::tr("relay.", relay_state_names[static_cast<int>(*state)]), ui::font::small,
                state == RelayState::taken ? ui::color::warning : ui::color::muted);
}

}  // namespace palestra::page
