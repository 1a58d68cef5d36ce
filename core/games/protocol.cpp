#include "core/games/protocol.hpp"

#include <algorithm>
#include <array>

#include "core/common/message.hpp"

namespace palestra::games {
namespace {

/// A probe waits at least this long, since a bot that is merely slow is not down.
constexpr int min_probe_wait_ms = 5000;

constexpr Field<MatchRules> match_rule_table[] = {
    {"timeout_ms", "Milliseconds for each answer.", 1, net::max_timeout_ms, nullptr, &MatchRules::timeout_ms,
     nullptr, "--timeout"},
    {"games", "Games a match, rounded up so that each entrant has each seat equally often.", 1,
     max_games_a_match, nullptr, &MatchRules::games, nullptr, "--games"},
};

/// These come from a wrong address, or from a proxy that has lost its bot.
bool is_no_bot(const net::Reply& reply) {
  constexpr std::array statuses{401, 403, 404, 405, 410, 501, 502, 503, 504};
  if (reply.outcome == net::Reply::Outcome::too_large) return false;
  return reply.outcome != net::Reply::Outcome::answered || reply.status / 100 == 3 ||
         std::count(statuses.begin(), statuses.end(), reply.status) > 0;
}

}  // namespace

std::span<const Field<MatchRules>> match_rule_fields() {
  return match_rule_table;
}

Probe::Probe(const Protocol& protocol, JsonView rules, net::Url url, int pause_ms)
    : protocol_(protocol),
      rules_(rules),
      url_(std::move(url)),
      timeout_ms_(rules["timeout_ms"].integer(0)),
      pause_ms_(pause_ms) {}

net::Step Probe::step() {
  return {{protocol_.probe(rules_.view(), url_)}, std::max(min_probe_wait_ms, timeout_ms_), pause_ms_, true};
}

void Probe::answer(std::span<const net::Reply> replies) {
  over_ = true;
  reply_ = replies.front();
  if (std::string fault = protocol_.probe_fault(reply_); !fault.empty()) {
    verdict_ = {is_no_bot(reply_) ? Health::down : Health::wrong_answer, std::move(fault)};
  } else if (timeout_ms_ > 0 && reply_.latency_ms > static_cast<float>(timeout_ms_)) {
    verdict_ = {Health::slow,
                Message("fault.slow", {{"took", static_cast<int>(reply_.latency_ms)}, {"limit", timeout_ms_}})
                    .english()};
  }
}

}  // namespace palestra::games
