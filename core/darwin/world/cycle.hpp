#pragma once

#include <optional>

#include "core/darwin/float_maths.hpp"
#include "core/darwin/world/world.hpp"

// The steps of a cycle, by the file that holds them. cycle.cpp puts them in order. Only the engine and its
// tests use this header.
namespace palestra::darwin {

// Every change of energy goes through set_energy, so the ledger cannot miss one.
void record_change(World& world, const Bot& bot, Cause cause, double change);
inline void set_energy(World& world, Bot& bot, Cause cause, float energy) {
  if (world.ledger) record_change(world, bot, cause, double{energy} - bot.energy);
  bot.energy = energy;
}
inline void pay(World& world, Bot& bot, Cause cause, float amount) {
  set_energy(world, bot, cause, bot.energy - amount);
}
/// Gains up to the limit of 32000.
inline void earn(World& world, Bot& bot, Cause cause, float amount) {
  set_energy(world, bot, cause, std::min(bot.energy + amount, max_stock));
}
inline void limit_energy(World& world, Bot& bot, float lowest) {
  if (bot.energy < lowest || bot.energy > max_stock) {
    set_energy(world, bot, Cause::limits, limit(bot.energy, lowest, max_stock));
  }
}
inline void add_stock(float& stock, float amount) {
  stock = limit(stock + amount, 0, max_stock);
}
/// Several prices are shared out among a bot and its ties.
inline float tie_share(const Bot& bot) {
  return static_cast<float>(bot.tie_count + 1);
}
inline float gap_between(const Bot& a, const Bot& b) {
  return length(b.position - a.position) - a.radius - b.radius;
}
/// Where a point lies, in radians to the left of the bot's heading, from -pi to pi.
inline float bearing_of(const Bot& bot, Vec point) {
  const Vec offset = point - bot.position;
  return float_maths::atan2(-dot(offset, right_of(bot.forward)), dot(offset, bot.forward));
}
inline Vec field_of(const World& world) {
  return {static_cast<float>(world.rules.width), static_cast<float>(world.rules.height)};
}

// world.cpp
/// A blank bot in the lowest free slot. References to other bots do not survive it.
Bot& create_bot(World& world, int species, GenomePtr genome);
/// Leaves its slot in `living` until drop_dead_slots, so that a phase can go on.
void destroy_bot(World& world, Bot& bot, Death death);
void drop_dead_slots(World& world);
bool is_forbidden(Preset preset, Offence act);
/// Disqualifies the bot's species if the rules forbid this.
void commit(World& world, const Bot& bot, Offence act);
/// Notes, for the ledger, what one bot's shot or tie took from another.
void note_harm(World& world, const Bot& victim, int attacker_species, float energy, float body);
void note_harm(World& world, const Bot& victim, int attacker_species, Weapon weapon, float energy,
               float body);
inline void note_drained(Bot& victim, const Bot& taker) {
  if (victim.doomed) return;
  victim.fate = Death::drained;
  victim.fate_by_kin = taker.species == victim.species;
}

// motion.cpp
void set_aim(Bot& bot, float radians);
void update_radius(World& world, Bot& bot);
/// The radius that it would have with these.
float radius_after(const Bot& bot, float body, float chloroplasts);
void update_mass(Bot& bot);
/// Wraps the bot round the field, or stops it at a wall. Gives the drag of the wall.
Vec keep_in_field(World& world, Bot& bot);
void brake_and_thrust(World& world, Bot& bot);
void apply_static_friction(const World& world, Bot& bot);
void turn(World& world, Bot& bot);
void move(const World& world, Bot& bot);

// collisions.cpp
inline bool overlap(const Bot& a, const Bot& b) {
  const float distance = length(b.position - a.position);
  return distance > 0 && distance < a.radius + b.radius;
}
void collide(World& world, Bot& first, Bot& second);

// senses.cpp
void clear_senses(Bot& bot);
/// Which side of a bot a point lies on, as an offset from `hitup` or `shup`.
int side_of(const Bot& bot, Vec point);
/// Fills the `ref` cells.
void describe(Bot& viewer, const Bot& other);
/// Gives the slot of the focus target.
int sense(World& world, Bot& bot);

// metabolism.cpp
void pay_upkeep(World& world, Bot& bot);
void afflict(World& world, Affliction& affliction, float dose, int location, Cell value);
void suffer_afflictions(Bot& bot);
void make_defences(World& world, Bot& bot);
void handle_waste(World& world, Bot& bot);
void tend_chloroplasts(World& world, Bot& bot);
void convert_body(World& world, Bot& bot);
/// The radius that tend_chloroplasts and convert_body will give it, unless its other actions interfere.
float forecast_radius(const World& world, const Bot& bot);
void suffer_shock(World& world, Bot& bot);
void count_kill(Bot& killer);

// shooting.cpp
/// Relative to the shooter.
constexpr float shot_speed = 40;
/// A shot's charge for each cycle of its range.
constexpr float charge_per_cycle = 40;
void fire(World& world, Bot& bot);
/// A shot at the bot's rim, with nothing in it yet; null if there is no room.
Shot* add_shot(World& world, const Bot& bot, int kind, Vec heading);
/// The same, aimed by the bot's cells and given its range and value.
Shot* launch(World& world, Bot& bot, int kind, float value, float range_multiplier = 1);

// viruses.cpp
void handle_virus(World& world, Bot& bot);
void infect(World& world, Bot& victim, const Shot& virus, float strength);

// shots.cpp
/// When in this cycle the shot meets the bot, if it does.
std::optional<float> hit_time(const World& world, const Shot& shot, const Bot& bot);
void fly_shots(World& world);

// ties.cpp
/// What `.fixang` holds when it asks nothing.
constexpr Cell no_angle = max_value;
/// The port that tie commands apply to.
inline int selected_port(const Memory& memory) {
  return memory[memory[cell::tienum] != 0 ? cell::tienum : cell::tiepres];
}
void attempt_tie(World& world, Bot& bot, int focus_target);
void tie_to(World& world, Bot& maker, Bot& target, int port, bool birth);
void cut_tie(World& world, Bot& bot, int index);
TieEnd& far_end(World& world, const Bot& bot, const TieEnd& end);
void pull_ties(World& world, Bot& bot);
void talk_through_ties(World& world, Bot& bot);
void publish_tie_shape(const World& world, Bot& bot);

// tie_commands.cpp
void command_ties(World& world, Bot& bot);

// births.cpp
bool wants_child(Bot& bot);
inline bool blocks_birth(const Bot& other, const Bot& parent, Vec place) {
  const float reach = other.radius + parent.radius;
  return other.slot != parent.slot && std::abs(other.position.x - place.x) < reach &&
         std::abs(other.position.y - place.y) < reach;
}
void give_birth(World& world, int slot);
void receive_inheritance(Bot& bot);

// sunlight.cpp
constexpr float alga_chloroplasts = 16000;
/// In F1, algae neither breed nor build while the world has more units of chloroplasts than this.
constexpr int algae_ceiling = 25;
void place_band(World& world);
void restock_algae(World& world);
void shine(World& world);

}  // namespace palestra::darwin
