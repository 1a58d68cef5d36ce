#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/darwin/dna/genome.hpp"
#include "core/darwin/dna/memory.hpp"
#include "core/darwin/dna/mutation.hpp"
#include "core/darwin/geometry.hpp"
#include "core/darwin/ledger.hpp"

namespace palestra::darwin {

constexpr int no_slot = -1;
constexpr int no_species = -1;
constexpr int max_ties = 9;
/// Cells from 976 on, which a child receives one a cycle over its birth tie.
constexpr int delayed_cells = 15;

/// Names one bot for good: slots are reused, but serial numbers, which count from 1 in each world, are not.
struct BotId {
  int slot = no_slot;
  std::uint32_t serial = 0;

  bool operator==(const BotId&) const = default;
};

/// One bot's end of a tie. The partner holds the other.
struct TieEnd {
  /// The partner's slot.
  int partner = no_slot;
  Cell port = 0;
  /// Cycles since it was made, until it hardens.
  std::uint8_t clock = 0;
  bool maker = false;
  bool birth = false;
  bool hard = false;
  bool locked = false;
  float rest_length = 0;
  float stiffness = 0;
  float damping = 0;
  /// While locked: where the partner is held, in radians to the left of the heading.
  float angle = 0;
};

/// Venom or poison at work: a value forced into a cell for some cycles.
struct Affliction {
  float cycles = 0;
  bool active = false;
  /// 0 if nothing is written.
  Cell address = 0;
  Cell value = 0;
};

/// What a child takes from its mother, besides DNA.
struct Heredity {
  MutationRates rates = default_rates;
  bool mutates = true;
  /// Red, green and blue. Each mutation shifts one.
  std::array<std::uint8_t, 3> color{128, 128, 128};
  Cell generation = 0;
  Cell mutations = 0;
  /// 0 for a founder. Each mutant takes the next number of its line.
  std::int64_t subspecies = 0;
};

/// The fields come in the order of how often a cycle needs them.
struct alignas(64) Bot {
  Vec position;
  Vec velocity;
  /// How far it really moved in the last cycle, shoves included; and where this cycle's measure started.
  Vec displacement;
  Vec origin;
  /// The unit vector of `aim`.
  Vec forward;
  float radius = 0;
  float mass = 0;
  float energy = 0;
  float body = 0;
  int slot = no_slot;
  bool alive = false;
  bool anchored = false;
  bool multibot = false;
  /// A shot has killed it; it goes at the end of the cycle.
  bool doomed = false;

  /// What thrust and ties have added in this cycle.
  Vec impulse;
  /// The heading, in radians.
  float aim = 0;
  float spin = 0;
  float shell = 0;
  float slime = 0;
  float venom = 0;
  float poison = 0;
  float waste = 0;
  float permanent_waste = 0;
  float chloroplasts = 0;
  /// As of its last senses, for pain and shock.
  float remembered_energy = 0;
  float remembered_body = 0;
  /// Its body, with its partners' if it is a multibot. It sets the range of shots.
  float organism_body = 0;
  int age = 0;
  int tie_count = 0;

  /// The radius that its body alone gives, and the body for which that was worked out.
  float bare_radius = 0;
  float measured_body = -1;
  int species = 0;
  std::uint32_t serial = 0;
  /// The parent's serial number; 0 for a founder.
  std::uint32_t parent = 0;
  int last_touched = no_slot;
  Cell kills = 0;
  Cell virus_timer = 0;
  /// Which of the cells from `tieang1` to `tielen4` its DNA has stored to.
  std::uint8_t tie_marks = 0;
  /// Cycles for which its sperm stays usable, and for which it may not share chloroplasts.
  std::uint8_t fertile_cycles = 0;
  std::uint8_t sharing_pause = 0;
  bool vegetable = false;
  /// A corpse stays `alive` and in `living`, and keeps the `species` that it had. Its genome is blank.
  bool corpse = false;
  /// Of the fluid that it drags along.
  float added_mass = 0;
  GenomePtr genome;
  /// What it would be said to have died of, if it died in this cycle, and whether by its own kind.
  Death fate = Death::starved;
  bool fate_by_kin = false;
  Affliction paralysis;
  Affliction poisoning;
  GenomePtr sperm;

  Heredity heredity;
  /// Until its next point strike and its next delta, in expected events; 0 until they are drawn.
  double strike_wait = 0;
  double delta_wait = 0;
  int children = 0;
  int decay_timer = 0;

  Memory memory{};

  std::array<TieEnd, max_ties> tie_ends{};
  int sperm_species = 0;
  /// It takes no sperm up to this cycle.
  int barren_until = 0;
  /// Its unfired virus is this gene of this genome.
  GenomePtr virus;
  int virus_gene = 0;
  int buoyancy = 0;
  std::array<Cell, delayed_cells> inheritance{};

  BotId id() const { return {slot, serial}; }
  std::span<TieEnd> ties() { return {tie_ends.data(), static_cast<std::size_t>(tie_count)}; }
  std::span<const TieEnd> ties() const { return {tie_ends.data(), static_cast<std::size_t>(tie_count)}; }
  float worth() const { return energy + 10 * body; }
};

/// What a shot carries, as `.shoot` names it. A positive kind is the cell that a memory shot writes.
namespace shot_kind {
constexpr int take_energy = -1, energy = -2, venom = -3, waste = -4, poison = -5, take_body = -6, virus = -7,
              sperm = -8;
}

struct Shot {
  Vec position;
  Vec previous;
  Vec velocity;
  /// One of shot_kind, or an address.
  int kind = 0;
  int age = 0;
  /// The last age at which it can hit.
  float range = 0;
  float charge = 0;
  float value = 0;
  BotId owner;
  /// The owner's.
  int species = 0;
  /// What venom or poison will write, and where.
  Cell target_address = 0;
  Cell target_value = 0;
  /// Sperm carries a genome, and a virus one gene of it.
  int gene = 0;
  GenomePtr genome;
};

/// The radius of a bot that has this body and these chloroplasts.
float radius_for(float body, float chloroplasts);

}  // namespace palestra::darwin
