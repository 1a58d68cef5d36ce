#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "wasm/darwin/evolve/world_panels.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"

namespace palestra::page::darwin_page {
namespace {

constexpr float value_share = 0.3F;
constexpr int max_newcomers = 1000;

/// The key of the string that names a setting; empty for one that only files set.
std::string key_of_setting(std::string_view setting) {
  for (const std::string_view prefix : {"evolve.setting.", "darwin.price.", "darwin.field."}) {
    if (std::string key = std::string(prefix).append(setting); ui::has_string(key)) return key;
  }
  return {};
}

template <typename Owner>
void draw_live_setting(LiveWorld& world, std::span<const Field<Owner>> fields, Owner owner,
                       std::string_view name) {
  const Field<Owner>& field =
      *std::find_if(fields.begin(), fields.end(), [&](const auto& each) { return each.key == name; });
  const std::string key = key_of_setting(name);
  if (field.flag == nullptr) ui::setting(ui::tr(key), value_share);
  const bool changed = field.flag != nullptr ? ui::checkbox(key, owner.*field.flag)
                       : field.real != nullptr
                           ? ui::number_field(key, owner.*field.real, field.min, field.max)
                           : ui::integer_field(key, owner.*field.whole, static_cast<int>(field.min),
                                               static_cast<int>(field.max));
  if (changed)
    world.change(
        Json::object({{"settings", Json::object({{name, field.setting().to_json(field.get(owner))}})}}));
}

std::string describe_change(const LoggedChange& change) {
  if (change.is_species)
    return ui::tr("evolve.logged-species",
                  {{"cycle", change.cycle}, {"count", static_cast<int>(change.value)}, {"name", change.key}});
  const std::string key = key_of_setting(change.key);
  std::string what = key.empty() ? change.key : ui::tr(key);
  if (change.key == "mutations") {
    what += " = " + ui::tr(change.value != 0 ? "control.on" : "control.off");
  } else if (!std::isnan(change.value)) {
    what += fmt::format(" = {}", change.value);
  }
  return ui::tr("evolve.logged-setting", {{"cycle", change.cycle}, {"what", what}});
}

}  // namespace

void ChangePanel::draw(LiveWorld& world) {
  const WorldFrame& frame = *world.frame();
  const WorldStatus& status = frame.status;
  const auto rule = [&](std::string_view name) {
    draw_live_setting(world, darwin::rule_fields(), status.rules, name);
  };
  const auto ecology = [&](std::string_view name) {
    draw_live_setting(world, darwin::ecology_fields(), status.ecology, name);
  };
  ecology("mutations");
  ecology("mutation_multiplier");
  status.ecology.pond_intensity > 0 ? ecology("pond_intensity") : rule("sun");
  ecology("day_half_period");
  ecology("repopulation_threshold");
  rule("cost_multiplier");
  if (status.ecology.cost_target > 0) {
    ui::paragraph(ui::tr("evolve.steered", {{"count", status.ecology.cost_target},
                                            {"now", ui::decimal(status.cost_multiplier, 2)}}),
                  ui::font::small, ui::color::muted);
  }
  draw_newcomers(world);
  ui::section(ui::tr("darwin.prices"));
  for (const Field<darwin::Rules>& price : darwin::price_fields()) rule(price.key);
  ui::section(ui::tr("evolve.log"));
  if (frame.changes.empty()) ui::paragraph(ui::tr("evolve.no-changes"), ui::font::small, ui::color::muted);
  for (auto change = frame.changes.rbegin(); change != frame.changes.rend(); ++change)
    ui::paragraph(describe_change(*change), ui::font::small);
}

void ChangePanel::draw_newcomers(LiveWorld& world) {
  ui::section(ui::tr("evolve.newcomers"));
  const LibraryBot& bot = choose_library_bot("evolve.newcomer", newcomer_, "hunter");
  ui::setting(ui::tr("evolve.newcomer-count"), value_share);
  ui::integer_field("evolve.newcomer-count", count_, 1, max_newcomers);
  ui::checkbox("evolve.vegetable", vegetable_);
  if (!ui::button("evolve.drop-in", {ui::Icon::plus, ui::Emphasis::normal, ui::room()})) return;
  try {
    const darwin::Dna dna = darwin::load_dna(bot.text, bot.name);
    const Json species =
        Json::object({{"name", dna.name}, {"dna", dna.text}, {"count", count_}, {"vegetable", vegetable_}});
    world.change(Json::object({{"bots", Json::array().push(species)}}));
  } catch (const InputError& error) {
    ui::notify(ui::Tone::error, ui::tr(error));
  }
}

}  // namespace palestra::page::darwin_page
