#include "core/darwin/evolution/champions.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_map>

#include "core/darwin/dna/writer.hpp"

namespace palestra::darwin {

std::vector<const Bot*> rank_bots(const World& world) {
  std::vector<const Bot*> ranking;
  for (const int slot : world.living) {
    if (!world.bots[slot].corpse) ranking.push_back(&world.bots[slot]);
  }
  const auto merit = [](const Bot* bot) {
    return std::tuple(!bot->vegetable, bot->children, bot->worth(), -bot->slot);
  };
  std::sort(ranking.begin(), ranking.end(), [&](const Bot* a, const Bot* b) { return merit(a) > merit(b); });
  return ranking;
}

CommonGenome commonest_genome(const World& world, int line) {
  CommonGenome commonest;
  std::unordered_map<std::uint64_t, CommonGenome> tallies;
  int bots = 0;
  for (const int slot : world.living) {
    const Bot& bot = world.bots[slot];
    if (bot.corpse || world.species[bot.species].line != line) continue;
    ++bots;
    CommonGenome& tally = tallies.try_emplace(bot.genome->hash, CommonGenome{&bot}).first->second;
    if (++tally.carriers > commonest.carriers) commonest = tally;
  }
  return {commonest.bot, commonest.carriers, bots, static_cast<int>(tallies.size())};
}

std::string export_bot(const Scenario& scenario, const World& world, const Bot& bot) {
  Pedigree pedigree = read_pedigree(scenario.dna_of(world.species[bot.species].line).text);
  pedigree.generation = bot.heredity.generation;
  pedigree.mutations = std::min(pedigree.mutations + bot.heredity.mutations, max_value);
  return write_genome(bot.genome->tokens, pedigree);
}

}  // namespace palestra::darwin
