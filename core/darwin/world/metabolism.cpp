#include <algorithm>

#include "core/darwin/world/free.hpp"

namespace palestra::darwin {
namespace {

/// The most energy that turns into body in a cycle, or back.
constexpr int max_conversion = 100;

Cell decay(float& stock) {
  stock *= 0.98F;
  if (stock < 0.5F) stock = 0;
  return static_cast<Cell>(nearest(stock));
}

Cell suffer(Affliction& affliction, Memory& memory) {
  if (affliction.active) {
    if (affliction.address != 0) memory[affliction.address] = affliction.value;
    affliction.cycles -= 1;
    affliction.active = affliction.cycles >= 1;
    // A dose of less than one cycle still writes once, and leaves no debt.
    affliction.cycles = std::max(affliction.cycles, 0.F);
  }
  return static_cast<Cell>(affliction.cycles);
}

struct Recipe {
  int command;
  float Bot::*stock;
  float most;
  /// Energy for each unit, which is an exchange and so stays when prices are 0.
  float rate;
  float Tariff::*fee;
  bool fee_is_shared;
};

constexpr Recipe recipes[] = {
    {cell::strvenom, &Bot::venom, 100, 1, &Tariff::venom, false},
    {cell::strpoison, &Bot::poison, 100, 0.25F, &Tariff::poison, false},
    {cell::mkshell, &Bot::shell, 100, 0.1F, &Tariff::shell, true},
    {cell::mkslime, &Bot::slime, 200, 0.1F, &Tariff::slime, true},
};

void make_stock(World& world, Bot& bot, const Recipe& recipe) {
  commit(world, bot, Offence::defences);
  if (bot.energy <= 0) return;
  float& stock = bot.*recipe.stock;
  const float most = std::min(recipe.most, bot.energy / recipe.rate);
  const float change = limit(limit(bot.memory[recipe.command], -most, most), -stock, max_stock - stock);
  const float fee = std::abs(change) * world.tariff.*recipe.fee;
  const float fee_paid = recipe.fee_is_shared && bot.multibot ? fee / tie_share(bot) : fee;
  add_stock(stock, change);
  pay(world, bot, Cause::defences, std::abs(change) * recipe.rate + fee_paid);
  bot.waste += std::max(fee, 0.F);
  bot.memory[recipe.command] = 0;
  // Each stock is shown in the cell after its command.
  bot.memory[recipe.command + 1] =
      recipe.command == cell::strvenom ? static_cast<Cell>(stock) : to_cell(stock);
}

void digest_waste(World& world, Bot& bot) {
  // A match splits the gain evenly, whatever the sun's share to body.
  const float to_body = world.free ? static_cast<float>(world.rules.sun_to_body) : 0.5F;
  const float whole = bot.chloroplasts / 64000;
  const bool energy_first = world.random.below(2) == 0;
  for (const bool to_energy : {energy_first, !energy_first}) {
    const float gain = whole * (to_energy ? 1 - to_body : to_body);
    if (bot.waste <= 0 || (to_energy ? bot.energy + gain : bot.body + gain / 10) >= max_stock) continue;
    if (to_energy) {
      earn(world, bot, Cause::sun, gain);
    } else {
      bot.body += gain / 10;
    }
    bot.waste = std::max(0.F, bot.waste - 2 * gain);
  }
}

void scramble_memory(World& world, Bot& bot, int writes) {
  static_assert(cell::rmchlr == cell::mkchlr + 1);
  for (; writes > 0; --writes) {
    const int address = 1 + world.random.below(memory_cells - 2);
    bot.memory[address < cell::mkchlr ? address : address + 2] =
        static_cast<Cell>(world.random.below(2 * max_value + 1) - max_value);
  }
}

/// How many chloroplasts it asks to gain or lose, or 0 if it may not.
float chloroplasts_traded(const World& world, const Bot& bot) {
  const auto change = static_cast<float>(std::max<int>(bot.memory[cell::mkchlr], 0) -
                                         std::max<int>(bot.memory[cell::rmchlr], 0));
  const bool is_barred = bot.energy - change * world.tariff.chloroplast < 100 ||
                         (bot.vegetable && world.chloroplast_units > world.ecology.algae_ceiling);
  return change > 0 && is_barred ? 0 : change;
}

void trade_chloroplasts(World& world, Bot& bot) {
  const float change = chloroplasts_traded(world, bot);
  bot.memory[cell::mkchlr] = bot.memory[cell::rmchlr] = 0;
  if (change > 0) pay(world, bot, Cause::chloroplasts, change * world.tariff.chloroplast);
  bot.chloroplasts = std::max(0.F, bot.chloroplasts + change);
}

void lose_chloroplasts(float& stock) {
  // The loss is 0.5 / 100^(chloroplasts / 16000).
  constexpr float log2_of_100 = 6.64385619F;
  if (stock > 0) add_stock(stock, -0.5F * float_maths::exp2(stock * (-log2_of_100 / alga_chloroplasts)));
}

/// The energy that `strbody` or `fdbody` asks to convert.
float conversion_in(Cell command) {
  return static_cast<float>(std::clamp<int>(command, 0, max_conversion));
}

}  // namespace

void pay_upkeep(World& world, Bot& bot) {
  const Tariff& tariff = world.tariff;
  float energy = bot.age > 0 ? bot.energy - tariff.age : bot.energy;
  energy -= bot.body * tariff.body_upkeep;
  if (tariff.dna_upkeep != 0) energy -= static_cast<float>(bot.genome->size()) * tariff.dna_upkeep;
  set_energy(world, bot, Cause::upkeep, energy);
  bot.memory[cell::slime] = decay(bot.slime);
  bot.memory[cell::poison] = decay(bot.poison);
}

void afflict(World& world, Affliction& affliction, float dose, int location, Cell value) {
  int address = (location - 1) % memory_cells + 1;
  if (location <= 0) {
    address = 1 + world.random.below(memory_cells - 1);
    if (address >= cell::delgene) ++address;
  }
  affliction = {std::min(affliction.cycles + dose, max_stock), true,
                static_cast<Cell>(address == cell::delgene ? 0 : address), value};
}

void suffer_afflictions(Bot& bot) {
  bot.memory[cell::paralyzed] = suffer(bot.paralysis, bot.memory);
  bot.memory[cell::poisoned] = suffer(bot.poisoning, bot.memory);
}

void make_defences(World& world, Bot& bot) {
  const Memory& memory = bot.memory;
  if ((memory[cell::strvenom] | memory[cell::strpoison] | memory[cell::mkshell] | memory[cell::mkslime]) == 0)
    return;
  for (const Recipe& recipe : recipes) {
    if (memory[recipe.command] != 0) make_stock(world, bot, recipe);
  }
}

void handle_waste(World& world, Bot& bot) {
  if (bot.waste > 0 && bot.chloroplasts > 0) digest_waste(world, bot);
  if (const float all = bot.waste + bot.permanent_waste; all > world.waste_limit) {
    // Only absurd fees could make more waste than two full stocks.
    if (const float harmless = harmless_waste(world.ecology); harmless > 0)
      scramble_memory(world, bot, nearest(limit(all - harmless, 0, 2 * max_stock) / 4));
    if (bot.waste > max_stock) {
      bot.waste = 31000;
      bot.permanent_waste += 0.5F;
      pay(world, bot, Cause::shots, world.tariff.shot / tie_share(bot));
      launch(world, bot, shot_kind::waste, 500);
    }
    bot.permanent_waste = std::min(bot.permanent_waste, max_stock);
  }
  bot.memory[cell::waste] = static_cast<Cell>(nearest(bot.waste));
  bot.memory[cell::pwaste] = static_cast<Cell>(nearest(bot.permanent_waste));
}

void tend_chloroplasts(World& world, Bot& bot) {
  Memory& memory = bot.memory;
  if (memory[cell::mkchlr] > 0 || memory[cell::rmchlr] > 0) trade_chloroplasts(world, bot);
  lose_chloroplasts(bot.chloroplasts);
  memory[cell::chlr] = static_cast<Cell>(nearest(bot.chloroplasts));
  memory[cell::light] = static_cast<Cell>(nearest(max_stock * (1 - world.sun.shade)));
}

void convert_body(World& world, Bot& bot) {
  Memory& memory = bot.memory;
  if (memory[cell::strbody] > 0) {
    const float amount = conversion_in(memory[cell::strbody]);
    pay(world, bot, Cause::body, amount);
    bot.body += amount / 10;
  }
  if (memory[cell::fdbody] > 0) {
    const float amount = conversion_in(memory[cell::fdbody]);
    earn(world, bot, Cause::body, amount);
    bot.body -= amount / 10;
  }
  memory[cell::strbody] = memory[cell::fdbody] = 0;
  bot.body = limit(bot.body, 0, max_stock);
  memory[cell::body] = static_cast<Cell>(nearest(bot.body));
  update_radius(world, bot);

  if (memory[cell::setboy] == 0) return;
  bot.buoyancy = std::clamp(bot.buoyancy + memory[cell::setboy], 0, max_value);
  memory[cell::rdboy] = static_cast<Cell>(bot.buoyancy);
  memory[cell::setboy] = 0;
}

float forecast_radius(const World& world, const Bot& bot) {
  float chloroplasts = std::max(0.F, bot.chloroplasts + chloroplasts_traded(world, bot));
  lose_chloroplasts(chloroplasts);
  const float body =
      bot.body + conversion_in(bot.memory[cell::strbody]) / 10 - conversion_in(bot.memory[cell::fdbody]) / 10;
  return radius_after(bot, limit(body, 0, max_stock), chloroplasts);
}

void suffer_shock(World& world, Bot& bot) {
  if (bot.energy >= bot.remembered_energy / 2 || bot.energy <= 3000 || bot.vegetable) return;
  add_stock(bot.body, bot.energy / 10);
  set_energy(world, bot, Cause::body, 0);
  bot.fate = Death::shock;
}

void count_kill(Bot& killer) {
  killer.kills = static_cast<Cell>(std::min(killer.kills + 1, max_value));
  killer.memory[cell::kills] = killer.kills;
}

}  // namespace palestra::darwin
