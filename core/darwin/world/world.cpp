#include "core/darwin/world/world.hpp"

#include <algorithm>

#include "core/common/maths.hpp"
#include "core/darwin/dna/dna.hpp"
#include "core/darwin/world/free.hpp"

namespace palestra::darwin {
namespace {

/// Founders are placed this far short of the right and bottom edges.
constexpr int placing_margin = 60;

using Rgb = std::array<std::uint8_t, 3>;
constexpr Rgb vegetable_color{60, 160, 80};
constexpr std::array<Rgb, 6> animal_colors{
    {{240, 160, 40}, {80, 160, 240}, {240, 100, 140}, {180, 140, 240}, {60, 220, 220}, {240, 220, 80}}};

}  // namespace

World::World(const Rules& world_rules, Seed seed) : rules(world_rules), tariff(world_rules), random(seed) {
  sun.centre = random.uniform();
  sun.drift = random.below(3) - 1;
  sun.growth = random.below(2) * 2 - 1;
  market.multiplier = rules.cost_multiplier;
  configure(world_rules, {});
}

void World::configure(const Rules& new_rules, const Ecology& new_ecology) {
  if (new_rules.cost_multiplier != rules.cost_multiplier) {
    market.multiplier = new_rules.cost_multiplier;
    market.suspended = 0;
  }
  // Stopping the clock at night must not leave the world dark for ever.
  if (new_ecology.day_half_period == 0 && ecology.day_half_period > 0) daylight.day = true;
  rules = new_rules;
  ecology = new_ecology;
  free = free || ecology != Ecology{};
  reprice(*this);
  place_band(*this);
  // The largest radius, and the most that a shot and a bot can close on each other in a cycle.
  shot_reach = length({415.48F, 2 * static_cast<float>(rules.speed_cap) + shot_speed});
  const double elasticity = ecology.elasticity;
  separation_share =
      elasticity == 0 ? 0.23108F : static_cast<float>(1 / (1 + maths::pow(55, 0.3 - elasticity)));
  bounce = static_cast<float>(1 + elasticity);
  waste_limit = ecology.waste_threshold < 0 ? max_stock : std::min(harmless_waste(ecology), max_stock);
}

void World::keep_ledger() {
  ledger.emplace().bots.resize(bots.size());
  for (const Species& kind : species)
    ledger->species.emplace_back().genes.resize(kind.genome->gene_count() + 1);
}

int World::add_species(GenomePtr genome, bool vegetable) {
  if (ledger) ledger->species.emplace_back().genes.resize(genome->gene_count() + 1);
  const auto lines =
      std::count_if(species.begin(), species.end(), [](const Species& kind) { return kind.fork == 0; });
  species.push_back({.genome = std::move(genome), .vegetable = vegetable, .line = static_cast<int>(lines)});
  species.back().heredity.color = vegetable ? vegetable_color : animal_colors[lines % animal_colors.size()];
  return static_cast<int>(species.size()) - 1;
}

int World::root_of(int line) const {
  // Only forks can stand before it and push it down the list.
  int index = line;
  while (species[index].line != line || species[index].fork > 0) ++index;
  return index;
}

Bot& World::add_founder(int kind, const Founder& founder) {
  Bot& bot = create_bot(*this, kind, species[kind].genome);
  bot.heredity = species[kind].heredity;
  bot.position.x = founder.x.value_or(random.below(rules.width - placing_margin + 1));
  bot.position.y = founder.y.value_or(random.below(rules.height - placing_margin + 1));
  bot.origin = bot.position;
  set_aim(bot, founder.aim.value_or(static_cast<float>(random.below(629)) / 100));
  bot.memory[cell::setaim] = to_cell(bot.aim * units_per_radian);
  bot.memory[cell::timer] = static_cast<Cell>(random.below(2 * max_value + 1) - max_value);
  set_energy(*this, bot, Cause::founding, founder.energy);
  bot.body = founder.body;
  // Its chloroplasts count towards its size only from its first actions.
  update_radius(*this, bot);
  bot.chloroplasts = founder.chloroplasts.value_or(bot.vegetable ? alga_chloroplasts : 0);
  return bot;
}

void World::add_algae(int count) {
  algae = add_species(league_alga().genome, true);
  for (int i = 0; i < count; ++i) add_founder(*algae);
}

void World::remove(std::span<const int> slots, Death death) {
  for (const int slot : slots) destroy_bot(*this, bots[slot], death);
  drop_dead_slots(*this);
}

const Bot* World::find(BotId id) const {
  if (id.slot < 0 || id.slot >= std::ssize(bots)) return nullptr;
  const Bot& bot = bots[id.slot];
  return bot.alive && bot.serial == id.serial ? &bot : nullptr;
}

std::vector<SpeciesTotals> World::totals() const {
  std::vector<SpeciesTotals> sums(species.size());
  for (const int slot : living) {
    if (bots[slot].corpse) continue;
    SpeciesTotals& sum = sums[bots[slot].species];
    ++sum.bots;
    sum.energy += bots[slot].energy;
    sum.body += bots[slot].body;
  }
  return sums;
}

void record_change(World& world, const Bot& bot, Cause cause, double change) {
  world.ledger->bots[bot.slot].account.record(cause, change);
  world.ledger->species[bot.species].account.record(cause, change);
}

Bot& create_bot(World& world, int species, GenomePtr genome) {
  int slot = world.first_free_slot;
  while (slot < std::ssize(world.bots) && world.bots[slot].alive) ++slot;
  world.first_free_slot = slot + 1;
  if (slot == std::ssize(world.bots)) {
    world.bots.emplace_back();
  } else {
    world.bots[slot] = Bot{};
  }
  const auto place = std::lower_bound(world.living.begin(), world.living.end(), slot);
  if (place == world.living.end() || *place != slot) world.living.insert(place, slot);
  if (world.ledger) {
    world.ledger->bots.resize(world.bots.size());
    world.ledger->bots[slot].account = {};
    world.ledger->bots[slot].fired.clear();
  }

  Bot& bot = world.bots[slot];
  bot.alive = true;
  bot.slot = slot;
  bot.serial = ++world.last_serial;
  bot.species = species;
  bot.vegetable = world.species[species].vegetable;
  bot.genome = std::move(genome);
  bot.genome->publish(bot.memory);
  ++world.species[species].alive;
  world.dna_words += bot.genome->size();
  return bot;
}

void record_death(World& world, Bot& bot, Death death) {
  set_energy(world, bot, Cause::deaths, 0);
  if (world.ledger) {
    SpeciesLedger& ledger = world.ledger->species[bot.species];
    ++ledger.deaths[static_cast<int>(death)];
    if (bot.fate_by_kin && death == bot.fate) ++ledger.killed_by_kin;
  }
  --world.species[bot.species].alive;
  ++world.species[bot.species].died;
}

void destroy_bot(World& world, Bot& bot, Death death) {
  while (bot.tie_count > 0) cut_tie(world, bot, 0);
  if (bot.corpse) {
    set_energy(world, bot, Cause::deaths, 0);
    --world.corpses;
  } else {
    record_death(world, bot, death);
  }
  world.dna_words -= bot.genome->size();
  world.first_free_slot = std::min(world.first_free_slot, bot.slot);
  world.scratch.grid.remove(bot);
  bot.alive = false;
  bot.genome = bot.sperm = bot.virus = nullptr;
}

void drop_dead_slots(World& world) {
  std::erase_if(world.living, [&](int slot) { return !world.bots[slot].alive; });
}

bool is_forbidden(Preset preset, Offence act) {
  if (preset == Preset::f2) return act == Offence::virus || act == Offence::tie_feeding;
  return preset == Preset::f3 && act != Offence::tie_feeding;
}

void commit(World& world, const Bot& bot, Offence act) {
  if (!is_forbidden(world.rules.preset, act) || bot.vegetable || bot.corpse ||
      world.species[bot.species].offence)
    return;
  world.species[bot.species].offence = act;
  world.offence_pending = true;
}

void note_harm(World& world, const Bot& victim, int attacker_species, Weapon weapon, float energy,
               float body) {
  if (!world.ledger) return;
  SpeciesLedger& ledger = world.ledger->species[victim.species];
  Harm& harm = (attacker_species == victim.species ? ledger.harm_from_kin
                                                   : ledger.harm_from_rivals)[static_cast<int>(weapon)];
  harm.energy += energy;
  harm.body += body;
  note_harm(world, victim, attacker_species, energy, body);
}

void note_harm(World& world, const Bot& victim, int attacker_species, float energy, float body) {
  if (!world.ledger || attacker_species != victim.species) return;
  world.ledger->species[victim.species].energy_lost_to_kin += energy;
  world.ledger->species[victim.species].body_lost_to_kin += body;
}

}  // namespace palestra::darwin
