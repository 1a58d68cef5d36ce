#include <algorithm>

#include "core/darwin/world/free.hpp"

namespace palestra::darwin {
namespace {

void make_virus(World& world, Bot& bot) {
  if (bot.chloroplasts > 0) {
    bot.chloroplasts = 0;
    return update_radius(world, bot);
  }
  bot.memory[cell::aimshoot] = bot.memory[cell::backshot] = 0;
  const int gene = bot.memory[cell::mkvirus];
  if (gene > bot.genome->gene_count()) return;
  commit(world, bot, Offence::virus);
  const auto words = static_cast<int>(bot.genome->gene(gene).size());
  pay(world, bot, Cause::viruses, static_cast<float>(words) * world.tariff.dna_copy);
  bot.virus = bot.genome;
  bot.virus_gene = gene;
  bot.virus_timer = static_cast<Cell>(std::min(2 * words, max_value));
}

void fire_virus(World& world, Bot& bot) {
  Memory& memory = bot.memory;
  const float force = std::max<float>(memory[cell::vshoot], 1);
  pay(world, bot, Cause::viruses, std::min(force, 1600.F) + world.tariff.shot);
  const Vec heading =
      direction(static_cast<float>(1 + world.random.below(units_per_turn)) / units_per_radian);
  if (Shot* const shot = add_shot(world, bot, shot_kind::virus, heading)) {
    shot->value = 1;
    shot->charge = std::min(20 * force, max_stock);
    shot->range = static_cast<float>(11 + nearest(force / 2));
    shot->genome = bot.virus;
    shot->gene = bot.virus_gene;
  }
  bot.virus = nullptr;
  bot.virus_gene = 0;
  bot.virus_timer = memory[cell::vshoot] = memory[cell::mkvirus] = memory[cell::vtimer] = 0;
}

void delete_gene(World& world, Bot& bot) {
  const int gene = bot.memory[cell::delgene];
  bot.memory[cell::delgene] = 0;
  if (gene > bot.genome->gene_count()) return;
  commit(world, bot, Offence::gene_deletion);
  replace_genome(world, bot, world.scratch.gene_pool.without_gene(*bot.genome, gene));
}

}  // namespace

void handle_virus(World& world, Bot& bot) {
  Memory& memory = bot.memory;
  if (bot.virus_timer > 1) --bot.virus_timer;
  memory[cell::vtimer] = bot.virus_timer;
  if (memory[cell::mkvirus] > 0 && bot.virus_timer == 0) make_virus(world, bot);
  if (bot.virus_timer == 1 && memory[cell::vshoot] != 0) fire_virus(world, bot);
  if (memory[cell::delgene] > 0) delete_gene(world, bot);
  bot.genome->publish_size(memory);
}

void infect(World& world, Bot& victim, const Shot& virus, float strength) {
  if (victim.slime > 20 * strength) {
    victim.slime -= 20 * strength;
    return;
  }
  victim.slime = 0;
  const Genome& host = *victim.genome;
  const int after = world.random.below(host.gene_count() + 1);
  const auto words = static_cast<int>(virus.genome->gene(virus.gene).size());
  if (host.size() + words > max_dna_words || world.dna_words > max_world_words) return;
  const bool kin = virus.species == victim.species;
  replace_genome(world, victim,
                 world.scratch.gene_pool.with_gene(host, after, *virus.genome, virus.gene, kin));
  count_mutations(world, victim, 1);
}

}  // namespace palestra::darwin
