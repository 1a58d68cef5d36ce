#include "core/nibbles/rules.hpp"

#include <algorithm>

#include "core/common/error.hpp"

namespace palestra::nibbles {
namespace {

/// A replay must state the first ones.
constexpr std::size_t required_rules = 3;

constexpr Field<Rules> rule_table[] = {
    choice_field<Rules, &Rules::preset>("preset", "When snakes grow.", preset_names, "--rules"),
    {"width", "The board's width.", min_side, max_side, nullptr, &Rules::width, nullptr, "--size"},
    {"height", "The board's height.", min_side, max_side, nullptr, &Rules::height, nullptr, "--size"},
    choice_field<Rules, &Rules::ending>("end", "When a game ends.", ending_names, "--end"),
    choice_field<Rules, &Rules::on_fault>("on_fault", "What becomes of a bot that is late, down or wrong.",
                                          fault_policy_names, "--on-fault"),
};

}  // namespace

int seats_on(const Rules& rules) {
  return std::min(max_snakes, (rules.width - 2) * (rules.height - 2));
}

void check_playable(const Rules& rules, int snake_count) {
  if (snake_count < min_snakes || snake_count > max_snakes) {
    throw InputError(
        Message("board.player-count", {{"min", min_snakes}, {"max", max_snakes}, {"count", snake_count}}));
  }
  if (std::min(rules.width, rules.height) < min_side || std::max(rules.width, rules.height) > max_side) {
    throw InputError(
        Message("board.size",
                {{"min", min_side}, {"max", max_side}, {"width", rules.width}, {"height", rules.height}}));
  }
  const int room = seats_on(rules);
  if (snake_count > room) {
    throw InputError(
        Message("board.crowded",
                {{"width", rules.width}, {"height", rules.height}, {"room", room}, {"count", snake_count}}));
  }
}

std::span<const Field<Rules>> rule_fields() {
  return rule_table;
}

Json to_json(const Rules& rules) {
  Json json = Json::object();
  write_fields(json, rules, rule_fields());
  return json;
}

Rules read_rules(JsonView json) {
  for (const Field<Rules>& field : rule_fields().first(required_rules)) field.setting().read(json[field.key]);
  Rules rules;
  read_fields(json, rules, rule_fields());
  return rules;
}

}  // namespace palestra::nibbles
