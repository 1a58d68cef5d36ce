#include "wasm/players/bot_state.hpp"

#include <algorithm>
#include <set>

#include "core/common/text.hpp"
#include "core/games/entrants.hpp"
#include "wasm/browser/page.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

std::multiset<std::string>& identities_in_play() {
  static std::multiset<std::string> instance;
  return instance;
}

}  // namespace

BotState BotState::of(const games::Verdict& verdict, std::string_view diagnosis) {
  if (!diagnosis.empty()) return from_text(diagnosis);
  switch (verdict.health) {
    case games::Health::ready: return {};
    case games::Health::slow: return {Readiness::slow, verdict.problem};
    case games::Health::wrong_answer: return {Readiness::wrong_answer, verdict.problem};
    case games::Health::down: break;
  }
  return {Readiness::no_bot, verdict.problem};
}

std::string BotState::text() const {
  return std::string(readiness_names[static_cast<int>(readiness)]) + (problem.empty() ? "" : ": " + problem);
}

BotState BotState::from_text(std::string_view text) {
  const std::string_view name = text.substr(0, text.find(':'));
  return {static_cast<Readiness>(choose_name(name, readiness_names)),
          std::string(text.substr(std::min(text.size(), name.size() + 2)))};
}

std::string BotState::summary() const {
  return ui::tr("readiness.", readiness_names[static_cast<int>(readiness)]);
}

std::string BotState::remedy(const games::Game& game, const league::Entrant& bot) const {
  if (ready()) return "";
  const net::Url url = games::url_of(bot).value_or(net::Url{});
  std::string text = ui::tr("remedy.", readiness_names[static_cast<int>(readiness)],
                            {{"port", url.port},
                             {"answer", fault_in_words(problem)},
                             {"path", game.about().protocol->usual_path()}});
  if (readiness == Readiness::wrong_answer) text += " " + ui::tr("right-answer.", game.about().name);
  if (readiness == Readiness::not_listening || readiness == Readiness::silent) {
    text += " " + ui::tr(url.is_loopback() ? "remedy.localhost" : "remedy.network", {{"port", url.port}});
  }
  if (readiness == Readiness::not_listening && !browser::facts().secure)
    text += " " + ui::tr("remedy.insecure");
  return text;
}

std::optional<net::Url> bot_url(const league::Entrant& player) {
  try {
    return games::url_of(player);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::string fault_in_words(std::string_view detail) {
  return detail.empty() ? "" : ui::tr(Message::from_english(detail, "fault."));
}

BotsInPlay::BotsInPlay(std::span<const league::Entrant> players) {
  for (const league::Entrant& player : players) {
    const std::optional<net::Url> url = player.stateless ? std::nullopt : games::url_of(player);
    if (url) identities_in_play().insert(identities_.emplace_back(url->identity()));
  }
}

BotsInPlay::~BotsInPlay() {
  for (const std::string& identity : identities_)
    identities_in_play().erase(identities_in_play().find(identity));
}

bool BotsInPlay::holds(const league::Entrant& player) {
  if (player.stateless || identities_in_play().empty()) return false;
  const std::optional<net::Url> url = bot_url(player);
  return url && identities_in_play().contains(url->identity());
}

bool BotsInPlay::are_free(std::span<const league::Entrant> players) {
  const auto held = std::find_if(players.begin(), players.end(), holds);
  if (held != players.end()) ui::notify(ui::Tone::warning, ui::tr("lineup.in-play", {{"name", held->name}}));
  return held == players.end();
}

}  // namespace palestra::page
