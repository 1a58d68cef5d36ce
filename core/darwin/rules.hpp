#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "core/common/json.hpp"
#include "core/common/settings.hpp"

namespace palestra::darwin {

/// A ready-made set of rules. F2 and F3 are F1 with bans; `plain` is the manual's walled test bench.
enum class Preset { f1, f2, f3, no_costs, plain };
constexpr std::array<std::string_view, 5> preset_names{"f1", "f2", "f3", "no-costs", "plain"};

/// What a world is like. The defaults are F1's; rule_fields() says what each one means.
struct Rules {
  /// Where the values started from. It also decides what is forbidden.
  Preset preset = Preset::f1;

  double cost_multiplier = 1;
  double comparison = 0.004;
  double store = 0.04;
  double number = 0;
  double read = 0;
  double basic = 0;
  double advanced = 0;
  double bitwise = 0;
  double logic = 0;
  double flow = 0;
  double thrust = 0.05;
  double turn = 0;
  double shot = 2;
  double tie = 2;
  double venom = 0.01;
  double poison = 0.01;
  double slime = 0.1;
  double shell = 0.1;
  double chloroplast = 0.2;
  double age = 0.01;
  double body_upkeep = 0.00001;
  double dna_upkeep = 0;
  double dna_copy = 0;

  int width = 9237;
  int height = 6928;
  bool walls = false;
  double speed_cap = 180;
  double static_friction = 1.2;
  double kinetic_friction = 0.8;
  double sun = 40;
  double sun_to_body = 0.5;
  bool sun_everywhere = false;

  bool operator==(const Rules&) const = default;
};

Rules rules_of(Preset preset);

/// How a match is played and decided.
struct MatchSettings {
  Rules rules;
  int founders = 5;
  double energy = 3000;
  int algae = 15;
  int max_bots = 500;
  int max_cycles = 5000;
  bool cap_by_worth = false;
  int wins = 3;
  int min_rounds = 5;
  int max_rounds = 200;

  bool operator==(const MatchSettings&) const = default;
};

constexpr int min_field_side = 200;
constexpr int max_field_side = 32000;
/// With the cycle cap off, a round is still decided after this many.
constexpr int max_round_cycles = 1'000'000;

// Limits that keep memory and a cycle's time bounded whatever DNA does. League matches stay far below them.
/// No child is born into a world that has this many bots.
constexpr int max_world_bots = 25'000;
/// No shot is launched while this many are in flight.
constexpr int max_world_shots = 200'000;
/// No virus takes hold while the bots' DNA totals more words than this.
constexpr int max_world_words = 4'000'000;

/// The price list, without the multiplier.
std::span<const Field<Rules>> price_fields();
/// The prices and the rest of Rules, but for the preset.
std::span<const Field<Rules>> rule_fields();
std::span<const Field<MatchSettings>> match_fields();
/// The preset as "rules", and all of those.
std::vector<Setting> all_settings();

/// One flat object with every value, and the preset as "rules".
Json settings_to_json(const MatchSettings& settings);

/// Reads such an object, in which anything may be left out: "rules" resets the rules to that preset, then
/// single values change. Throws InputError on an unknown key or a value out of range.
MatchSettings settings_from_json(JsonView object, MatchSettings defaults = {});

/// Changes single values of the rules alone.
void change_rules(Rules& rules, JsonView object);

}  // namespace palestra::darwin

#ifndef PALESTRA_OWN_CODE
#include "compat/names.hpp"
#endif
