#include <algorithm>

#include "core/common/maths.hpp"
#include "core/darwin/world/cycle.hpp"

namespace palestra::darwin {
namespace {

float range_for(float organism_body, float multiplier) {
  if (organism_body <= 10) return multiplier;
  const auto charge = static_cast<int>(nearest(60.0 * multiplier * maths::log(organism_body) + 41));
  const int cycles = charge / static_cast<int>(charge_per_cycle);
  return static_cast<float>(cycles);
}

void pay_for_shot(World& world, Bot& bot, float cost) {
  pay(world, bot, Cause::shots, std::min(cost, bot.energy));
}

/// The two shots that feed: `boost` buys power if positive, and range if negative.
void fire_to_feed(World& world, Bot& bot, int kind, int boost) {
  const float price = world.tariff.shot;
  float cost = price / tie_share(bot);
  float multiplier = 1;
  if (const auto size = static_cast<float>(std::abs(boost)); size > 4) {
    cost = price * size;
    const bool all_in = cost > bot.energy && bot.energy > price;
    multiplier = static_cast<float>(maths::log2(all_in ? double{bot.energy} / price : size / 2.0));
  }
  pay_for_shot(world, bot, cost);
  const float body = bot.multibot ? tie_share(bot) * bot.body : bot.body;
  const float value = kind == shot_kind::take_energy ? 20 + body / 5 : 10 + body / 2;
  launch(world, bot, kind, boost > 0 ? value * multiplier : value, boost > 0 ? 1 : multiplier);
}

/// The three shots that send some of a stock.
void fire_stock(World& world, Bot& bot, int kind, int asked) {
  const auto portion = [&](float stock, float default_share) {
    return asked == 0 ? stock / default_share : std::min(static_cast<float>(std::abs(asked)), stock);
  };
  float cost = world.tariff.shot / tie_share(bot);
  float amount = 0;
  if (kind == shot_kind::energy) {
    amount = portion(bot.energy, 100);
    cost += amount;
  } else if (kind == shot_kind::venom) {
    amount = portion(bot.venom, 20);
    bot.venom -= amount;
    bot.memory[cell::venom] = to_cell(bot.venom);
  } else {
    amount = portion(bot.waste, 20);
    bot.waste -= 0.99F * amount;
    add_stock(bot.permanent_waste, 0.01F * amount);
  }
  pay_for_shot(world, bot, cost);
  Shot* const shot = launch(world, bot, kind, amount);
  if (shot == nullptr) return;
  if (kind == shot_kind::energy) shot->charge = amount;
  shot->target_address = bot.memory[cell::vloc];
  shot->target_value = bot.memory[cell::venval];
}

}  // namespace

Shot* add_shot(World& world, const Bot& bot, int kind, Vec heading) {
  if (world.shots.size() >= max_world_shots) return nullptr;
  Shot& shot = world.shots.emplace_back();
  shot.kind = kind;
  shot.owner = bot.id();
  shot.species = bot.species;
  shot.position = bot.position + heading * bot.radius;
  shot.velocity = bot.displacement + heading * shot_speed;
  shot.previous = shot.position - shot.velocity;
  return &shot;
}

Shot* launch(World& world, Bot& bot, int kind, float value, float range_multiplier) {
  Memory& memory = bot.memory;
  float angle = bot.aim;
  if (memory[cell::aimshoot] != 0) {
    angle -= static_cast<float>(memory[cell::aimshoot] % units_per_turn) / units_per_radian;
  } else if (memory[cell::backshot] != 0) {
    angle -= half_turn;
  }
  memory[cell::aimshoot] = memory[cell::backshot] = 0;
  angle += static_cast<float>(world.random.below(41) - 20) / units_per_radian;

  Shot* const shot = add_shot(world, bot, kind, direction(angle));
  if (shot == nullptr) return nullptr;
  shot->position += bot.displacement - bot.velocity;
  shot->previous = shot->position - shot->velocity;
  shot->range = range_for(bot.organism_body, range_multiplier);
  shot->charge = charge_per_cycle * shot->range;
  shot->value = static_cast<float>(static_cast<int>(std::min(value, max_stock)));
  return shot;
}

void fire(World& world, Bot& bot) {
  const int order = bot.memory[cell::shoot];
  const int value = bot.memory[cell::shootval];
  bot.memory[cell::shoot] = bot.memory[cell::shootval] = 0;
  if (bot.energy <= 0) return;
  if (order == shot_kind::take_energy || order == shot_kind::take_body)
    return fire_to_feed(world, bot, order, value);
  if (order <= shot_kind::energy && order >= shot_kind::waste) return fire_stock(world, bot, order, value);
  if (order < 0 && order != shot_kind::sperm) return;

  pay_for_shot(world, bot, world.tariff.shot);
  if (order > 0) commit(world, bot, Offence::memory_shot);
  // The original turns address 0 into sperm that carries nothing.
  const int kind = order % memory_cells == 0 ? shot_kind::sperm : order % memory_cells;
  Shot* const shot = launch(world, bot, kind, static_cast<float>(value));
  if (shot != nullptr && order == shot_kind::sperm) shot->genome = bot.genome;
}

}  // namespace palestra::darwin
