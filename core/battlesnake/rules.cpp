#include "core/battlesnake/rules.hpp"

#include <algorithm>

#include "core/battlesnake/starts.hpp"
#include "core/common/error.hpp"

namespace palestra::battlesnake {
namespace {

constexpr Field<Rules> whole_field(std::string_view key, std::string_view help, int min, int max,
                                   int Rules::*member, std::string_view option) {
  return {key, help, static_cast<double>(min), static_cast<double>(max), nullptr, member, nullptr, option};
}

constexpr Field<Rules> rule_table[] = {
    choice_field<Rules, &Rules::mode>("mode", "The game's mode.", mode_names, "--gametype"),
    choice_field<Rules, &Rules::map>("map", "Where food and hazards come from.", map_names, "--map"),
    whole_field("width", "The board's width in cells.", min_side, max_side, &Rules::width, "--size"),
    whole_field("height", "The board's height in cells.", min_side, max_side, &Rules::height, "--size"),
    whole_field("hazard_damage", "The health that a hazard takes each turn.", -max_hazard_damage,
                max_hazard_damage, &Rules::hazard_damage, "--hazardDamagePerTurn"),
    whole_field("food_spawn_chance", "The chance of new food each turn, in percent.", 0, 100,
                &Rules::food_spawn_chance, "--foodSpawnChance"),
    whole_field("minimum_food", "The least food on the board.", 0, max_side* max_side, &Rules::minimum_food,
                "--minimumFood"),
    whole_field("shrink_every", "Turns between two advances of royale's hazards.", 1, max_turns,
                &Rules::shrink_every, "--shrinkEveryNTurns"),
};

}  // namespace

std::span<const Field<Rules>> rule_fields() {
  return rule_table;
}

std::string_view Rules::map_name() const {
  return foreign_map.empty() ? map_names[static_cast<int>(map)] : std::string_view(foreign_map);
}

void Rules::set_map_name(std::string_view name) {
  const auto* const known = std::find(map_names.begin(), map_names.end(), name);
  map = known == map_names.end() ? Map::standard : static_cast<Map>(known - map_names.begin());
  foreign_map = known == map_names.end() ? name : "";
}

void check_playable(const Rules& rules, int snake_count) {
  if (snake_count < 1 || snake_count > max_snakes) {
    throw InputError(Message("battlesnake.snake-count", {{"count", snake_count}, {"most", max_snakes}}));
  }
  if (rules.mode == Mode::solo && snake_count > 1) {
    throw InputError(Message("battlesnake.solo", {{"count", snake_count}}));
  }
  if (const int room = start_capacity(rules); snake_count > room) {
    throw InputError(
        Message("battlesnake.crowded", {{"width", rules.width}, {"height", rules.height}, {"room", room}}));
  }
}

Json to_json(const Rules& rules) {
  Json json = Json::object();
  write_fields(json, rules, rule_fields());
  return json.set("map", rules.map_name()).set("timeout_ms", rules.timeout_ms);
}

/// It takes more than the table does: a record may come from another program, with its maps and its limits.
Rules read_rules(JsonView json) {
  Rules rules;
  rules.mode = static_cast<Mode>(json["mode"].choice(mode_names));
  if (const auto map = json.find("map")) rules.set_map_name(map->text(max_map_name_bytes));
  rules.width = json["width"].integer(min_side, max_side);
  rules.height = json["height"].integer(min_side, max_side);
  if (const auto damage = json.find("hazard_damage")) {
    rules.hazard_damage = damage->integer(-max_hazard_damage, max_hazard_damage);
  }
  if (const auto chance = json.find("food_spawn_chance")) rules.food_spawn_chance = chance->integer();
  if (const auto minimum = json.find("minimum_food")) rules.minimum_food = minimum->integer();
  if (const auto period = json.find("shrink_every")) rules.shrink_every = period->integer();
  if (const auto timeout = json.find("timeout_ms")) rules.timeout_ms = timeout->integer(0);
  return rules;
}

}  // namespace palestra::battlesnake
