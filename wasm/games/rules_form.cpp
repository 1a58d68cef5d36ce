#include "wasm/games/rules_form.hpp"

#include <array>

#include "wasm/ui/controls.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

bool draw_value(const std::string& key, const Setting& setting, double& value, float width) {
  if (setting.kind == Setting::Kind::real)
    return ui::number_field(key, value, setting.min, setting.max, width);
  int whole = static_cast<int>(value);
  bool changed = false;
  if (setting.kind == Setting::Kind::whole) {
    changed =
        ui::integer_field(key, whole, static_cast<int>(setting.min), static_cast<int>(setting.max), width);
  } else if (bool flag = whole != 0; setting.kind == Setting::Kind::flag) {
    changed = ui::checkbox(key, flag);
    whole = flag ? 1 : 0;
  } else {
    changed = ui::dropdown_of(key, whole, setting.choices);
    const std::string explanation = std::string("explain.").append(setting.choices[whole]);
    if (ui::has_string(explanation)) ui::paragraph(ui::tr(explanation), ui::font::small, ui::color::muted);
  }
  value = whole;
  return changed;
}

}  // namespace

Json draw_settings(std::string_view prefix, std::span<const Setting> settings, JsonView rules,
                   float control_share) {
  Json change;
  // A width and a height share a line, as they share a flag.
  const auto pairs_with_next = [&](std::size_t i) {
    return i + 1 < settings.size() && !settings[i].option.empty() &&
           settings[i].option == settings[i + 1].option;
  };
  for (std::size_t i = 0; i < settings.size(); ++i) {
    const Setting& setting = settings[i];
    const std::string key = std::string(prefix).append(setting.key);
    if (i > 0 && pairs_with_next(i - 1)) {
      ImGui::SameLine();
    } else if (setting.kind != Setting::Kind::flag) {
      ui::setting(ui::tr(pairs_with_next(i) ? "rules.size" : key), control_share);
    }
    double value = setting.read(rules[setting.key]);
    if (draw_value(key, setting, value, pairs_with_next(i) ? ui::share_of_room(2) : 0))
      change = Json::object({{setting.key, setting.to_json(value)}});
  }
  return change;
}

bool apply_change(const games::Game& game, Json& rules, const Json& change) {
  if (change.view().is_null()) return false;
  try {
    rules = game.rules(std::array{rules, change});
    return true;
  } catch (const InputError& error) {
    ui::notify(ui::Tone::warning, ui::tr(error));
    return false;
  }
}

}  // namespace palestra::page
