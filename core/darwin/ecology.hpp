#pragma once

#include <array>
#include <span>
#include <string_view>

#include "core/common/settings.hpp"
#include "core/darwin/rules.hpp"

namespace palestra::darwin {

/// What a decaying corpse gives off.
enum class DecayShot { none, waste, energy };
/// What a forced sunrise or sunset does: it holds for one cycle, sets the day, or also restarts the clock.
enum class SunForcing { cycle, day, clock };
/// How the price of age grows.
enum class AgeCurve { flat, log, slope };

/// What a free simulation adds to Rules. The defaults change nothing; ecology_fields() says what each means.
struct Ecology {
  bool mutations = false;
  double mutation_multiplier = 1;
  double fork_percent = 0;

  bool corpses = false;
  double decay = 0;
  int decay_period = 100;
  DecayShot decay_shot = DecayShot::none;
  double waste_threshold = 10000;

  int day_half_period = 0;
  double sunrise_below = 0;
  double sunset_above = 0;
  SunForcing sun_forcing = SunForcing::cycle;
  double pond_intensity = 0;
  double pond_gradient = 1.02;

  bool restock_vegetables = false;
  int repopulation_threshold = 10;
  int repopulation_batch = 10;
  int repopulation_cooldown = 25;
  int algae_ceiling = 25;

  bool wrap_x = false;
  bool wrap_y = false;
  double density = 0;
  double viscosity = 0;
  double brownian = 0;
  double gravity = 0;
  double elasticity = 0;

  int age_start = 0;
  AgeCurve age_curve = AgeCurve::flat;
  double age_slope = 0;

  int cost_target = 0;
  double cost_sensitivity = 50;
  double cost_upper_margin = 0;
  double cost_lower_margin = 0;
  bool cost_counts_algae = false;
  bool cost_may_be_negative = false;
  int free_level = -1;
  int restoring_level = 0;

  bool operator==(const Ecology&) const = default;
};

std::span<const Field<Ecology>> ecology_fields();

/// The `classic` world: a large walled field in which everything is free, bots mutate and corpses stay.
Rules classic_rules();
Ecology classic_ecology();

/// Changes single values of either. Throws InputError on an unknown key or a value out of range.
void change_settings(Rules& rules, Ecology& ecology, JsonView object);

}  // namespace palestra::darwin
