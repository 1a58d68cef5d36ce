#include "core/darwin/world/free.hpp"
#include "core/darwin/world/sight_ahead.hpp"

namespace palestra::darwin {
namespace {

void remove_offenders(World& world) {
  for (const int slot : world.living) {
    Bot& bot = world.bots[slot];
    if (bot.alive && world.species[bot.species].offence) destroy_bot(world, bot, Death::disqualified);
  }
  world.offence_pending = false;
}

/// A phase in which a bot may break a ban, which removes its species before the next bot's turn.
template <typename Phase>
void run_policed(World& world, const std::vector<int>& slots, Phase phase) {
  bool removed = false;
  for (const int slot : slots) {
    if (!world.bots[slot].alive) continue;
    phase(slot);
    if (!world.offence_pending) continue;
    remove_offenders(world);
    removed = true;
  }
  if (removed) drop_dead_slots(world);
}

// The steps below are compiled twice, so that a league match pays nothing for what a free simulation adds.
template <bool free>
void feel_forces(World& world, Bot& bot) {
  const bool lives = !free || !bot.corpse;
  if (lives) {
    if (free) pay_for_age(world, bot);
    pay_upkeep(world, bot);
    suffer_afflictions(bot);
  }
  bot.anchored = bot.memory[cell::fixpos] > 0;
  update_mass(bot);
  const Vec wall_drag = keep_in_field(world, bot);
  if (bot.tie_count > 0) lives ? pull_ties(world, bot) : pull_springs(world, bot);
  if (!bot.anchored) free ? drift_and_thrust(world, bot) : brake_and_thrust(world, bot);
  world.kernels->collide_with_later(world, bot);
  apply_static_friction(world, bot);
  bot.impulse += wall_drag;
  if (lives) talk_through_ties(world, bot);
}

template <bool free>
void make_move(World& world, Bot& bot) {
  command_ties(world, bot);
  receive_inheritance(bot);
  if (!free || !bot.corpse) {
    turn(world, bot);
    handle_virus(world, bot);
  }
  move(world, bot);
  limit_energy(world, bot, -max_stock);
  bot.waste = limit(bot.waste, 0, max_stock);
}

void grow_older(Bot& bot) {
  ++bot.age;
  bot.memory[cell::robage] = static_cast<Cell>(std::min(bot.age, max_value));
  const int timer = bot.memory[cell::timer] + 1;
  bot.memory[cell::timer] = static_cast<Cell>(timer > max_value ? -max_value : timer);
}

template <bool free>
void act(World& world, Bot& bot) {
  if (free && bot.corpse) return;
  publish_tie_shape(world, bot);
  if (free && world.ecology.mutations) mutate_in_life(world, bot);
  make_defences(world, bot);
  handle_waste(world, bot);
  if (bot.memory[cell::shoot] != 0) fire(world, bot);
  tend_chloroplasts(world, bot);
  convert_body(world, bot);
  if (wants_child(bot)) world.scratch.parents.push_back(bot.slot);
  suffer_shock(world, bot);
  const int focus_target = sense(world, bot);
  if (bot.memory[cell::tie] != 0) attempt_tie(world, bot, focus_target);
  grow_older(bot);
  if (free && world.ecology.corpses && bot.energy < corpse_energy && !bot.doomed && bot.body >= 0.5F) {
    become_corpse(world, bot);
  } else if (bot.doomed || bot.energy < 0.5F || bot.body < 0.5F) {
    if (bot.fate == Death::starved && bot.energy >= 0.5F) bot.fate = Death::wasted;
    world.scratch.dying.push_back(bot.slot);
  } else {
    bot.fate = Death::starved;
    bot.fate_by_kin = false;
  }
}

template <bool free>
void act_in_turn(World& world, SightAhead* ahead) {
  if (ahead != nullptr && !ahead->begin(world)) ahead = nullptr;
  world.scratch.sight_ahead = ahead;
  run_policed(world, world.living, [&](int slot) {
    act<free>(world, world.bots[slot]);
    if (ahead != nullptr) ahead->note_acted(world, world.bots[slot]);
  });
  world.scratch.sight_ahead = nullptr;
  if (ahead != nullptr) ahead->end();
}

void bury_the_dead(World& world) {
  if (world.scratch.dying.empty()) return;
  for (const int slot : world.scratch.dying) {
    // A disqualified bot has gone already, and a child may have its slot.
    Bot& bot = world.bots[slot];
    if (bot.alive && bot.age > 0) destroy_bot(world, bot, bot.fate);
  }
  world.scratch.dying.clear();
  drop_dead_slots(world);
}

template <bool free>
void run_cycle(World& world, SightAhead* ahead) {
  const std::vector<int>& living = world.living;
  std::vector<Bot>& bots = world.bots;
  ++world.cycle;
  world.bot_cycles += std::ssize(living) - world.corpses;
  world.new_subspecies.clear();
  if (free) adjust_prices(world);

  // 1. DNA runs, on what the last cycle sensed.
  world.kernels->think(world);
  for (const int slot : living) clear_senses(bots[slot]);

  // 2. Shots land or fly on. Then come upkeep, ties, thrust and collisions.
  world.kernels->index(world);
  fly_shots(world);
  for (const int slot : living) feel_forces<free>(world, bots[slot]);
  world.scratch.grid.close();

  // 3. Bots are counted, corpses decay, and all move.
  world.head_count = static_cast<int>(living.size());
  for (Species& kind : world.species) kind.counted = kind.alive;
  if (free) {
    count_animals(world);
    decay_corpses(world);
  }
  run_policed(world, living, [&](int slot) { make_move<free>(world, world.bots[slot]); });

  // 4. They act and sense.
  world.kernels->index(world);
  act_in_turn<free>(world, ahead);
  if (free) measure_energy(world);

  // 5. Births come before deaths, so a dying bot can still leave a child.
  run_policed(world, world.scratch.parents, [&](int slot) {
    if (bots[slot].age > 0) give_birth(world, slot);
  });
  world.scratch.parents.clear();
  world.scratch.grid.close();
  bury_the_dead(world);
  if (free) drop_extinct_forks(world);

  // 6. Each measures how far it went; a newborn keeps its parent's measure.
  for (const int slot : living) {
    Bot& bot = bots[slot];
    if (bot.age > 0) bot.displacement = bot.position - bot.origin;
    bot.origin = bot.position;
  }

  // 7. The plants' turn.
  restock_algae(world);
  shine(world);
}

}  // namespace

void World::step() {
  free ? run_cycle<true>(*this, nullptr) : run_cycle<false>(*this, nullptr);
}

void World::step_with(SightAhead& sight_ahead) {
  free ? run_cycle<true>(*this, &sight_ahead) : run_cycle<false>(*this, &sight_ahead);
}

}  // namespace palestra::darwin
