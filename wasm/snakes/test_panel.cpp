#include "wasm/snakes/test_panel.hpp"

#include <algorithm>
#include <list>

#include "core/common/text.hpp"
#include "wasm/players/roster.hpp"
#include "wasm/players/start_check.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {

void TestPanel::draw(const NibblesSettings& settings) {
  std::vector<nibbles::Endpoint> players;
  std::vector<ui::Option> options;
  for (const Roster::Entry& entry : roster().entries()) {
    const nibbles::Url* const url = entry.endpoint.url();
    if (url == nullptr) continue;
    players.push_back(entry.endpoint);
    options.push_back({std::to_string(options.size()), entry.endpoint.name.empty()
                                                           ? entry.look.name
                                                           : entry.look.name + " " + url->authority()});
  }
  const int champion = static_cast<int>(players.size()) + static_cast<int>(nibbles::Builtin::champion);
  for (std::size_t i = 0; i < nibbles::builtin_names.size(); ++i) {
    players.push_back({static_cast<nibbles::Builtin>(i)});
    options.push_back({to_text(players.back().driver), players.back().label()});
  }
  const int last = static_cast<int>(players.size()) - 1;
  bot_ = std::min(bot_, last);
  int rival = std::min(rival_.value_or(champion), last);

  ui::setting(ui::tr("kit.bot"), 0.7F);
  ui::dropdown("kit.bot", bot_, options);
  check_.draw(players[bot_].url(), settings.timeout_ms);

  ui::section(ui::tr("kit.compare"));
  ui::setting(ui::tr("kit.rival"), 0.7F);
  if (ui::dropdown("kit.rival", rival, options)) rival_ = rival;
  if (compare_.draw()) start_comparison({players[bot_], players[rival]}, settings);

  ui::section(ui::tr("kit.protocol"));
  if (ui::button("kit.api", {.width = ui::room()})) browser::call("page:open", "api.html");
}

void TestPanel::start_comparison(const std::vector<nibbles::Endpoint>& pair,
                                 const NibblesSettings& settings) {
  if (!can_start(pair, settings.rules)) return;
  const auto in_play = std::make_shared<std::list<UrlInPlay>>();
  for (const nibbles::Endpoint& player : pair) {
    if (player.url() != nullptr && !player.stateless) in_play->emplace_back(*player.url());
  }
  const Json contest = Json::object({{"snakes", Json::array().push(to_json(pair[0])).push(to_json(pair[1]))},
                                     {"rules", to_json(settings.rules)},
                                     {"timeout", settings.effective_timeout_ms()}});
  compare_.start(contest, {pair[0].label(), pair[1].label()},
                 settings.seed ? *settings.seed : browser::draw_seed(), in_play);
}

}  // namespace palestra::page
