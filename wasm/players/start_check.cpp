#include "wasm/players/start_check.hpp"

#include <algorithm>

#include "wasm/players/roster.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {

bool can_start(const std::vector<nibbles::Endpoint>& players, const nibbles::Rules& rules) {
  const int count = static_cast<int>(players.size());
  const int seats = nibbles::seats_on(rules);
  if (count > seats) {
    ui::notify(ui::Tone::warning, ui::tr("lineup.too-many", {{"count", count}, {"seats", seats}}));
    return false;
  }
  for (const nibbles::Endpoint& player : players) {
    if (player.url() == nullptr || player.stateless || !UrlInPlay::holds(*player.url())) continue;
    ui::notify(ui::Tone::warning, ui::tr("lineup.in-play", {{"name", player.label()}}));
    return false;
  }
  return true;
}

void StartCheck::gather(Ready ready) {
  chosen_ = roster().playing();
  if (!can_start(chosen_, settings_.rules)) return;
  ready_ = std::move(ready);
  stage_ = Stage::probing;
  for (const nibbles::Endpoint& player : chosen_) {
    if (player.url() != nullptr) probes_.probe(*player.url(), settings_.timeout_ms);
  }
  reconsider();
}

void StartCheck::reconsider() {
  if (stage_ != Stage::probing) return;
  bool any_bot_running = false;
  for (const nibbles::Endpoint& player : chosen_) {
    if (player.url() == nullptr) continue;
    if (probes_.checking(*player.url())) return;
    const BotState* const state = probes_.state(*player.url());
    any_bot_running |= state == nullptr || state->readiness != Readiness::not_listening;
  }
  std::vector<nibbles::Endpoint> ready = ready_players();
  if (ready.size() == chosen_.size()) return hand_over(std::move(ready));
  if (!any_bot_running) {
    ui::notify(ui::Tone::info, ui::tr("lineup.no-bots"));
    return hand_over(std::move(ready));
  }
  stage_ = Stage::asking_host;
  browser::announce(question());
}

bool StartCheck::is_ready(const nibbles::Endpoint& player) const {
  const BotState* const state = player.url() == nullptr ? nullptr : probes_.state(*player.url());
  return state == nullptr || state->readiness == Readiness::ready;
}

std::vector<nibbles::Endpoint> StartCheck::ready_players() const {
  std::vector<nibbles::Endpoint> ready = chosen_;
  std::erase_if(ready, [this](const nibbles::Endpoint& player) { return !is_ready(player); });
  return ready;
}

std::string StartCheck::question() const {
  std::string names;
  for (const nibbles::Endpoint& player : chosen_) {
    if (!is_ready(player)) names += (names.empty() ? "" : ", ") + player.label();
  }
  return ui::tr("lineup.not-ready", {{"names", names}});
}

void StartCheck::hand_over(std::vector<nibbles::Endpoint> players) {
  stage_ = Stage::idle;
  // Built-ins take the empty seats, so that Start always gives a game.
  for (const nibbles::Builtin builtin : {nibbles::Builtin::champion, nibbles::Builtin::flood}) {
    if (players.size() < nibbles::min_snakes) players.push_back({builtin});
  }
  if (can_start(players, settings_.rules)) ready_(std::move(players));
}

void StartCheck::draw_question() {
  // The host has changed the list since, and will press Start again.
  if (endpoints_json(roster().playing()) != endpoints_json(chosen_)) return cancel();
  const ui::Card card(ui::mix(ui::color::panel, ui::color::warning, 0.13F));
  ui::paragraph(question());
  const float half = ui::share_of_room(2);
  if (ui::button("lineup.without", {.emphasis = ui::Emphasis::primary, .width = half}))
    hand_over(ready_players());
  ImGui::SameLine();
  if (ui::button("lineup.anyway", {.width = half})) hand_over(chosen_);
}

}  // namespace palestra::page
