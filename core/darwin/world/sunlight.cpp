#include <algorithm>

#include "core/darwin/world/cycle.hpp"

namespace palestra::darwin {
namespace {

/// After this many cycles with fewer units of chloroplasts than the floor, a batch of algae is added.
constexpr int algae_floor = 10;
constexpr int algae_wait = 25;
constexpr int algae_batch = 10;

/// The original stops restocking a world whose algae have all given up their chloroplasts.
bool algae_have_given_up(const World& world) {
  bool any_grown = false;
  for (const int slot : world.living) {
    const Bot& bot = world.bots[slot];
    if (bot.vegetable && bot.chloroplasts > 0) return false;
    any_grown = any_grown || (bot.vegetable && bot.age > 0);
  }
  return any_grown;
}

void move_band(World& world) {
  Sun& sun = world.sun;
  if (world.random.below(2000) == 0) sun.growth = -sun.growth;
  if (world.random.below(2000) == 0) sun.drift = world.random.below(3) - 1;
  const auto bounce = [](double& value, int& way) {
    value += 0.0005 * way;
    if (value >= 1) way = -1;
    if (value <= 0) way = 1;
  };
  bounce(sun.size, sun.growth);
  bounce(sun.centre, sun.drift);
  place_band(world);
}

void photosynthesise(World& world, Bot& bot, bool lit) {
  const float clear = 1 - world.sun.shade;
  const float stock = bot.chloroplasts / max_stock;
  const float made =
      lit ? static_cast<float>(world.rules.sun / 3.5) * (10 * clear * clear * stock - stock * stock) : 0;
  const float net = made - static_cast<float>(bot.age) * bot.chloroplasts * 1e-9F;
  const auto to_body = static_cast<float>(world.rules.sun_to_body);
  earn(world, bot, Cause::sun, net * (1 - to_body));
  add_stock(bot.body, net * to_body / 10);
  update_radius(world, bot);
  if (bot.sharing_pause > 0) --bot.sharing_pause;
}

}  // namespace

void place_band(World& world) {
  Sun& sun = world.sun;
  const double half = (0.25 + 0.75 * sun.size * sun.size * sun.size) / 2;
  const bool everywhere = world.rules.sun_everywhere;
  sun.left = static_cast<float>(nearest((everywhere ? 0 : sun.centre - half) * world.rules.width));
  sun.right = static_cast<float>(nearest((everywhere ? 1 : sun.centre + half) * world.rules.width));
}

bool World::is_lit(float x) const {
  const auto width = static_cast<float>(rules.width);
  return (x >= sun.left && x <= sun.right) || (sun.left < 0 && x >= sun.left + width) ||
         (sun.right > width && x <= sun.right - width) || rules.sun_everywhere;
}

void restock_algae(World& world) {
  std::int64_t chloroplasts = 0;
  for (const int slot : world.living) chloroplasts += nearest(world.bots[slot].chloroplasts);
  world.chloroplast_units = static_cast<int>(nearest(static_cast<double>(chloroplasts) / alga_chloroplasts));
  if (!world.algae || world.chloroplast_units >= algae_floor || ++world.restock_wait < algae_wait) return;
  world.restock_wait = 0;
  if (algae_have_given_up(world)) return;
  for (int i = 0; i < algae_batch && std::ssize(world.living) < max_world_bots; ++i) {
    Bot& alga =
        world.add_founder(*world.algae, {.aim = static_cast<float>(world.random.uniform()) * full_turn});
    alga.memory[cell::timer] = 0;
    update_radius(world, alga);
  }
}

void shine(World& world) {
  move_band(world);
  double squares = 0;
  for (const int slot : world.living) squares += world.bots[slot].radius * world.bots[slot].radius;
  const double area = static_cast<double>(world.rules.width) * world.rules.height;
  world.sun.shade = static_cast<float>(std::min(1.0, half_turn * squares / area));
  for (const int slot : world.living) {
    Bot& bot = world.bots[slot];
    const bool green = bot.chloroplasts > 0;
    const bool lit = !green || world.is_lit(bot.position.x);
    bot.memory[cell::daytime] = lit ? 1 : 0;
    if (green && bot.energy > 0) photosynthesise(world, bot, lit);
  }
}

}  // namespace palestra::darwin
