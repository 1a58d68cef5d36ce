#include "wasm/snakes/test_panel.hpp"

#include <algorithm>

#include "core/games/entrants.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

constexpr std::array<std::string_view, 2> tool_names{"check", "compare"};

struct Choices {
  std::vector<Roster::Player> players;
  std::vector<ui::Option> options;

  /// Gives the one with that id, or null if it has left the list.
  const league::Entrant* draw(std::string_view key, std::string& id) const {
    const auto found =
        std::find_if(players.begin(), players.end(), [&](const auto& each) { return each.id == id; });
    int chosen = found == players.end() ? -1 : static_cast<int>(found - players.begin());
    ui::setting(ui::tr(key), 0.7F);
    if (ui::dropdown(key, chosen, options)) id = players[chosen].id;
    return chosen < 0 ? nullptr : &players[chosen].entrant;
  }
};

/// The roster's bots, and then the built-ins.
Choices choices_of(const Roster& roster) {
  Choices choices;
  for (const Roster::Player& player : roster.players()) {
    const std::optional<net::Url> url = games::url_of(player.entrant);
    if (!url) continue;
    const std::string& name = player.entrant.name;
    choices.options.push_back({std::to_string(choices.options.size()),
                               name.starts_with(url->authority()) ? name : name + " " + url->authority()});
    choices.players.push_back(player);
  }
  for (const std::string& builtin : roster.local_players()) {
    if (!builtin.starts_with(net::builtin_prefix)) continue;
    choices.players.push_back({builtin, games::to_entrant({builtin})});
    choices.options.push_back({builtin, shown_name(choices.players.back().entrant)});
  }
  return choices;
}

}  // namespace

void TestPanel::draw(const PlaySettings& settings) {
  const Roster& roster = *view_.roster();
  if (bot_.empty()) {
    // The author's own is the one that was added last.
    for (const Roster::Player& player : roster.playing()) {
      if (games::url_of(player.entrant)) bot_ = player.id;
    }
  }
  const Choices choices = choices_of(roster);
  if (ui::button("kit.api", {.width = ui::room()})) browser::call("page:open", view_.api_page());
  ui::segmented("kit.tool", tool_, ui::options_from("kit.tool.", tool_names));
  const league::Entrant* const bot = choices.draw("kit.bot", bot_);
  if (tool_ == 0) return check_.draw(bot != nullptr ? *bot : league::Entrant{}, settings.rules());

  const league::Entrant* const rival = choices.draw("kit.rival", rival_);
  // A journal's rules always have a timeout.
  const Json rules =
      settings.timeout_off ? Json(settings.rules()).set("timeout_ms", net::max_timeout_ms) : settings.rules();
  if (bot == nullptr || rival == nullptr) return compare_.draw({rules});
  compare_.draw({rules, {*bot, *rival}, field_for(*bot, *rival), settings.seed});
}

/// The other players that are ticked, or failing those the built-ins that are quick.
std::vector<league::Entrant> TestPanel::field_for(const league::Entrant& a, const league::Entrant& b) const {
  std::vector<league::Entrant> field;
  const auto offer = [&](const league::Entrant& player) {
    const bool can_play = games::url_of(player) || player.url.starts_with(net::builtin_prefix);
    if (can_play && player.url != a.url && player.url != b.url) field.push_back(player);
  };
  for (const Roster::Player& player : view_.roster()->playing()) offer(player.entrant);
  if (!field.empty()) return field;
  for (const Offer& builtin : view_.offers()) {
    if (builtin.stand_in && view_.thinking_ms(builtin.entrant) == 0) offer(builtin.entrant);
  }
  return field;
}

}  // namespace palestra::page
