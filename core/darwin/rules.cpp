#include "core/darwin/rules.hpp"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "core/common/text.hpp"

namespace palestra::darwin {
namespace {

constexpr double max_price = 100'000;

constexpr Field<Rules> price(std::string_view key, double Rules::*member, std::string_view help) {
  return {key, help, 0, max_price, member};
}

constexpr std::size_t price_count = 22;
constexpr Field<Rules> rule_table[] = {
    price("comparison", &Rules::comparison, "Each comparison that runs."),
    price("store", &Rules::store, "Each store that writes. The other store words pay a share of it."),
    price("number", &Rules::number, "Each number that runs."),
    price("read", &Rules::read, "Each read of a cell."),
    price("basic", &Rules::basic, "Each basic arithmetic or stack word."),
    price("advanced", &Rules::advanced, "Each advanced arithmetic word."),
    price("bitwise", &Rules::bitwise, "Each bitwise word."),
    price("logic", &Rules::logic, "Each logic word."),
    price("flow", &Rules::flow, "Each cond, start, else and stop, in every cycle."),
    price("thrust", &Rules::thrust, "Each unit of thrust, times mass."),
    price("turn", &Rules::turn, "Each radian turned."),
    price("shot", &Rules::shot, "A shot."),
    price("tie", &Rules::tie, "An attempt to tie."),
    price("venom", &Rules::venom, "The fee on a unit of venom."),
    price("poison", &Rules::poison, "The fee on a unit of poison."),
    price("slime", &Rules::slime, "The fee on a unit of slime."),
    price("shell", &Rules::shell, "The fee on a unit of shell."),
    price("chloroplast", &Rules::chloroplast, "Building a chloroplast."),
    price("age", &Rules::age, "Each cycle of life after the first."),
    price("body_upkeep", &Rules::body_upkeep, "Each unit of body, in every cycle."),
    price("dna_upkeep", &Rules::dna_upkeep, "Each word of DNA, in every cycle."),
    price("dna_copy", &Rules::dna_copy, "Each word copied into a child or a virus."),
    {"cost_multiplier", "Multiplies every price.", 0, 1000, &Rules::cost_multiplier},
    {"width", "The field's width.", min_field_side, max_field_side, nullptr, &Rules::width},
    {"height", "The field's height.", min_field_side, max_field_side, nullptr, &Rules::height},
    {"walls", "Whether the field has walls instead of wrapping.", 0, 1, nullptr, nullptr, &Rules::walls},
    {"speed_cap", "The most speed, and the most thrust.", 1, 1000, &Rules::speed_cap},
    {"static_friction", "The least push that moves a bot, for each unit of mass.", 0, 1000,
     &Rules::static_friction},
    {"kinetic_friction", "Speed lost in a cycle, for each unit of mass.", 0, 1000, &Rules::kinetic_friction},
    {"sun", "The strength of the sun.", 0, 32000, &Rules::sun},
    {"sun_to_body", "The share of photosynthesis that becomes body.", 0, 1, &Rules::sun_to_body},
    {"sun_everywhere", "Whether the sun lights the whole field instead of a band.", 0, 1, nullptr, nullptr,
     &Rules::sun_everywhere},
};
static_assert(rule_table[price_count].key == "cost_multiplier");

constexpr Field<MatchSettings> match_table[] = {
    {"founders", "Bots of each species at the start of a round.", 1, 1000, nullptr, &MatchSettings::founders},
    {"energy", "The energy of each founder.", 1, 32000, &MatchSettings::energy},
    {"algae", "Algae at the start of a round. With 0, none are ever added.", 0, 1000, nullptr,
     &MatchSettings::algae},
    {"max_bots", "A species above this loses its poorest; 0 lifts the cap.", 0, max_world_bots, nullptr,
     &MatchSettings::max_bots, nullptr, "--max-bots"},
    {"max_cycles", "After this cycle the best species takes the round; 0 lifts the cap.", 0, max_round_cycles,
     nullptr, &MatchSettings::max_cycles, nullptr, "--max-cycles"},
    {"cap_by_worth", "Whether the best species is the one with most worth, not most bots.", 0, 1, nullptr,
     nullptr, &MatchSettings::cap_by_worth, "--cap-by-worth"},
    {"wins", "Rounds won that take the match at once; 0 turns this off.", 0, 1000, nullptr,
     &MatchSettings::wins},
    {"min_rounds", "From this many rounds on, a clear lead takes the match.", 1, 1000, nullptr,
     &MatchSettings::min_rounds},
    {"max_rounds", "A match still open after this many rounds is a draw.", 1, 1000, nullptr,
     &MatchSettings::max_rounds},
};

constexpr Setting preset_setting{
    "rules", "The league's prices and bans.", Setting::Kind::choice, 0, 0, preset_names, "--rules"};

}  // namespace

std::span<const Field<Rules>> price_fields() {
  return rule_fields().first(price_count);
}

std::span<const Field<Rules>> rule_fields() {
  return rule_table;
}

std::span<const Field<MatchSettings>> match_fields() {
  return match_table;
}

std::vector<Setting> all_settings() {
  std::vector<Setting> all{preset_setting};
  add_settings(all, match_fields());
  add_settings(all, rule_fields());
  return all;
}

Rules rules_of(Preset preset) {
  Rules rules{.preset = preset};
  if (preset == Preset::no_costs || preset == Preset::plain) {
    for (const Field<Rules>& field : price_fields()) rules.*field.real = 0;
  }
  if (preset == Preset::plain) {
    rules.width = 4000;
    rules.height = 3000;
    rules.walls = true;
    rules.speed_cap = 40;
    rules.static_friction = rules.kinetic_friction = 0;
    rules.sun = 10;
    rules.sun_to_body = 0.75;
    rules.sun_everywhere = true;
  }
  return rules;
}

Json settings_to_json(const MatchSettings& settings) {
  Json object = Json::object({{"rules", preset_names[static_cast<int>(settings.rules.preset)]}});
  write_fields(object, settings, match_fields());
  write_fields(object, settings.rules, rule_fields());
  return object;
}

MatchSettings settings_from_json(JsonView object, MatchSettings defaults) {
  if (const auto preset = object.find("rules")) {
    defaults.rules = rules_of(static_cast<Preset>(preset->choice(preset_names)));
  }
  read_fields(object, defaults, match_fields());
  read_fields(object, defaults.rules, rule_fields());
  refuse_unknown_settings(object, all_settings());
  return defaults;
}

void change_rules(Rules& rules, JsonView object) {
  read_fields(object, rules, rule_fields());
  std::vector<Setting> known;
  add_settings(known, rule_fields());
  refuse_unknown_settings(object, known);
}

}  // namespace palestra::darwin
