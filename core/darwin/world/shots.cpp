#include <algorithm>

#include "core/darwin/world/free.hpp"

namespace palestra::darwin {
namespace {

constexpr int fertile_time = 10;

/// A shot at the moment when it lands.
struct Impact {
  World& world;
  const Shot& shot;
  Bot& victim;
  Vec point;
  /// What is left of its charge, and of its value.
  float charge;
  float strength;
};

/// The share of its charge that a shot keeps: nearly all, until the very end of its range.
float freshness(const Shot& shot) {
  if (shot.age == 0) return 1;
  const float left = 1 - static_cast<float>(shot.age) / shot.range;
  return float_maths::atan2(40 * left, 1) / float_maths::atan2(40, 1);
}

Vec rounded(Vec v) {
  return {static_cast<float>(nearest(double{v.x})), static_cast<float>(nearest(double{v.y}))};
}

/// The victim's answer: `reach` times the range of the shot that it answers, and one cycle more.
Shot reply_to(const Impact& impact, int kind, Vec velocity, float reach) {
  const Bot& victim = impact.victim;
  Shot reply{.position = rounded(impact.point), .velocity = rounded(velocity), .kind = kind};
  reply.previous = reply.position - reply.velocity;
  reply.charge = reach * charge_per_cycle * impact.shot.range + 41;
  const int cycles = nearest(reply.charge) / static_cast<int>(charge_per_cycle);
  reply.range = static_cast<float>(cycles);
  reply.owner = victim.id();
  reply.species = victim.species;
  reply.target_address = victim.memory[cell::ploc];
  reply.target_value = victim.memory[cell::pval];
  return reply;
}

Vec rebound(const Impact& impact) {
  return impact.victim.displacement * 1.5F - impact.shot.velocity;
}

void send(World& world, Shot reply) {
  if (world.shots.size() < max_world_shots) world.shots.push_back(std::move(reply));
}

void answer_with_poison(const Impact& impact, Vec velocity, float reach, float amount) {
  Shot reply = reply_to(impact, shot_kind::poison, velocity, reach);
  reply.value = static_cast<float>(nearest(amount));
  send(impact.world, std::move(reply));
  impact.victim.poison -= 0.9F * amount;
  impact.victim.memory[cell::poison] = to_cell(impact.victim.poison);
}

void check_for_kill(const Impact& impact) {
  Bot& victim = impact.victim;
  if (victim.energy > 0.5F && victim.body > 0.5F) return;
  victim.doomed = true;
  victim.fate = Death::shot;
  victim.fate_by_kin = impact.shot.species == victim.species;
  if (impact.world.find(impact.shot.owner) != nullptr) count_kill(impact.world.bots[impact.shot.owner.slot]);
}

/// Takes energy and body from the victim, and sends `meal` back the way the shot came.
void wound(const Impact& impact, float energy, float body, float meal) {
  Bot& victim = impact.victim;
  body = std::min(body, victim.body);
  pay(impact.world, victim, Cause::damage, energy);
  victim.body -= body;
  const Weapon weapon = impact.shot.kind == shot_kind::take_body ? Weapon::body_shot : Weapon::energy_shot;
  if (!victim.corpse) note_harm(impact.world, victim, impact.shot.species, weapon, energy, body);
  update_radius(impact.world, victim);
  Shot reply = reply_to(impact, shot_kind::energy, rebound(impact), 2);
  reply.charge = meal;
  send(impact.world, std::move(reply));
  check_for_kill(impact);
}

void take_energy(const Impact& impact) {
  const Bot& victim = impact.victim;
  if (victim.energy <= 0.5F) return;
  if (victim.poison > impact.strength) {
    answer_with_poison(impact, rebound(impact), 2, impact.strength);
    return check_for_kill(impact);
  }
  const bool emptied = victim.energy < 0.9F * impact.strength;
  const float meal = emptied ? victim.energy : impact.strength;
  wound(impact, emptied ? meal : 0.9F * meal, 0.01F * meal, meal);
}

void take_body(const Impact& impact) {
  Bot& victim = impact.victim;
  if (victim.body <= 0) return;
  const float shield = 20 * victim.shell;
  const float strength = std::min(impact.strength, 12.5F * victim.body + shield);
  add_stock(victim.shell, -strength / 20);
  victim.memory[cell::shell] = to_cell(victim.shell);
  const float meal = strength - shield;
  if (meal <= 0) return;
  if (victim.corpse) {
    const float carrion = std::min(4 * meal, 10 * victim.body);
    return wound(impact, 0, carrion < 4 * meal ? victim.body : carrion / 10, carrion);
  }
  const float energy = limit(victim.energy, 0, 0.2F * meal);
  wound(impact, energy, 0.08F * meal + (0.2F * meal - energy) / 10, meal);
}

void give_energy(const Impact& impact) {
  Bot& victim = impact.victim;
  const float gain = 0.95F * impact.charge;
  const float overflow = std::max(0.F, victim.energy + gain - max_stock);
  earn(impact.world, victim, Cause::food, gain);
  add_stock(victim.body, 0.004F * impact.charge + overflow / 10);
  victim.waste += 0.01F * impact.charge;
  update_radius(impact.world, victim);
}

/// Venom and poison are a gift to the shooter's own kind.
void inject(const Impact& impact, bool is_venom) {
  Bot& victim = impact.victim;
  const Shot& shot = impact.shot;
  if (impact.strength < 1) return;
  if (shot.species == victim.species) {
    float& stock = is_venom ? victim.venom : victim.poison;
    add_stock(stock, impact.strength);
    victim.memory[is_venom ? cell::venom : cell::poison] = to_cell(stock);
  } else if (is_venom) {
    const float dose = impact.strength - 0.8F * victim.shell;
    add_stock(victim.shell, -1.25F * impact.strength);
    victim.memory[cell::shell] = to_cell(victim.shell);
    if (dose >= 1) afflict(impact.world, victim.paralysis, dose, shot.target_address, shot.target_value);
  } else {
    afflict(impact.world, victim.poisoning, impact.strength / 1.5F, shot.target_address, shot.target_value);
  }
}

void fertilise(const Impact& impact) {
  Bot& victim = impact.victim;
  if (!impact.shot.genome || impact.world.cycle <= victim.barren_until) return;
  victim.sperm = impact.shot.genome;
  victim.sperm_species = impact.shot.species;
  victim.fertile_cycles = fertile_time;
}

void write_cell(const Impact& impact) {
  Bot& victim = impact.victim;
  if (impact.shot.kind == cell::delgene) return;
  if (victim.poison == 0 || victim.poison < impact.charge / 2) {
    victim.memory[impact.shot.kind] = static_cast<Cell>(impact.shot.value);
    return;
  }
  answer_with_poison(impact, impact.shot.velocity * -1, 1, impact.charge / 2);
  victim.waste += 0.05F * impact.charge;
}

void feel_shot(Bot& victim, const Shot& shot) {
  const float clockwise = -bearing_of(victim, shot.previous);
  victim.memory[cell::shang] =
      to_cell((clockwise < 0 ? clockwise + full_turn : clockwise) * units_per_radian);
  victim.memory[cell::shflav] = victim.memory[cell::shup + side_of(victim, shot.previous)] =
      static_cast<Cell>(shot.kind);
}

bool is_lost_on_a_corpse(int kind) {
  return kind == shot_kind::energy || kind == shot_kind::venom || kind == shot_kind::poison ||
         kind == shot_kind::virus || kind == shot_kind::sperm;
}

/// `shot` must not be one of the world's, since replies are added to those.
void land(World& world, const Shot& shot, Bot& victim, Vec point) {
  const float charge = shot.charge * freshness(shot);
  float strength = shot.range > 0 ? shot.value * (charge / (charge_per_cycle * shot.range)) : 0;
  if (victim.corpse) {
    if (is_lost_on_a_corpse(shot.kind)) return feel_shot(victim, shot);
    if (shot.kind == shot_kind::take_energy) strength /= 2;
  }
  const Impact impact{world, shot, victim, point, charge, strength};
  switch (shot.kind) {
    case shot_kind::take_energy: take_energy(impact); break;
    case shot_kind::take_body: take_body(impact); break;
    case shot_kind::energy: give_energy(impact); break;
    case shot_kind::venom: inject(impact, true); break;
    case shot_kind::poison: inject(impact, false); break;
    case shot_kind::waste: add_stock(victim.waste, strength); break;
    case shot_kind::virus: infect(world, victim, shot, strength); break;
    case shot_kind::sperm: fertilise(impact); break;
    default: write_cell(impact);
  }
  feel_shot(victim, shot);
}

void confine(float& place, float& speed, float size, const World& world, bool (*has_walls)(const World&)) {
  if (place >= 0 && place <= size) return;
  if (has_walls(world)) {
    speed = place < 0 ? std::abs(speed) : -std::abs(speed);
    place = limit(place, 0, size);
  } else {
    place -= size * std::floor(place / size);
  }
}

/// Gives whether the shot at this index flies on.
bool advance(World& world, std::size_t index) {
  Shot& shot = world.shots[index];
  const Vec field = field_of(world);
  confine(shot.position.x, shot.velocity.x, field.x, world, has_side_walls);
  confine(shot.position.y, shot.velocity.y, field.y, world, has_floor);
  if (const Hit hit = world.kernels->first_hit(world, shot); hit.slot != no_slot) {
    Bot& victim = world.bots[hit.slot];
    const Vec point = shot.position + shot.velocity * hit.time;
    if (victim.parent != shot.owner.serial || victim.age > 1) {
      land(world, Shot(std::move(shot)), victim, point);
      return false;
    }
    // It passes through its owner's newborn child.
    shot.position = point;
  }
  shot.previous = shot.position;
  shot.position += shot.velocity;
  return static_cast<float>(++shot.age) <= shot.range;
}

}  // namespace

std::optional<float> hit_time(const World& world, const Shot& shot, const Bot& bot) {
  const Vec apart = bot.position - shot.previous;
  if (bot.serial == shot.owner.serial || std::max(std::abs(apart.x), std::abs(apart.y)) > world.shot_reach) {
    return std::nullopt;
  }
  const Vec start = shot.position - (bot.position + bot.displacement - bot.velocity);
  const Vec course = shot.velocity - bot.displacement;
  const float outside = dot(start, start) - bot.radius * bot.radius;
  if (outside < 0) return 0;
  const float closing = -dot(start, course);
  const float discriminant = closing * closing - dot(course, course) * outside;
  if (closing <= 0 || discriminant < 0) return std::nullopt;
  const float time = outside / (closing + std::sqrt(discriminant));
  return time < 1 ? std::optional(time) : std::nullopt;
}

void fly_shots(World& world) {
  // Replies join the end of the list, and so take their first step in this same phase.
  std::size_t kept = 0;
  for (std::size_t index = 0; index < world.shots.size(); ++index) {
    if (!advance(world, index)) continue;
    if (kept != index) world.shots[kept] = std::move(world.shots[index]);
    ++kept;
  }
  world.shots.resize(kept);
}

}  // namespace palestra::darwin
