#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/common/hash.hpp"
#include "core/common/random.hpp"
#include "core/darwin/dna/heredity.hpp"
#include "core/darwin/dna/machine.hpp"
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

struct SpeciesTotals {
  int bots = 0;
  double energy = 0;
  double body = 0;

  double worth() const { return energy + 10 * body; }
};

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
  /// Starts the ledger. Call it before adding any species. It changes no result.
  void keep_ledger() { ledger.emplace(); }

  /// Runs one cycle.
  void step();
  /// Removes these living bots, as a contest's caps do.
  void remove(std::span<const int> slots, Death death);

  /// Null once that bot has died.
  const Bot* find(BotId id) const;
  /// By species.
  std::vector<SpeciesTotals> totals() const;
  bool is_lit(float x) const;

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
};

}  // namespace palestra::darwin
