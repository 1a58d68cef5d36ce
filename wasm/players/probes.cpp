#include "wasm/players/probes.hpp"

#include "core/games/entrants.hpp"

namespace palestra::page {

void Probes::probe(const league::Entrant& player, const Json& rules) {
  if (net::is_command(player.url)) outcomes_[player.url] = {{Readiness::command}};
  if (!games::url_of(player) || BotsInPlay::holds(player)) return;
  Out& out = out_[player.url];
  if (out.rules == rules) return;
  caller_.cancel(out.call);
  out.rules = rules;
  out.call = caller_.probe(player.url, rules, [this, url = player.url](const BotCaller::Outcome& outcome) {
    out_.erase(url);
    outcomes_[url] = outcome;
    on_result();
  });
}

const BotState* Probes::state(const league::Entrant& player) const {
  const auto found = outcomes_.find(player.url);
  return found == outcomes_.end() ? nullptr : &found->second.state;
}

float Probes::latency_ms(const league::Entrant& player) const {
  const auto found = outcomes_.find(player.url);
  return found != outcomes_.end() && found->second.state.ready() ? found->second.reply.latency_ms : 0;
}

}  // namespace palestra::page
