#include "wasm/nibbles/probes.hpp"

#include <algorithm>

namespace palestra::page {

void Probes::probe(const nibbles::Url& url, int timeout_ms) {
  if (UrlInPlay::holds(url) || !checking_.insert(url.text()).second) return;
  // A bot's first answer is its slowest, and nobody should wait long for one that is down.
  const int patience_ms = std::clamp(timeout_ms, nibbles::default_timeout_ms, 10'000);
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
