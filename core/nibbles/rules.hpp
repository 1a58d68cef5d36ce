#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/common/json.hpp"
#include "core/common/settings.hpp"

namespace palestra::nibbles {

constexpr int min_snakes = 2;
constexpr int max_snakes = 16;
constexpr int min_side = 5;
constexpr int max_side = 200;
/// The period of growth, which requests call `step`.
constexpr int growth_step = 5;

constexpr int default_timeout_ms = 2000;
constexpr int max_timeout_ms = 3'600'000;

enum class Preset : std::uint8_t { classic, lagash, tron };
constexpr std::array<std::string_view, 3> preset_names{"classic", "lagash", "tron"};

enum class Ending : std::uint8_t { first_crash, last_standing };
constexpr std::array<std::string_view, 2> ending_names{"first-crash", "last-standing"};

enum class FaultPolicy : std::uint8_t { lose, straight };
constexpr std::array<std::string_view, 2> fault_policy_names{"lose", "straight"};

/// Why a snake lost: four kinds of crash, then three kinds of fault.
enum class Cause : std::uint8_t { wall, self, snake, head_on, timeout, unreachable, bad_answer };
constexpr std::array<std::string_view, 7> cause_names{"wall",    "self",        "snake",     "head-on",
                                                      "timeout", "unreachable", "bad-answer"};

constexpr std::string_view name_of(Preset preset) {
  return preset_names[static_cast<int>(preset)];
}
constexpr std::string_view name_of(Ending ending) {
  return ending_names[static_cast<int>(ending)];
}
constexpr std::string_view name_of(FaultPolicy policy) {
  return fault_policy_names[static_cast<int>(policy)];
}
constexpr std::string_view name_of(Cause cause) {
  return cause_names[static_cast<int>(cause)];
}
constexpr bool is_fault(Cause cause) {
  return cause >= Cause::timeout;
}
/// A fault that may mean that the bot is down.
constexpr bool is_silence(Cause cause) {
  return cause == Cause::timeout || cause == Cause::unreachable;
}

constexpr bool grows_on(Preset preset, int turn) {
  return preset == Preset::tron || (turn % growth_step == 0) == (preset == Preset::classic);
}

struct Rules {
  Preset preset = Preset::classic;
  int width = 30;
  int height = 30;
  Ending ending = Ending::first_crash;
  FaultPolicy on_fault = FaultPolicy::lose;
  bool operator==(const Rules&) const = default;
};

/// How many snakes can start on the board.
int seats_on(const Rules& rules);
/// Throws InputError unless that many snakes can start on the board.
void check_playable(const Rules& rules, int snake_count);

std::span<const Field<Rules>> rule_fields();

Json to_json(const Rules& rules);
/// "end" and "on_fault" may be left out.
Rules read_rules(JsonView json);

}  // namespace palestra::nibbles
