// Replays and journals hold these hashes, so what goes into them is part of the engine's version.
#include "core/common/hash.hpp"
#include "core/darwin/world/world.hpp"

namespace palestra::darwin {
namespace {

void hash_floats(Hasher& hasher, std::initializer_list<float> values) {
  for (const float value : values) hasher.add(bits_of(value));
}

void hash_ints(Hasher& hasher, std::initializer_list<std::int64_t> values) {
  for (const std::int64_t value : values) hasher.add_int(value);
}

void hash_genome(Hasher& hasher, const GenomePtr& genome) {
  hasher.add(genome ? genome->hash : 1);
}

void hash_bot(Hasher& hasher, const Bot& bot) {
  for (const Vec v : {bot.position, bot.velocity, bot.displacement}) hash_floats(hasher, {v.x, v.y});
  hash_floats(hasher, {bot.radius, bot.mass, bot.energy, bot.body, bot.aim, bot.spin, bot.shell, bot.slime,
                       bot.venom, bot.poison, bot.waste, bot.permanent_waste, bot.chloroplasts,
                       bot.remembered_energy, bot.remembered_body});
  hash_ints(hasher, {bot.slot, bot.serial, bot.parent, bot.species, bot.age, bot.anchored, bot.multibot,
                     bot.kills, bot.virus_timer, bot.virus_gene, bot.tie_marks, bot.fertile_cycles,
                     bot.sharing_pause, bot.barren_until, bot.buoyancy, bot.tie_count});
  for (const GenomePtr* genome : {&bot.genome, &bot.sperm, &bot.virus}) hash_genome(hasher, *genome);
  for (const Affliction& affliction : {bot.paralysis, bot.poisoning}) {
    hash_ints(hasher, {bits_of(affliction.cycles), affliction.active, affliction.address, affliction.value});
  }
  for (const TieEnd& end : bot.ties()) {
    hash_ints(hasher, {end.partner, end.port, end.clock, end.maker, end.birth, end.hard, end.locked});
    hash_floats(hasher, {end.rest_length, end.stiffness, end.damping, end.angle});
  }
  for (const Cell value : bot.inheritance) hasher.add_int(value);
  // Most of memory is blank, so only the groups of four cells that are not go in, with their addresses.
  for (std::size_t address = 0; address < bot.memory.size(); address += 4) {
    std::uint64_t group = 0;
    for (int i = 0; i < 4; ++i)
      group |= std::uint64_t{static_cast<std::uint16_t>(bot.memory[address + i])} << 16 * i;
    if (group != 0) hasher.add(group + address * golden_gamma);
  }
}

void hash_shot(Hasher& hasher, const Shot& shot) {
  for (const Vec v : {shot.position, shot.previous, shot.velocity}) hash_floats(hasher, {v.x, v.y});
  hash_floats(hasher, {shot.range, shot.charge, shot.value});
  hash_ints(hasher, {shot.kind, shot.age, shot.owner.serial, shot.species, shot.target_address,
                     shot.target_value, shot.gene});
  hash_genome(hasher, shot.genome);
}

void hash_free_state(Hasher& hasher, const World& world) {
  const Market& market = world.market;
  hash_ints(hasher, {world.daylight.day, world.daylight.clock, world.last_fork, market.countdown,
                     market.recent[0], market.recent[1]});
  for (const int sample : market.samples) hasher.add_int(sample);
  for (const double value : {world.daylight.energy, market.multiplier, market.suspended})
    hasher.add_double(value);
  for (const int slot : world.living) {
    const Bot& bot = world.bots[slot];
    const Heredity& heredity = bot.heredity;
    hash_ints(hasher, {bot.corpse, bot.decay_timer, bot.children, heredity.mutates, heredity.generation,
                       heredity.mutations, heredity.subspecies});
    for (const int rate : heredity.rates) hasher.add_int(rate);
    for (const int channel : heredity.color) hasher.add_int(channel);
    hasher.add_double(bot.strike_wait);
    hasher.add_double(bot.delta_wait);
  }
}

}  // namespace

std::uint64_t World::hash() const {
  Hasher hasher;
  for (const std::uint64_t word : random.state()) hasher.add(word);
  hash_ints(hasher, {cycle, std::ssize(living), std::ssize(shots), last_serial, chloroplast_units,
                     restock_wait, sun.drift, sun.growth, bits_of(sun.shade)});
  hasher.add_double(sun.centre);
  hasher.add_double(sun.size);
  for (const int slot : living) hash_bot(hasher, bots[slot]);
  for (const Shot& shot : shots) hash_shot(hasher, shot);
  if (free) hash_free_state(hasher, *this);
  return hasher.value();
}

std::uint64_t World::digest() const {
  std::uint64_t sum = random.state()[0] + shots.size();
  for (const int slot : living) {
    const Bot& bot = bots[slot];
    const std::uint64_t place = std::uint64_t{bits_of(bot.position.x)} << 32 | bits_of(bot.position.y);
    sum = sum * 5 + place + bits_of(bot.energy) * golden_gamma;
  }
  return scramble(sum);
}

}  // namespace palestra::darwin
