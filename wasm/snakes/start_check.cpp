#include "wasm/snakes/start_check.hpp"

#include <algorithm>

#include "core/games/entrants.hpp"
#include "wasm/players/players_panel.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

bool is_ready(const BotState& state) {
  return state.ready();
}

}  // namespace

std::vector<league::Entrant> entrants_of(const StartCheck::Players& players) {
  std::vector<league::Entrant> entrants(players.size());
  std::transform(players.begin(), players.end(), entrants.begin(),
                 [](const auto& player) { return player.entrant; });
  return entrants;
}

bool StartCheck::can_start(const Players& players) const {
  if (std::ssize(players) <= seats_) return BotsInPlay::are_free(entrants_of(players));
  ui::notify(ui::Tone::warning, ui::tr("lineup.too-many", {{"count", players.size()}, {"seats", seats_}}));
  return false;
}

void StartCheck::begin(const Json& rules, std::function<void(const Players&)> ready) {
  chosen_ = roster_.playing();
  seats_ = roster_.game().seats(rules.view());
  if (!can_start(chosen_)) return cancel();
  ready_ = std::move(ready);
  stage_ = Stage::probing;
  for (const Roster::Player& player : chosen_) probes_.probe(player.entrant, rules);
  reconsider();
}

void StartCheck::reconsider() {
  if (stage_ != Stage::probing) return;
  bool any_bot_running = false;
  for (const Roster::Player& player : chosen_) {
    if (probes_.checking(player.entrant)) return;
    const BotState* const state = probes_.state(player.entrant);
    any_bot_running |= state != nullptr && state->readiness != Readiness::not_listening;
  }
  const Players ready = those(is_ready);
  if (ready.size() < chosen_.size() && any_bot_running) {
    stage_ = Stage::asking_host;
    return browser::announce(question());
  }
  if (ready.size() < chosen_.size()) {
    ui::notify(ui::Tone::info,
               ui::tr("lineup.no-bots") + (browser::facts().secure ? "" : " " + ui::tr("remedy.insecure")));
  }
  hand_over(ready);
}

StartCheck::Players StartCheck::those(bool (*passes)(const BotState&)) const {
  Players players = chosen_;
  std::erase_if(players, [&](const Roster::Player& player) {
    const BotState* const state = probes_.state(player.entrant);
    return state != nullptr && !passes(*state);
  });
  return players;
}

std::string StartCheck::question() const {
  std::string names;
  for (const Roster::Player& player : chosen_) {
    const BotState* const state = probes_.state(player.entrant);
    if (state != nullptr && !state->ready()) names += (names.empty() ? "" : ", ") + player.entrant.name;
  }
  return ui::tr("lineup.not-ready", {{"names", names}});
}

void StartCheck::hand_over(Players players) {
  stage_ = Stage::idle;
  // Built-ins take the empty seats, so that Start always gives a game.
  for (const std::string builtin : {"builtin:champion", "builtin:flood"}) {
    if (std::ssize(players) < std::min(2, seats_)) players.push_back({builtin, games::to_entrant({builtin})});
  }
  if (can_start(players)) ready_(players);
}

void StartCheck::draw_question() {
  // The host has changed the list since, and will press Start again.
  const Players now = roster_.playing();
  const auto same = [](const auto& a, const auto& b) {
    return a.id == b.id && a.entrant.url == b.entrant.url;
  };
  if (!std::equal(now.begin(), now.end(), chosen_.begin(), chosen_.end(), same)) return cancel();
  const ui::Card card(ui::mix(ui::color::panel, ui::color::warning, 0.13F));
  ui::paragraph(question());
  const float half = ui::share_of_room(2);
  if (ui::button("lineup.without", {.emphasis = ui::Emphasis::primary, .width = half}))
    hand_over(those(is_ready));
  ImGui::SameLine();
  if (ui::button("lineup.anyway", {.width = half}))
    hand_over(those([](const BotState& state) { return state.readiness != Readiness::command; }));
  draw_remedies(roster_, probes_, chosen_);
}

}  // namespace palestra::page
