#include "wasm/players/settings.hpp"

#include <algorithm>

#include "core/common/random.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/strings.hpp"
#include "wasm/ui/transport.hpp"

namespace palestra::page {
namespace {

constexpr int max_page_games = 1'000'000;

template <typename Enum>
bool explained_choice(std::string_view key, Enum& value, std::span<const std::string_view> names) {
  ui::setting(ui::tr(key));
  const bool changed = ui::dropdown_of(key, value, names);
  ui::paragraph(ui::tr("explain.", names[static_cast<int>(value)]), ui::font::small, ui::color::muted);
  return changed;
}

}  // namespace

bool draw_nibbles_rules(nibbles::Rules& rules) {
  ui::setting(ui::tr("rules.size"));
  bool changed = ui::integer_field("rules.width", rules.width, nibbles::min_side, nibbles::max_side,
                                   ui::share_of_room(2));
  ImGui::SameLine();
  changed |= ui::integer_field("rules.height", rules.height, nibbles::min_side, nibbles::max_side);
  changed |= explained_choice("rules.preset", rules.preset, nibbles::preset_names);
  changed |= explained_choice("rules.end", rules.ending, nibbles::ending_names);
  ui::setting(ui::tr("rules.fault"));
  changed |= ui::dropdown_of("rules.fault", rules.on_fault, nibbles::fault_policy_names);
  return changed;
}

NibblesSettings::NibblesSettings() {
  stored_.load([this](JsonView stored, int /*version*/) {
    rules = nibbles::read_rules(stored["rules"]);
    timeout_ms = stored["timeout_ms"].integer(1, nibbles::max_timeout_ms);
    pace = stored["pace"].integer(0);
    games = stored["games"].integer(1, max_page_games);
    if (const auto fixed = stored.find("seed")) seed = fixed->integer64(0, max_seed);
  });
}

void NibblesSettings::save() {
  stored_.save(Json::object({{"rules", to_json(rules)},
                             {"timeout_ms", timeout_ms},
                             {"pace", pace},
                             {"games", games},
                             {"seed", seed ? Json(*seed) : Json()}}));
}

bool NibblesSettings::draw_panel() {
  ui::section(ui::tr("settings.next"));
  bool changed = draw_nibbles_rules(rules);
  ui::setting(ui::tr("settings.games"));
  changed |= ui::integer_field("settings.games", games, 1, max_page_games);
  ui::setting(ui::tr("settings.seed"));
  changed |= ui::integer_field("settings.seed", seed, 0, max_seed, {ui::tr("settings.any-seed")});

  ui::section(ui::tr("settings.at-once"));
  {
    const ui::Disabled unused(timeout_off);
    ui::setting(ui::tr("settings.timeout"));
    changed |= ui::integer_field("settings.timeout", timeout_ms, 1, nibbles::max_timeout_ms);
  }
  changed |= ui::checkbox("settings.no-timeout", timeout_off);
  if (changed) save();
  return changed;
}

bool NibblesSettings::draw_pace() {
  const std::string shown =
      pace == 0 ? ui::tr("settings.unlimited") : ui::tr("settings.per-second", {{"count", pace}});
  const bool changed = ui::speed_slider("settings.pace", pace, nibbles_paces, shown);
  if (changed) save();
  return changed;
}

}  // namespace palestra::page
