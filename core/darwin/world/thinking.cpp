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
    std::uint16_t origin = bot.genome->tokens[block.tokens.first].origin;
    if (origin >= genes.size()) origin = 0;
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

/// The same as pay_into_ledger where each charge takes fixed `steps` off the energy's bits, which leaves
/// `rest`. Only the stores that ran need to be gone through.
void pay_steps_into_ledger(World& world, Bot& bot, const ChargeWeights& steps, float rest) {
  const Genome& genome = *bot.genome;
  std::vector<GeneAccount>& genes = world.ledger->species[bot.species].genes;
  std::vector<std::uint16_t>& fired = world.ledger->bots[bot.slot].fired;
  fired.clear();
  const double step = double{float_of(bits_of(rest) >> 23 << 23)} * 0x1p-23;
  const std::span<const Word> table = words();
  const std::span<const std::uint16_t> trace = world.scratch.machine.trace();
  auto next = trace.begin();
  int on_stores = 0;
  int last_gene = 0;
  for (const Block& block : genome.blocks) {
    const bool entered = next != trace.end() && *next == block.tokens.first;
    const bool new_gene = std::exchange(last_gene, block.gene) != block.gene;
    if (!entered && !new_gene && block.kind != Block::Kind::test) continue;
    std::uint16_t origin = genome.tokens[block.tokens.first].origin;
    if (origin >= genes.size()) origin = 0;
    GeneAccount& gene = genes[origin];
    gene.runs += new_gene ? 1 : 0;
    if (!entered && block.kind != Block::Kind::test) continue;
    int stores = 0;
    if (entered) {
      while (++next != trace.end() && *next < block.tokens.end)
        stores += steps[static_cast<int>(table[static_cast<int>(genome.tokens[*next].op)].charge)];
      ++gene.fired;
      fired.push_back(origin);
    }
    const int comparisons = entered ? block.comparisons : block.billed.end - block.billed.first;
    gene.cost += step * (stores + comparisons * steps[static_cast<int>(Charge::comparison)]);
    on_stores += stores;
  }
  record_change(world, bot, Cause::stores, -step * on_stores);
  record_change(world, bot, Cause::comparisons, double{rest} - bot.energy + step * on_stores);
}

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
      if (world.ledger) pay_steps_into_ledger(world, bot, *steps, rest);
      bot.energy = rest;
    } else {
      // The energy falls through a power of two, where the order of the charges matters.
      world.ledger ? pay_into_ledger(world, bot) : pay_one_by_one(world, bot);
    }
  }
}

}  // namespace

void think_compiled(World& world) {
  think_with<&Machine::run>(world);
}

void think_interpreted(World& world) {
  think_with<&Machine::interpret>(world);
}

}  // namespace palestra::darwin
