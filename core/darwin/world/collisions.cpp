#include "core/darwin/world/cycle.hpp"

namespace palestra::darwin {
namespace {

bool is_still(const Bot& bot) {
  return dot(bot.velocity, bot.velocity) < 0.0001F * 0.0001F;
}

void separate(Bot& first, Bot& second, Vec normal, float depth, float share) {
  float first_shift = depth / 2;
  float second_shift = depth / 2;
  if (!(first.anchored && second.anchored) && !(is_still(first) && is_still(second))) {
    const float shift = depth * share / (first.mass + second.mass);
    first_shift = shift * second.mass;
    second_shift = shift * first.mass;
  }
  first.position -= normal * first_shift;
  second.position += normal * second_shift;
}

/// Along the normal the two end with one speed, unless they bounce. A bot that is moving away counts as
/// still.
void exchange_momentum(Bot& first, Bot& second, Vec normal, float bounce) {
  const float first_mass = first.anchored ? max_stock : first.mass;
  const float second_mass = second.anchored ? max_stock : second.mass;
  const float first_speed = std::max(0.99F * dot(first.velocity, normal), 1e-6F);
  const float second_speed = std::min(0.99F * dot(second.velocity, normal), -1e-6F);
  const float shared = (first_mass * first_speed + second_mass * second_speed) / (first_mass + second_mass);
  if (!first.anchored) first.velocity += normal * ((shared - first_speed) * bounce);
  if (!second.anchored) second.velocity += normal * ((shared - second_speed) * bounce);
}

void feel_touch(Bot& bot, const Bot& other) {
  bot.memory[cell::hit] = 1;
  bot.memory[cell::hitup + side_of(bot, other.position)] = 1;
  bot.last_touched = other.slot;
  describe(bot, other);
}

}  // namespace

void collide(World& world, Bot& first, Bot& second) {
  const Vec offset = second.position - first.position;
  const float distance = length(offset);
  const Vec normal = offset * (1 / distance);
  separate(first, second, normal, first.radius + second.radius - distance, world.separation_share);
  exchange_momentum(first, second, normal, world.bounce);
  feel_touch(first, second);
  feel_touch(second, first);
  // Later searches are for higher slots only, so `first` need not be followed.
  world.scratch.grid.update(second);
}

}  // namespace palestra::darwin
