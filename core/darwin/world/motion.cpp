#include <algorithm>
#include <array>

#include "core/darwin/world/free.hpp"

namespace palestra::darwin {
namespace {

/// A bot slower than this is at rest.
constexpr float rest_speed = 0.00001F;
/// How far beyond its radius the edge acts on a bot.
constexpr float edge_margin = 50;
/// The most bots that a multibot carries across an edge.
constexpr int max_carried = 50;

float bare_radius_for(float body) {
  if (body <= 1) return 0;
  return float_maths::cbrt(3 * 905 / (4 * half_turn) * body * float_maths::log(body));
}

float radius_with(float bare_radius, float chloroplasts) {
  return std::max(1.F, bare_radius + (415 - bare_radius) * chloroplasts / max_stock);
}

/// Without spin a heading is a whole number of DNA's units, so its direction can be looked up.
const std::array<Vec, units_per_turn>& whole_directions() {
  static const auto table = [] {
    std::array<Vec, units_per_turn> directions;
    for (int units = 0; units < units_per_turn; ++units) {
      directions[units] = direction(static_cast<float>(units) / units_per_radian);
    }
    return directions;
  }();
  return table;
}

void jump(World& world, Bot& bot, Vec position) {
  bot.position = bot.origin = position;
  world.scratch.grid.update(bot);
}

/// Moves a multibot so that the member nearest to `landing` arrives there.
void carry_organism(World& world, const Bot& leader, Vec landing) {
  std::array<int, max_carried> members{leader.slot};
  int count = 1;
  for (int i = 0; i < count; ++i) {
    const Bot& member = world.bots[members[i]];
    if (!member.multibot) continue;
    for (const TieEnd& end : member.ties()) {
      const bool known = std::count(members.begin(), members.begin() + count, end.partner) > 0;
      if (!known && count < max_carried) members[count++] = end.partner;
    }
  }
  const Bot* closest = &leader;
  for (int i = 1; i < count; ++i) {
    const Bot& member = world.bots[members[i]];
    if (length(landing - member.position) < length(landing - closest->position)) closest = &member;
  }
  const float extra = leader.radius - closest->radius - 1;
  const auto lengthened = [&](float part) { return part > 0 ? part + extra : part < 0 ? part - extra : 0; };
  const Vec shift{lengthened(landing.x - closest->position.x), lengthened(landing.y - closest->position.y)};
  for (int i = 0; i < count; ++i)
    jump(world, world.bots[members[i]], world.bots[members[i]].position + shift);
}

void wrap_axis(World& world, Bot& bot, float Vec::*axis) {
  const float size = field_of(world).*axis;
  const float margin = bot.radius + edge_margin;
  const bool beyond = bot.position.*axis > size - margin;
  if (!beyond && bot.position.*axis >= margin) return;
  Vec landing = bot.position;
  landing.*axis = beyond ? margin : size - margin;
  if (bot.multibot) return carry_organism(world, bot, landing);
  landing.*axis += beyond ? 1 : -1;
  jump(world, bot, landing);
}

float stop_at_wall(World& world, Bot& bot, float Vec::*axis) {
  const float size = field_of(world).*axis;
  float& place = bot.position.*axis;
  if (place >= bot.radius + edge_margin && place <= size - bot.radius - edge_margin) return 0;
  bot.memory[cell::edge] = 1;
  place = limit(place, bot.radius, size - bot.radius);
  world.scratch.grid.update(bot);
  return -0.05F * bot.velocity.*axis;
}

[[gnu::always_inline]] inline void brake(const World& world, Bot& bot) {
  const float loss = static_cast<float>(world.rules.kinetic_friction) * bot.mass;
  const float speed = length(bot.velocity);
  bot.velocity = speed > loss ? bot.velocity * ((speed - loss) / speed) : Vec{};
  if (bot.spin == 0) return;
  bot.spin *= std::max(0.F, 1 - loss / 48);
  // Less than this cannot move a heading, and would end as a slow denormal.
  if (std::abs(bot.spin) < 1e-9F) bot.spin = 0;
}

[[gnu::always_inline]] inline void thrust(World& world, Bot& bot) {
  const Memory& memory = bot.memory;
  if ((memory[cell::up] | memory[cell::dn] | memory[cell::sx] | memory[cell::dx]) == 0) return;
  const auto net = [&](int positive, int negative) {
    return static_cast<float>(std::clamp(memory[positive] - memory[negative], -max_value, max_value));
  };
  Vec push =
      (bot.forward * net(cell::up, cell::dn) + right_of(bot.forward) * net(cell::dx, cell::sx)) * bot.mass;
  float strength = length(push);
  if (const auto cap = static_cast<float>(world.rules.speed_cap); strength > cap) {
    // The original limits each component after working out the scale, so an absurd push comes out weaker.
    push = Vec{limit(push.x, -max_stock, max_stock), limit(push.y, -max_stock, max_stock)} * (cap / strength);
    strength = length(push);
  }
  bot.impulse += push * motor_efficiency;
  pay(world, bot, Cause::thrust, std::max(-1000.F, std::min(strength * world.tariff.thrust, bot.energy)));
}

}  // namespace

float radius_for(float body, float chloroplasts) {
  return radius_with(bare_radius_for(body), chloroplasts);
}

void set_aim(Bot& bot, float radians) {
  bot.aim = radians;
  bot.forward = direction(radians);
}

void update_radius(World& world, Bot& bot) {
  if (bot.measured_body != bot.body) {
    bot.measured_body = bot.body;
    bot.bare_radius = bare_radius_for(bot.body);
  }
  const float radius = radius_with(bot.bare_radius, bot.chloroplasts);
  if (radius == bot.radius) return;
  bot.radius = radius;
  world.scratch.grid.update(bot);
}

float radius_after(const Bot& bot, float body, float chloroplasts) {
  return radius_with(body == bot.measured_body ? bot.bare_radius : bare_radius_for(body), chloroplasts);
}

void update_mass(Bot& bot) {
  bot.mass = limit(bot.body / 1000 + bot.shell / 200 + 0.99F * bot.chloroplasts, 1, max_stock);
}

Vec keep_in_field(World& world, Bot& bot) {
  const Vec far = field_of(world) - bot.position;
  if (std::min(std::min(bot.position.x, bot.position.y), std::min(far.x, far.y)) > bot.radius) return {};
  Vec drag;
  for (float Vec::*axis : {&Vec::x, &Vec::y}) {
    if (axis == &Vec::x ? has_side_walls(world) : has_floor(world)) {
      drag.*axis = stop_at_wall(world, bot, axis);
    } else {
      wrap_axis(world, bot, axis);
    }
  }
  return drag;
}

void brake_and_thrust(World& world, Bot& bot) {
  brake(world, bot);
  thrust(world, bot);
}

void drift_and_thrust(World& world, Bot& bot) {
  brake(world, bot);
  feel_medium(world, bot);
  if (!bot.corpse) thrust(world, bot);
}

void apply_static_friction(const World& world, Bot& bot) {
  const float push_squared = dot(bot.impulse, bot.impulse);
  const float threshold = static_cast<float>(world.rules.static_friction) * bot.mass;
  if (push_squared == 0 || push_squared >= threshold * threshold) return;
  // A moving bot resists only by the sine of the angle between its course and the push.
  const float speed = length(bot.velocity);
  const float sideways = std::abs(dot(bot.impulse, right_of(bot.velocity)));
  if (speed < rest_speed || push_squared * speed < threshold * sideways) bot.impulse = {};
}

void turn(World& world, Bot& bot) {
  Memory& memory = bot.memory;
  const float heading = bot.aim * units_per_radian;
  auto change = static_cast<float>(memory[cell::aimsx] - memory[cell::aimdx]);
  int target = nearest(heading + change);
  if (memory[cell::setaim] != nearest(heading)) {
    target = memory[cell::setaim];
    const int laps = nearest((static_cast<float>(target) - heading) / units_per_turn);
    change = static_cast<float>(target - laps * units_per_turn) - heading;
    change += static_cast<float>(std::abs(laps) * (change < 0 ? -units_per_turn : units_per_turn));
  }
  target = modulo(target, units_per_turn);
  bot.aim = static_cast<float>(target) / units_per_radian;
  if (bot.spin == 0) {
    bot.forward = whole_directions()[target];
  } else {
    set_aim(bot, bot.aim + bot.spin);
    const float slowed = bot.spin + change / units_per_radian;
    if (change * bot.spin < 0) bot.spin = slowed * bot.spin > 0 ? slowed : 0;
  }
  if (world.tariff.turn != 0)
    pay(world, bot, Cause::turning, std::abs(change) / units_per_radian * world.tariff.turn);
  memory[cell::aimsx] = memory[cell::aimdx] = 0;
  memory[cell::aim] = memory[cell::setaim] = static_cast<Cell>(nearest(bot.aim * units_per_radian));
}

void move(const World& world, Bot& bot) {
  const auto cap = static_cast<float>(world.rules.speed_cap);
  bot.velocity = bot.anchored ? Vec{} : bot.velocity + bot.impulse * (1 / (bot.mass + bot.added_mass));
  float speed = length(bot.velocity);
  if (speed > cap) {
    bot.velocity = bot.velocity * (cap / speed);
    speed = cap;
  }
  bot.position += bot.velocity;
  bot.impulse = {};

  Memory& memory = bot.memory;
  memory[cell::up] = memory[cell::dn] = memory[cell::sx] = memory[cell::dx] = 0;
  const int ahead = nearest(dot(bot.velocity, bot.forward));
  const int aside = nearest(dot(bot.velocity, right_of(bot.forward)));
  memory[cell::velup] = static_cast<Cell>(ahead);
  memory[cell::veldn] = static_cast<Cell>(-ahead);
  memory[cell::veldx] = static_cast<Cell>(aside);
  memory[cell::velsx] = static_cast<Cell>(-aside);
  memory[cell::velscalar] = static_cast<Cell>(nearest(speed));
  memory[cell::mass] = static_cast<Cell>(nearest(bot.mass));
  memory[cell::maxvel] = static_cast<Cell>(nearest(cap));
}

}  // namespace palestra::darwin
