#include "wasm/players/probes.hpp"

#include <algorithm>

namespace palestra::page {

void Probes::probe(const nibbles::Url& url, int timeout_ms) {
  if (UrlInPlay::holds(url) || !checking_.insert(url.text()).second) return;
  // Nobody should wait long for a bot that is down, however long a game would.
  const int patience_ms = std::min(nibbles::probe_timeout_ms(timeout_ms), 10'000);
  caller_.call(url, nibbles::probe_request(), patience_ms, [this, key = url.text()](const BotState& state) {
    checking_.erase(key);
    states_[key] = state;
    on_result();
  });
}

const BotState* Probes::state(const nibbles::Url& url) const {
  const auto found = states_.find(url.text());
  return found == states_.end() ? nullptr : &found->second;
}

}  // namespace palestra::page
