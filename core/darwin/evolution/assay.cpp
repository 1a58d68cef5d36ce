#include "core/darwin/evolution/assay.hpp"

#include "core/darwin/evolution/gene_diff.hpp"
#include "core/darwin/world/free.hpp"

namespace palestra::darwin {
namespace {

constexpr int assay_runs = 12;
constexpr int assay_cycles = 200;
constexpr std::size_t max_assayed_genes = 12;

double yield_of(const Account& account, double born, Yield yield) {
  const auto sum = [&](std::initializer_list<Cause> causes) {
    double total = 0;
    for (const Cause cause : causes) total += account.net(cause);
    return total;
  };
  if (yield == Yield::births) return 1000 * born;
  if (yield == Yield::earned) return sum({Cause::food, Cause::sun});
  if (yield == Yield::lost) return -sum({Cause::damage});
  return -sum({Cause::comparisons, Cause::stores, Cause::words, Cause::thrust, Cause::turning, Cause::shots,
               Cause::ties, Cause::defences, Cause::viruses, Cause::chloroplasts, Cause::upkeep});
}

}  // namespace

Assay::Assay(const World& world, int line, GenomePtr mutant)
    : start_(world), line_(line), mutant_(std::move(mutant)) {
  start_.ecology.mutations = false;
  // With this at 0 no species leaves the list, so the two halves keep their places at its end.
  start_.last_fork = 0;
  const GenomePtr founder = world.species[world.root_of(line)].genome;
  if (founder->hash == mutant_->hash) return;
  subjects_.push_back({std::nullopt, founder});
  for (const GeneDiff& diff : diff_genes(*founder, *mutant_)) {
    if (!diff.changed || diff.gene == 0 || subjects_.size() > max_assayed_genes) continue;
    const std::vector<Token> undone =
        with_gene_replaced(mutant_->tokens, diff.gene, founder->gene(diff.gene));
    subjects_.push_back({diff.gene, std::make_shared<const Genome>(undone)});
  }
}

double Assay::progress() const {
  if (over()) return 1;
  return (static_cast<double>(effects_.size()) + static_cast<double>(runs_) / assay_runs) /
         static_cast<double>(subjects_.size());
}

void Assay::start_run() {
  World& world = copy_.emplace(start_);
  const int pair = runs_ / 2;
  world.random = Random(derive_seed(start_.cycle, pair));
  const Species& root = start_.species[start_.root_of(line_)];
  const auto first = static_cast<int>(world.species.size());
  world.species.insert(world.species.end(), 2,
                       {.genome = root.genome, .vegetable = root.vegetable, .line = line_, .fork = 1});
  std::vector<int> members;
  for (const int slot : world.living) {
    const Bot& bot = world.bots[slot];
    if (!bot.corpse && world.species[bot.species].line == line_) members.push_back(slot);
  }
  world.random.shuffle(members);
  int half = runs_ % 2;
  for (const int slot : members) {
    Bot& bot = world.bots[slot];
    --world.species[bot.species].alive;
    bot.species = first + half;
    ++world.species[bot.species].alive;
    replace_genome(world, bot, half == 0 ? subjects_[effects_.size()].undone : mutant_);
    half = 1 - half;
  }
  world.keep_ledger();
  pairs_.resize(pair + 1);
}

void Assay::step() {
  if (over()) return;
  if (!copy_) start_run();
  World& world = *copy_;  // NOLINT(bugprone-unchecked-optional-access)
  const std::size_t first = world.species.size() - 2;
  for (const int half : {0, 1}) pairs_.back()[half].bot_cycles += world.species[first + half].alive;
  world.step();
  if (world.cycle < start_.cycle + assay_cycles) return;
  for (const int half : {0, 1}) {
    if (world.ledger) pairs_.back()[half].ledger.add(world.ledger->species[first + half]);
    pairs_.back()[half].born += static_cast<double>(world.species[first + half].born);
  }
  finish_run();
}

void Assay::finish_run() {
  copy_.reset();
  if (++runs_ < assay_runs) return;
  effects_.push_back(judge());
  runs_ = 0;
  pairs_.clear();
}

Effect Assay::judge() const {
  Effect effect{subjects_[effects_.size()].gene};
  const auto share = 1 / static_cast<double>(pairs_.size());
  for (Estimate& gain : effect.gain) {
    const auto yield = &gain - effect.gain.data();
    const auto rate = [&](const Tally& tally) {
      return yield_of(tally.ledger.account, tally.born, static_cast<Yield>(yield)) /
             std::max(tally.bot_cycles, 1.0);
    };
    std::vector<double> gains;
    for (const auto& [without, with] : pairs_) {
      effect.base[yield] += share * rate(without);
      gains.push_back(rate(with) - rate(without));
    }
    gain = estimate_mean(gains);
  }
  for (const std::array<Tally, 2>& pair : pairs_) {
    for (const int half : {0, 1}) {
      const std::vector<GeneAccount>& genes = pair[half].ledger.genes;
      const double weight = share / std::max(pair[half].bot_cycles, 1.0);
      for (int gene = 0; gene < std::ssize(genes); ++gene) {
        if (effect.gene.value_or(gene) != gene) continue;
        effect.cost[half] += weight * genes[gene].cost;
        effect.firing[half] += weight * static_cast<double>(genes[gene].fired);
      }
    }
  }
  return effect;
}

}  // namespace palestra::darwin
