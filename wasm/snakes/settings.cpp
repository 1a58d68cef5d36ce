#include "wasm/snakes/settings.hpp"

#include <array>

#include <fmt/core.h>

#include "wasm/games/rules_form.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/strings.hpp"
#include "wasm/ui/transport.hpp"

namespace palestra::page {
namespace {

constexpr int max_page_games = 1'000'000;
constexpr std::array<int, 11> paces{1, 2, 3, 5, 8, 12, 20, 30, 60, 200, 0};

bool is_of_the_board(std::string_view key) {
  return key != "timeout_ms" && key != "games";
}

}  // namespace

PlaySettings::PlaySettings(const games::Game& game)
    : game_(game),
      rules_(game.rules({})),
      stored_(fmt::format("palestra-{}-settings", game.about().name), 1) {
  stored_.follow([this](JsonView stored, int /*version*/) {
    rules_ = game_.rules(std::array{Json(stored["rules"]).set("timeout_ms", Json(stored["timeout_ms"]))});
    pace = stored["pace"].integer(0);
    games = stored["games"].integer(1, max_page_games);
    const std::optional<JsonView> fixed = stored.find("seed");
    seed = fixed ? std::optional(fixed->integer64(0, max_seed)) : std::nullopt;
  });
}

Json PlaySettings::board_rules() const {
  Json board = Json::object();
  for (const auto& [key, value] : rules_.view().members()) {
    if (is_of_the_board(key)) board.set(key, Json(value));
  }
  return board;
}

void PlaySettings::save() {
  stored_.save(Json::object({{"rules", board_rules()},
                             {"timeout_ms", Json(rules_.view()["timeout_ms"])},
                             {"pace", pace},
                             {"games", games},
                             {"seed", seed}}));
}

bool PlaySettings::draw_panel() {
  std::vector<Setting> of_the_board;
  std::vector<Setting> timeout;
  for (const Setting& setting : game_.settings()) {
    if (is_of_the_board(setting.key)) of_the_board.push_back(setting);
    if (setting.key == "timeout_ms") timeout.push_back(setting);
  }
  ui::section(ui::tr("settings.next"));
  bool changed = apply_change(game_, rules_, draw_settings("rules.", of_the_board, rules_.view()));
  ui::setting(ui::tr("settings.games"));
  changed |= ui::integer_field("settings.games", games, 1, max_page_games);
  ui::setting(ui::tr("settings.seed"));
  changed |= ui::integer_field("settings.seed", seed, 0, max_seed, {ui::tr("settings.any-seed")});

  ui::section(ui::tr("settings.at-once"));
  {
    const ui::Disabled unused(timeout_off);
    changed |= apply_change(game_, rules_, draw_settings("rules.", timeout, rules_.view()));
  }
  changed |= ui::checkbox("settings.no-timeout", timeout_off);
  if (changed) save();
  return changed;
}

bool PlaySettings::draw_pace() {
  const std::string shown =
      pace == 0 ? ui::tr("settings.unlimited") : ui::tr("settings.per-second", {{"count", pace}});
  const bool changed = ui::speed_slider("settings.pace", pace, paces, shown);
  if (changed) save();
  return changed;
}

}  // namespace palestra::page
