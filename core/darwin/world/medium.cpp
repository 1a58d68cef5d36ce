#include <algorithm>

#include "core/common/maths.hpp"
#include "core/darwin/world/free.hpp"

namespace palestra::darwin {
namespace {

/// Buoyancy is paid for on no more mass than this.
constexpr float max_lifted_mass = 192;

void feel_drag(const Ecology& ecology, Bot& bot) {
  const double radius = bot.radius;
  const double section = maths::pi * radius * radius;
  bot.added_mass = static_cast<float>(2.0 / 3 * ecology.density * section * radius);
  const double speed = length(bot.velocity);
  if (speed == 0) return;
  bot.spin *= static_cast<float>(std::max(0.0, 1 - 1e6 * ecology.density));
  if (ecology.viscosity == 0) return;
  // The first term of the coefficient, 24 / Re, is multiplied out, since Re may be as good as 0.
  const double reynolds = 2 * radius * speed * ecology.density / ecology.viscosity;
  const double share = 6 * maths::pi * ecology.viscosity * radius +
                       ecology.density * speed * section / 2 * (6 / (1 + std::sqrt(reynolds)) + 0.4);
  // Less than this moves nothing, and would end as a slow denormal.
  bot.velocity = speed < 1e-9 ? Vec{} : bot.velocity * static_cast<float>(share > 1 ? 0.01 : 1 - share);
}

void jostle(World& world, Bot& bot) {
  const auto draw = [&] { return static_cast<float>(world.random.uniform()); };
  const float push = draw() * static_cast<float>(world.ecology.brownian) / 2;
  bot.impulse += direction(draw() * full_turn) * push;
  bot.spin += push * (draw() - 0.5F) / 100;
  if (std::abs(bot.spin) > full_turn) bot.spin -= std::copysign(full_turn, bot.spin);
}

void feel_gravity(World& world, Bot& bot) {
  const auto gravity = static_cast<float>(world.ecology.gravity);
  bool rises = false;
  if (world.ecology.pond_intensity > 0 && has_floor(world)) {
    const float buoyancy = static_cast<float>(bot.buoyancy) / max_stock;
    rises = 1 - bot.position.y / field_of(world).y <= buoyancy;
    const float lift = buoyancy * std::min(bot.mass, max_lifted_mass) * gravity;
    pay(world, bot, Cause::thrust, lift / motor_efficiency * world.tariff.thrust);
  }
  bot.impulse.y += (rises ? -gravity : gravity) * bot.mass;
}

}  // namespace

void feel_medium(World& world, Bot& bot) {
  bot.added_mass = 0;
  if (world.ecology.density > 0) feel_drag(world.ecology, bot);
  if (world.ecology.brownian > 0) jostle(world, bot);
  if (world.ecology.gravity > 0) feel_gravity(world, bot);
}

}  // namespace palestra::darwin
