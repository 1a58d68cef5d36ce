#include <utility>

#include "core/darwin/world/cycle.hpp"
#include "core/darwin/world/tuned.hpp"

namespace palestra::darwin {
namespace {

void pay_one_by_one(World& world, Bot& bot) {
  float energy = bot.energy;
  world.scratch.machine.itemise(
      *bot.genome, world.tariff.every_word,
      [&](Charge charge) { energy -= world.tariff.words[static_cast<int>(charge)]; },
      [](const Block&, bool) {});
  bot.energy = energy;
}

std::uint16_t origin_of(const Genome& genome, const Block& block, const std::vector<GeneAccount>& genes) {
  const std::uint16_t origin = genome.tokens[block.tokens.first].origin;
  return origin < genes.size() ? origin : 0;
}

void pay_into_ledger(World& world, Bot& bot) {
  std::vector<GeneAccount>& genes = world.ledger->species[bot.species].genes;
  std::vector<std::uint16_t>& fired = world.ledger->bots[bot.slot].fired;
  fired.clear();
  float energy = bot.energy;
  float at_block_start = energy;
  double on_stores = 0;
  double on_words = 0;
  int last_gene = 0;
  const auto on_charge = [&](Charge charge) {
    const float before = energy;
    energy -= world.tariff.words[static_cast<int>(charge)];
    if (charge != Charge::comparison)
      (charge > Charge::comparison ? on_stores : on_words) += double{before} - energy;
  };
  const auto on_block = [&](const Block& block, bool ran) {
    const std::uint16_t origin = origin_of(*bot.genome, block, genes);
    GeneAccount& gene = genes[origin];
    gene.cost += double{at_block_start} - energy;
    at_block_start = energy;
    gene.runs += block.gene != last_gene ? 1 : 0;
    last_gene = block.gene;
    if (!ran || block.kind == Block::Kind::test) return;
    ++gene.fired;
    fired.push_back(origin);
  };
  world.scratch.machine.itemise(*bot.genome, world.tariff.every_word, on_charge, on_block);
  record_change(world, bot, Cause::stores, -on_stores);
  record_change(world, bot, Cause::words, -on_words);
  record_change(world, bot, Cause::comparisons, double{energy} - bot.energy + on_stores + on_words);
  bot.energy = energy;
}

/// The same as pay_into_ledger where each charge takes fixed steps off the energy's bits. Only the bodies
/// that ran are gone through for each bot. What all holders of a genome pay alike is entered once for all of
/// them.
class StepPayments {
 public:
  explicit StepPayments(World& world) : world_(world) {}

  /// `rest` is the energy that the charges leave.
  void pay(Bot& bot, const ChargeWeights& steps, float rest) {
    const Genome& genome = *bot.genome;
    std::vector<GeneAccount>& genes = world_.ledger->species[bot.species].genes;
    std::vector<std::uint16_t>& fired = world_.ledger->bots[bot.slot].fired;
    fired.clear();
    const double step = double{float_of(bits_of(rest) >> 23 << 23)} * 0x1p-23;
    const int comparison = steps[static_cast<int>(Charge::comparison)];
    const std::span<const Word> table = words();
    const std::span<const std::uint16_t> trace = world_.scratch.machine.trace();
    auto block = genome.blocks.begin();
    int on_stores = 0;
    for (auto next = trace.begin(); next != trace.end();) {
      while (block->tokens.first != *next) ++block;
      int stores = 0;
      while (++next != trace.end() && *next < block->tokens.end)
        stores += steps[static_cast<int>(table[static_cast<int>(genome.tokens[*next].op)].charge)];
      const std::uint16_t origin = origin_of(genome, *block, genes);
      ++genes[origin].fired;
      genes[origin].cost += step * (stores + block->comparisons * comparison);
      fired.push_back(origin);
      on_stores += stores;
    }
    Holders& holders = holders_like(bot);
    ++holders.count;
    holders.comparison_price += step * comparison;
    record_change(world_, bot, Cause::stores, -step * on_stores);
    record_change(world_, bot, Cause::comparisons, double{rest} - bot.energy + step * on_stores);
  }

  /// Must follow the last payment, before any genome goes.
  void enter_shared_costs() {
    for (const Holders& holders : std::span(groups_).first(std::exchange(group_count_, 0))) {
      std::vector<GeneAccount>& genes = world_.ledger->species[holders.species].genes;
      int last_gene = 0;
      for (const Block& block : holders.genome->blocks) {
        GeneAccount& gene = genes[origin_of(*holders.genome, block, genes)];
        if (std::exchange(last_gene, block.gene) != block.gene) gene.runs += holders.count;
        if (block.kind == Block::Kind::test)
          gene.cost += holders.comparison_price * (block.billed.end - block.billed.first);
      }
    }
  }

 private:
  struct Holders {
    const Genome* genome = nullptr;
    int species = 0;
    int count = 0;
    /// What one comparison costs all of them together.
    double comparison_price = 0;
  };

  Holders& holders_like(const Bot& bot) {
    for (Holders& holders : std::span(groups_).first(group_count_))
      if (holders.genome == bot.genome.get() && holders.species == bot.species) return holders;
    if (group_count_ == groups_.size()) enter_shared_costs();
    return groups_[group_count_++] = {bot.genome.get(), bot.species};
  }

  World& world_;
  std::array<Holders, 8> groups_;
  std::size_t group_count_ = 0;
};

/// Where genomes differ, most of a run is the wait for its program, so that is fetched during earlier runs.
void prefetch_programs(const World& world, std::size_t index) {
  constexpr std::size_t line = 64;
  if (index + 2 >= world.living.size()) return;
  const Genome* const next = world.bots[world.living[index + 1]].genome.get();
  if (next == world.bots[world.living[index]].genome.get()) return;
  __builtin_prefetch(&world.bots[world.living[index + 2]].genome->program);
  const std::span code = std::as_bytes(std::span(next->program.code));
  for (std::size_t at = 0; at < std::min(code.size(), 16 * line); at += line) __builtin_prefetch(&code[at]);
}

/// Native code that few bots share is cold at every run, and then it is slower than the interpreter.
bool is_worth_translating(const Machine& machine, const GenomePtr& genome) {
  constexpr long least_holders = 6;
  return genome.use_count() >= least_holders || machine.runs_before_translation == 0;
}

template <auto run>
void think_with(World& world) {
  static constexpr ChargeWeights no_steps{};
  constexpr std::uint32_t fraction_bits = (1U << 23) - 1;
  Machine& machine = world.scratch.machine;
  const bool mutating = world.ecology.mutations;
  StepPayments payments(world);
  for (std::size_t index = 0; index < world.living.size(); ++index) {
    Bot& bot = world.bots[world.living[index]];
    if (mutating) prefetch_programs(world, index);
    const ChargeWeights* const steps = world.tariff.steps_at(bot.energy);
    const Thinker thinker{bot.memory, bot.tie_marks, bot.position, world.random};
    const ChargeWeights& weights = steps != nullptr ? *steps : no_steps;
    const std::int64_t bill = mutating && !is_worth_translating(machine, bot.genome)
                                  ? machine.interpret(*bot.genome, thinker, weights)
                                  : (machine.*run)(*bot.genome, thinker, weights);
    const std::uint32_t bits = bits_of(bot.energy);
    if (steps != nullptr && bill < (bits & fraction_bits)) {
      const float rest = float_of(bits - static_cast<std::uint32_t>(bill));
      if (world.ledger) payments.pay(bot, *steps, rest);
      bot.energy = rest;
    } else {
      // The energy falls through a power of two, where the order of the charges matters.
      world.ledger ? pay_into_ledger(world, bot) : pay_one_by_one(world, bot);
    }
  }
  payments.enter_shared_costs();
}

}  // namespace

void think_compiled(World& world) {
  think_with<&Machine::run>(world);
}

void think_interpreted(World& world) {
  think_with<&Machine::interpret>(world);
}

}  // namespace palestra::darwin
