#include "core/nibbles/rules.hpp"

#include <algorithm>

#include "core/common/error.hpp"

namespace palestra::nibbles {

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

Json to_json(const Rules& rules) {
  return Json::object({{"preset", name_of(rules.preset)},
                       {"width", rules.width},
                       {"height", rules.height},
                       {"end", name_of(rules.ending)},
                       {"on_fault", name_of(rules.on_fault)}});
}

Rules read_rules(JsonView json) {
  Rules rules;
  rules.preset = static_cast<Preset>(json["preset"].choice(preset_names));
  rules.width = json["width"].integer(min_side, max_side);
  rules.height = json["height"].integer(min_side, max_side);
  if (const auto ending = json.find("end")) rules.ending = static_cast<Ending>(ending->choice(ending_names));
  if (const auto policy = json.find("on_fault")) {
    rules.on_fault = static_cast<FaultPolicy>(policy->choice(fault_policy_names));
  }
  return rules;
}

}  // namespace palestra::nibbles
