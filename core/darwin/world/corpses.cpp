#include "core/darwin/world/free.hpp"

namespace palestra::darwin {
namespace {

void decay_once(World& world, Bot& corpse) {
  const auto amount = static_cast<float>(world.ecology.decay);
  set_aim(corpse, static_cast<float>(world.random.uniform()) * full_turn);
  if (world.ecology.decay_shot != DecayShot::none && amount > 0) {
    const bool energy = world.ecology.decay_shot == DecayShot::energy;
    const float value = std::min(corpse.body > amount / 10 ? amount : corpse.body, max_stock);
    Shot* const shot = launch(world, corpse, energy ? shot_kind::energy : shot_kind::waste, value);
    if (shot != nullptr && energy) shot->charge = value;
  }
  corpse.body = std::max(corpse.body - amount / 10, -max_stock);
  update_radius(world, corpse);
}

}  // namespace

void become_corpse(World& world, Bot& bot) {
  // With no DNA it thinks nothing, and shows a signature of zeros.
  static const GenomePtr blank = std::make_shared<const Genome>(std::vector<Token>{});
  record_death(world, bot, bot.fate);
  ++world.corpses;
  world.dna_words -= bot.genome->size();
  bot.genome = blank;
  bot.sperm = bot.virus = nullptr;
  bot.corpse = true;
  bot.vegetable = false;
  bot.chloroplasts = 0;
  bot.buoyancy = bot.virus_gene = bot.virus_timer = 0;
  bot.heredity.color = {255, 255, 255};
}

void decay_corpses(World& world) {
  if (world.corpses == 0) return;
  bool removed = false;
  for (const int slot : world.living) {
    Bot& bot = world.bots[slot];
    if (!bot.corpse) continue;
    if (bot.body <= 0) {
      destroy_bot(world, bot, Death::wasted);
      removed = true;
    } else if (++bot.decay_timer >= world.ecology.decay_period) {
      bot.decay_timer = 0;
      decay_once(world, bot);
    }
  }
  if (removed) drop_dead_slots(world);
}

}  // namespace palestra::darwin
