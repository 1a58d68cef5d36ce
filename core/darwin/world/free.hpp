#pragma once

#include "core/darwin/world/cycle.hpp"

// The steps that only a free simulation takes, by the file that holds them.
namespace palestra::darwin {

inline bool has_side_walls(const World& world) {
  return world.rules.walls && !world.ecology.wrap_x;
}
inline bool has_floor(const World& world) {
  return world.rules.walls && !world.ecology.wrap_y;
}

inline float harmless_waste(const Ecology& ecology) {
  return ecology.waste_threshold == 0 ? 400 : static_cast<float>(ecology.waste_threshold);
}

// mutating.cpp
void replace_genome(World& world, Bot& bot, GenomePtr genome);
/// Counts mutations, and starts a subspecies.
void count_mutations(World& world, Bot& bot, int count);
void mutate_in_life(World& world, Bot& bot);
void mutate_child(World& world, Bot& child, bool boosted);
void drop_extinct_forks(World& world);

// world.cpp
/// Takes a bot out of its species' count, and notes why.
void record_death(World& world, Bot& bot, Death death);

// corpses.cpp
/// A bot with less energy than this becomes a corpse.
constexpr float corpse_energy = 15;
void become_corpse(World& world, Bot& bot);
void decay_corpses(World& world);

// motion.cpp and ties.cpp
constexpr float motor_efficiency = 0.66F;
/// For a bot that is not anchored: friction, then `feel_medium`, then its thrust if it lives.
void drift_and_thrust(World& world, Bot& bot);
void pull_springs(World& world, Bot& bot);

// medium.cpp
/// Drag, Brownian motion and gravity.
void feel_medium(World& world, Bot& bot);

// daylight.cpp
void measure_energy(World& world);
/// Moves the clock, and gives whether the sun shines in this cycle.
bool decide_daylight(World& world);
double sun_at(const World& world, float y);
/// What night and depth leave of the range of eyes, from 0 to 1.
float visibility_at(const World& world, float y);

// prices.cpp
void reprice(World& world);
void adjust_prices(World& world);
void count_animals(World& world);
void pay_for_age(World& world, Bot& bot);

}  // namespace palestra::darwin
