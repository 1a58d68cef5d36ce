#include <algorithm>

#include "core/darwin/world/free.hpp"

namespace palestra::darwin {
namespace {

/// No species is founded while the list is this long.
constexpr std::size_t max_listed_species = 49;

void recolor(Heredity& heredity, int count, Random& random) {
  for (; count > 0; --count) {
    const int draw = random.below(6);
    std::uint8_t& channel = heredity.color[draw / 2];
    channel = static_cast<std::uint8_t>(std::clamp(channel + (draw % 2 == 0 ? 20 : -20), 0, 255));
  }
}

void note_mutations(World& world, Bot& bot, int count) {
  bot.genome->publish(bot.memory);
  recolor(bot.heredity, count, world.random);
  count_mutations(world, bot, count);
}

void fork_if_due(World& world, Bot& bot) {
  if (world.ecology.fork_percent == 0 || world.species.size() >= max_listed_species ||
      bot.heredity.mutations * 100 <= (bot.genome->size() + 1) * world.ecology.fork_percent) {
    return;
  }
  Species& old = world.species[bot.species];
  --old.alive;
  Species fork{.genome = old.genome, .vegetable = old.vegetable, .alive = 1, .counted = 1, .line = old.line};
  fork.fork = ++world.last_fork;
  if (world.ledger) world.ledger->species.emplace_back().genes.resize(fork.genome->gene_count() + 1);
  bot.species = static_cast<int>(world.species.size());
  bot.heredity.mutations = 0;
  world.species.push_back(std::move(fork));
}

/// Lets `expected` events pass on a clock that shows the wait for the next, and gives how many came. The wait
/// is kept in expected events, so it stays right when a rate changes.
int events_within(double& wait, double expected, Random& random) {
  if (wait == 0) wait = draw_wait(random);
  int count = 0;
  for (wait -= expected; wait < 0; wait += draw_wait(random)) ++count;
  return count;
}

void drop_species(World& world, int gone) {
  const int root = world.root_of(world.species[gone].line);
  // The sperm and the shots of a species that has gone are nobody's kin.
  const auto renumber = [gone](int& index, int heir) {
    index = index == gone ? heir : index - (index > gone ? 1 : 0);
  };
  for (const int slot : world.living) {
    renumber(world.bots[slot].species, root);
    renumber(world.bots[slot].sperm_species, no_species);
  }
  for (Shot& shot : world.shots) renumber(shot.species, no_species);
  if (world.ledger) {
    world.ledger->species[root].add(world.ledger->species[gone]);
    world.ledger->species.erase(world.ledger->species.begin() + gone);
  }
  world.species.erase(world.species.begin() + gone);
}

}  // namespace

void replace_genome(World& world, Bot& bot, GenomePtr genome) {
  world.dna_words += genome->size() - bot.genome->size();
  bot.genome = std::move(genome);
  bot.genome->publish(bot.memory);
}

void count_mutations(World& world, Bot& bot, int count) {
  Heredity& heredity = bot.heredity;
  heredity.mutations = static_cast<Cell>(std::min(heredity.mutations + count, max_value));
  const int line = world.species[bot.species].line;
  const std::int64_t parent = heredity.subspecies;
  heredity.subspecies = ++world.species[world.root_of(line)].last_subspecies;
  world.new_subspecies.push_back(
      {line, heredity.subspecies, parent, heredity.generation, heredity.mutations});
}

void mutate_in_life(World& world, Bot& bot) {
  Heredity& heredity = bot.heredity;
  if (!heredity.mutates) return;
  const double multiplier = world.ecology.mutation_multiplier;
  int count = 0;
  const double expected = bot.age > 0 ? strikes_per_cycle(bot.genome->size(), heredity.rates, multiplier) : 0;
  if (int strikes = events_within(bot.strike_wait, expected, world.random); strikes > 0) {
    std::vector<Token> tokens = bot.genome->tokens;
    for (; strikes > 0; --strikes) count += strike(tokens, world.random);
    if (count > 0) replace_genome(world, bot, std::make_shared<const Genome>(std::move(tokens)));
  }
  if (const int rate = heredity.rates[static_cast<int>(Mutation::delta)]; rate > 0) {
    const int deltas = events_within(bot.delta_wait, std::min(multiplier / (100 * rate), 1.0), world.random);
    for (int i = 0; i < deltas; ++i) drift_rate(heredity.rates, world.random);
    count += deltas;
  }
  if (count > 0) note_mutations(world, bot, count);
  fork_if_due(world, bot);
}

void mutate_child(World& world, Bot& child, bool boosted) {
  if (!child.heredity.mutates && !boosted) return;
  std::vector<Token>& tokens = world.scratch.tokens;
  tokens = child.genome->tokens;
  const int count =
      mutate_at_birth(tokens, child.heredity.rates, world.ecology.mutation_multiplier, boosted, world.random);
  if (count > 0) {
    replace_genome(world, child, std::make_shared<const Genome>(tokens));
    note_mutations(world, child, count);
  }
  fork_if_due(world, child);
}

void drop_extinct_forks(World& world) {
  if (world.last_fork == 0) return;
  for (int index = static_cast<int>(world.species.size()) - 1; index >= 0; --index) {
    if (world.species[index].fork > 0 && world.species[index].alive == 0) drop_species(world, index);
  }
}

}  // namespace palestra::darwin
