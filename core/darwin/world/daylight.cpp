#include <algorithm>

#include "core/common/maths.hpp"
#include "core/darwin/world/free.hpp"

namespace palestra::darwin {
namespace {

/// A pond's light fades in layers of this depth.
constexpr double layer_depth = 2000;

std::optional<bool> forced_sun(const Ecology& ecology, double total) {
  if (ecology.sunrise_below > 0 && total < ecology.sunrise_below) return true;
  if (ecology.sunset_above > 0 && total > ecology.sunset_above) return false;
  return std::nullopt;
}

}  // namespace

void measure_energy(World& world) {
  double total = 0;
  for (const int slot : world.living) total += world.bots[slot].worth();
  for (const Shot& shot : world.shots) total += shot.kind == shot_kind::energy ? shot.charge : 0;
  world.daylight.previous_energy = std::exchange(world.daylight.energy, total);
}

bool decide_daylight(World& world) {
  const Ecology& ecology = world.ecology;
  Daylight& daylight = world.daylight;
  if (const std::optional<bool> forced = forced_sun(ecology, daylight.previous_energy)) {
    if (ecology.sun_forcing == SunForcing::cycle) return daylight.shining = *forced;
    daylight.day = *forced;
    if (ecology.sun_forcing == SunForcing::clock) daylight.clock = 0;
  }
  const bool left_to_levels =
      ecology.sun_forcing == SunForcing::day && ecology.sunrise_below > 0 && ecology.sunset_above > 0;
  if (ecology.day_half_period > 0 && !left_to_levels && ++daylight.clock > ecology.day_half_period) {
    daylight.day = !daylight.day;
    daylight.clock = 0;
  }
  return daylight.shining = daylight.day;
}

double sun_at(const World& world, float y) {
  const Ecology& ecology = world.ecology;
  if (ecology.pond_intensity == 0) return world.rules.sun;
  const double layer = std::max(1.0, nearest(y / layer_depth + 1));
  return ecology.pond_intensity / maths::pow(layer, ecology.pond_gradient);
}

float visibility_at(const World& world, float y) {
  const float by_hour = world.daylight.day ? 1 : 0.8F;
  if (world.ecology.pond_intensity == 0 || y <= 1) return by_hour;
  constexpr float log_of_3 = 1.09861229F;
  constexpr float log2_of_e = 1.44269504F;
  const float log_of_light = log_of_3 - static_cast<float>(world.ecology.pond_gradient) *
                                            float_maths::log(y / static_cast<float>(layer_depth));
  const float by_depth =
      float_maths::exp2(limit(log_of_light * log2_of_e * 6828 / field_of(world).y, -30, 1));
  return std::min(1.F, by_hour * by_depth);
}

}  // namespace palestra::darwin
