#include <algorithm>

#include "core/darwin/world/free.hpp"

namespace palestra::darwin {
namespace {

/// The cells that a child has from the start, and the first of those that it receives later.
constexpr int first_inherited = 971;
constexpr int first_delayed = 976;
constexpr double max_mating_distance = 0.6;

bool wants_sex(const Bot& bot) {
  return bot.sperm && bot.memory[cell::sexrepro] > 0;
}

float child_share(World& world, const Bot& parent) {
  const Memory& memory = parent.memory;
  int asked = memory[cell::repro] > 0 ? cell::repro : cell::mrepro;
  if (wants_sex(parent)) {
    asked = cell::sexrepro;
  } else if (memory[cell::repro] > 0 && memory[cell::mrepro] > 0 && world.random.below(2) == 0) {
    asked = cell::mrepro;
  }
  return static_cast<float>(memory[asked] % 100) / 100;
}

bool algae_may_breed(World& world) {
  const int ceiling = world.ecology.algae_ceiling;
  if (world.chloroplast_units > ceiling) return false;
  return 10 * world.chloroplast_units <= 9 * ceiling || world.random.below(11) == 0;
}

std::optional<Vec> find_birthplace(World& world, const Bot& parent, float share) {
  const auto radius = [&](float part) { return radius_for(parent.body * part, parent.chloroplasts * part); };
  const Vec place =
      parent.position + parent.forward * static_cast<float>(nearest(radius(share) + radius(1 - share)));
  if (world.rules.walls) {
    const Vec far = field_of(world) - place;
    const float margin = parent.radius + 50;
    if (has_side_walls(world) && std::min(place.x, far.x) < margin) return std::nullopt;
    if (has_floor(world) && std::min(place.y, far.y) < margin) return std::nullopt;
  }
  const Vec whole{static_cast<float>(nearest(place.x)), static_cast<float>(nearest(place.y))};
  return world.kernels->is_taken(world, parent, whole) ? std::nullopt : std::optional(place);
}

/// Uses up the sperm. Null if the two are too unlike.
GenomePtr conceive(World& world, Bot& mother) {
  const GenomePtr father = std::move(mother.sperm);
  mother.fertile_cycles = 0;
  GenePool& pool = world.scratch.gene_pool;
  if (pool.distance(*mother.genome, *father) > max_mating_distance) {
    mother.barren_until = world.cycle + 8;
    return nullptr;
  }
  commit(world, mother, Offence::sex);
  mother.memory[cell::sexrepro] = mother.memory[cell::fertilized] = 0;
  return pool.cross(*mother.genome, *father, mother.sperm_species == mother.species, world.random);
}

void divide(World& world, Bot& parent, Bot& child, float share) {
  const float energy = parent.energy * share;
  set_energy(world, child, Cause::births, 0.999F * energy);
  pay(world, parent, Cause::births, 1.001F * energy);
  for (float Bot::*stock : {&Bot::body, &Bot::chloroplasts, &Bot::waste, &Bot::permanent_waste}) {
    child.*stock = parent.*stock * share;
    parent.*stock -= child.*stock;
  }
  child.mass = child.body / 1000;
  update_radius(world, parent);
  update_radius(world, child);
  parent.memory[cell::nrg] = to_cell(parent.energy);
  parent.memory[cell::body] = to_cell(parent.body);
  child.memory[cell::nrg] = to_cell(child.energy);
}

void take_after(Bot& child, Bot& parent) {
  child.parent = parent.serial;
  child.heredity = parent.heredity;
  if (child.heredity.generation < max_value) ++child.heredity.generation;
  ++parent.children;
  child.velocity = parent.velocity;
  child.displacement = parent.displacement;
  child.buoyancy = parent.buoyancy;
  child.anchored = parent.anchored;
  const float aim = parent.aim + half_turn;
  set_aim(child, aim > 6.28F ? aim - full_turn : aim);

  Memory& memory = child.memory;
  memory[cell::setaim] = to_cell(child.aim * units_per_radian);
  memory[cell::fixang] = no_angle;
  memory[cell::fixpos] = parent.anchored ? 1 : 0;
  memory[cell::timer] = parent.memory[cell::timer];
  std::copy(&parent.memory[first_inherited], &parent.memory[first_delayed], &memory[first_inherited]);
  std::copy_n(&parent.memory[first_delayed], delayed_cells, child.inheritance.begin());
  parent.inheritance = {};
}

}  // namespace

bool wants_child(Bot& bot) {
  if (bot.fertile_cycles > 0) {
    bot.memory[cell::fertilized] = --bot.fertile_cycles;
  } else if (bot.sperm) {
    bot.sperm = nullptr;
  }
  return bot.memory[cell::repro] > 0 || bot.memory[cell::mrepro] > 0 || wants_sex(bot);
}

void give_birth(World& world, int slot) {
  Bot* parent = &world.bots[slot];
  if (parent->body < 5 || parent->energy <= 0 || std::ssize(world.living) >= world.bot_limit) return;
  const float share = child_share(world, *parent);
  if (share <= 0 || (parent->vegetable && !algae_may_breed(world))) return;
  const std::optional<Vec> place = find_birthplace(world, *parent, share);
  if (!place) return;
  const bool sexual = wants_sex(*parent);
  GenomePtr genome = sexual ? conceive(world, *parent) : parent->genome;
  if (!genome) return;
  const bool boosted = !sexual && parent->memory[cell::mrepro] > 0;
  if (!sexual) parent->memory[cell::repro] = parent->memory[cell::mrepro] = 0;

  Bot& child = create_bot(world, parent->species, std::move(genome));
  // The bots may have moved to make room.
  parent = &world.bots[slot];
  ++world.species[child.species].born;
  child.position = child.origin = *place;
  take_after(child, *parent);
  if (world.ecology.mutations) mutate_child(world, child, boosted);
  divide(world, *parent, child, share);
  tie_to(world, *parent, child, 0, true);

  child.remembered_energy = child.energy;
  limit_energy(world, *parent, 0);
  parent->remembered_energy = parent->energy;
  const float copying = static_cast<float>(parent->genome->size() + 1) * world.tariff.dna_copy;
  pay(world, *parent, Cause::births, std::min(copying, parent->energy));
}

void receive_inheritance(Bot& bot) {
  if (bot.age >= delayed_cells || bot.tie_count == 0 || !bot.tie_ends[0].birth) return;
  Cell& value = bot.memory[first_delayed + bot.age];
  if (value == 0) value = bot.inheritance[bot.age];
}

}  // namespace palestra::darwin
