#include <algorithm>

#include "core/darwin/world/free.hpp"

namespace palestra::darwin {
namespace {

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

/// The species from which a batch is drawn: those that still have chloroplasts, or else all.
std::vector<int> species_to_restock(const World& world) {
  std::vector<bool> green(world.species.size());
  bool any_grown = false;
  for (const int slot : world.living) {
    const Bot& bot = world.bots[slot];
    if (bot.vegetable && bot.chloroplasts > 0) green[world.species[bot.species].line] = true;
    any_grown = any_grown || (bot.vegetable && bot.age > 0);
  }
  std::vector<int> found;
  for (int index = 0; index < std::ssize(world.species); ++index) {
    const Species& kind = world.species[index];
    if (kind.vegetable && kind.fork == 0 && (green[kind.line] || !any_grown)) found.push_back(index);
  }
  return found;
}

void add_batch(World& world, std::span<const int> kinds) {
  for (int i = 0; i < world.ecology.repopulation_batch && std::ssize(world.living) < max_world_bots; ++i) {
    const int kind = kinds[kinds.size() == 1 ? 0 : world.random.below(static_cast<int>(kinds.size()))];
    Bot& alga = world.add_founder(kind, {.aim = static_cast<float>(world.random.uniform()) * full_turn});
    alga.memory[cell::timer] = alga.heredity.generation = 0;
    update_radius(world, alga);
  }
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

void photosynthesise(World& world, Bot& bot, float strength) {
  const float clear = 1 - world.sun.shade;
  const float stock = bot.chloroplasts / max_stock;
  const float made = strength * (10 * clear * clear * stock - stock * stock);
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
  const Ecology& ecology = world.ecology;
  if (!world.algae && !ecology.restock_vegetables) return;
  if (world.chloroplast_units >= ecology.repopulation_threshold ||
      ++world.restock_wait < ecology.repopulation_cooldown)
    return;
  world.restock_wait = 0;
  if (algae_have_given_up(world)) return;
  if (!ecology.restock_vegetables) return add_batch(world, {&*world.algae, 1});
  if (const std::vector<int> kinds = species_to_restock(world); !kinds.empty()) add_batch(world, kinds);
}

void shine(World& world) {
  move_band(world);
  if (world.free && !decide_daylight(world)) {
    for (const int slot : world.living) world.bots[slot].memory[cell::daytime] = 0;
    return;
  }
  double squares = 0;
  for (const int slot : world.living) squares += world.bots[slot].radius * world.bots[slot].radius;
  const double area = static_cast<double>(world.rules.width) * world.rules.height;
  world.sun.shade = static_cast<float>(std::min(1.0, half_turn * squares / area));
  const bool pond = world.ecology.pond_intensity > 0;
  const auto even_strength = static_cast<float>(world.rules.sun / 3.5);
  for (const int slot : world.living) {
    Bot& bot = world.bots[slot];
    const bool green = bot.chloroplasts > 0;
    const bool lit = !green || world.is_lit(bot.position.x);
    bot.memory[cell::daytime] = lit ? 1 : 0;
    if (!green || bot.energy <= 0) continue;
    const float strength = pond ? static_cast<float>(sun_at(world, bot.position.y) / 3.5) : even_strength;
    photosynthesise(world, bot, lit ? strength : 0);
  }
}

}  // namespace palestra::darwin
