#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/common/hash.hpp"
#include "core/common/random.hpp"
#include "core/darwin/dna/heredity.hpp"
#include "core/darwin/dna/machine.hpp"
#include "core/darwin/ecology.hpp"
#include "core/darwin/ledger.hpp"
#include "core/darwin/rules.hpp"
#include "core/darwin/world/bot.hpp"
#include "core/darwin/world/eyes.hpp"
#include "core/darwin/world/grid.hpp"
#include "core/darwin/world/kernels.hpp"
#include "core/darwin/world/tariff.hpp"

namespace palestra::darwin {

/// An act that F2 or F3 forbids.
enum class Offence { virus, tie_feeding, tie, memory_shot, defences, gene_deletion, sex };
constexpr std::array<std::string_view, 7> offence_names{"virus",    "tie_feeding",   "tie", "memory_shot",
                                                        "defences", "gene_deletion", "sex"};

/// A line of descent, whatever becomes of its DNA.
struct Species {
  /// The founders' DNA.
  GenomePtr genome;
  bool vegetable = false;
  int alive = 0;
  /// Founders and restocked algae do not count as born.
  std::int64_t born = 0;
  std::int64_t died = 0;
  /// Why it was disqualified, if it was.
  std::optional<Offence> offence;
  /// `alive` at this cycle's head count.
  int counted = 0;
  /// The species that were added count from 0 in that order, and a fork has the line that it came from.
  int line = 0;
  /// A fork's number, or 0.
  int fork = 0;
  /// These two are kept by a line's first species: what its founders get, and the last number given out.
  Heredity heredity;
  std::int64_t last_subspecies = 0;
};

/// How a bot is placed. What is left open is drawn at random.
struct Founder {
  std::optional<float> x;
  std::optional<float> y;
  /// In radians.
  std::optional<float> aim;
  float energy = 3000;
  float body = 1000;
  /// By default 16000 for a vegetable, and none for any other.
  std::optional<float> chloroplasts;
};

/// The band of light, which wanders and breathes.
struct Sun {
  double centre = 0;
  double size = 0.5;
  int drift = 0;
  int growth = 1;
  /// The lit stretch of x. Whatever sticks out of the field lights the opposite side.
  float left = 0;
  float right = 0;
  /// The share of the field that bots cover.
  float shade = 0;
};

struct Daylight {
  bool day = true;
  /// Whether the sun shone in the last cycle. A level of energy can overrule `day`.
  bool shining = true;
  int clock = 0;
  /// All the energy in the world, with body as ten each, in this cycle and in the one before.
  double energy = 0;
  double previous_energy = 0;
};

constexpr double max_moving_multiplier = 100'000;

/// The cost multiplier of a free simulation, and what moves it.
struct Market {
  double multiplier = 1;
  /// What it was before everything became free, or 0.
  double suspended = 0;
  int countdown = 0;
  /// The animals at the last two head counts, and at every tenth cycle; the oldest first.
  std::array<int, 2> recent{};
  std::array<int, 10> samples{};
};

struct NewSubspecies {
  int line = 0;
  std::int64_t number = 0;
  std::int64_t parent = 0;
  int generation = 0;
  int mutations = 0;
};

struct SpeciesTotals {
  int bots = 0;
  double energy = 0;
  double body = 0;

  double worth() const { return energy + 10 * body; }
};

class SightAhead;

/// Buffers and caches that a cycle reuses. No result depends on what they hold between cycles.
struct Scratch {
  Machine machine;
  Grid grid;
  EyeCache eyes;
  GenePool gene_pool;
  std::vector<int> neighbours;
  std::vector<int> candidates;
  std::vector<float> focus_gaps;
  std::vector<int> parents;
  std::vector<int> dying;
  std::vector<float> candidate_discs;
  std::vector<Token> tokens;
  EyeSet dimmed_eyes;
  /// Null but while bots act with its help.
  SightAhead* sight_ahead = nullptr;
};

/// The field and everything on it. It is a plain value: a copy is a snapshot that can be stepped on its own.
/// Read the fields freely; change the world through the functions.
struct World {
  World(const Rules& rules, Seed seed);

  /// Gives the species' index.
  int add_species(GenomePtr genome, bool vegetable = false);
  /// The reference lasts until the next bot is added.
  Bot& add_founder(int kind, const Founder& founder = {});
  /// Adds the league's algae as a species, which is restocked from then on.
  void add_algae(int count);
  /// Starts the ledger afresh. It changes no result.
  void keep_ledger();
  /// Takes new settings, between two cycles. An ecology other than the default makes it `free` for good.
  void configure(const Rules& new_rules, const Ecology& new_ecology);

  /// Runs one cycle.
  void step();
  /// The same, with other threads to help if the world is large.
  void step_with(SightAhead& sight_ahead);
  /// Removes these living bots, as a contest's caps do.
  void remove(std::span<const int> slots, Death death);

  /// Null once that bot has died.
  const Bot* find(BotId id) const;
  /// By species, without corpses.
  std::vector<SpeciesTotals> totals() const;
  bool is_lit(float x) const;
  /// The index of a line's first species.
  int root_of(int line) const;

  /// Of everything that the future depends on.
  std::uint64_t hash() const;
  /// Of the random numbers and the bots' places and energies only: cheap enough for every cycle.
  std::uint64_t digest() const;

  Rules rules;
  Tariff tariff;
  /// A shot can only hit a bot within this distance, on both axes, of where it last was.
  float shot_reach = 0;
  Random random;
  /// Cycles run so far, and the bots alive at their starts.
  int cycle = 0;
  std::int64_t bot_cycles = 0;

  std::vector<Species> species;
  /// By slot, with gaps: go through `living`.
  std::vector<Bot> bots;
  /// The slots in use, in order.
  std::vector<int> living;
  /// Oldest first.
  std::vector<Shot> shots;
  Sun sun;
  std::optional<Ledger> ledger;

  /// The species that is restocked, if any.
  std::optional<int> algae;
  /// All chloroplasts, in units of 16000; and the cycles spent below the level that brings new algae.
  int chloroplast_units = 0;
  int restock_wait = 0;
  std::uint32_t last_serial = 0;
  /// No slot below this is free.
  int first_free_slot = 0;
  int head_count = 0;
  std::int64_t dna_words = 0;
  /// Whether a species has broken a ban and is about to be removed.
  bool offence_pending = false;
  /// Lowering this makes a world in which no child is born.
  int bot_limit = max_world_bots;

  const Kernels* kernels = &tuned_kernels();
  Scratch scratch;

  /// Whether it is a free simulation. Only such a world takes the steps of free.hpp.
  bool free = false;
  Ecology ecology;
  Daylight daylight;
  Market market;
  int corpses = 0;
  int last_fork = 0;
  /// Those that arose in the last cycle.
  std::vector<NewSubspecies> new_subspecies;
  /// From the ecology: the share of their overlap by which moving bots part in a cycle, the factor on what
  /// a collision does to their speeds, and the waste above which there is something to do.
  float separation_share = 0;
  float bounce = 1;
  float waste_limit = 0;
};

}  // namespace palestra::darwin
