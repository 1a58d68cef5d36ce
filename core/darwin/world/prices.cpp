#include <algorithm>

#include "core/common/maths.hpp"
#include "core/darwin/world/free.hpp"

namespace palestra::darwin {
namespace {

constexpr int patience = 10;
constexpr int cycles_between_counts = 10;

void steer_multiplier(const Ecology& ecology, Market& market, int now, int before) {
  market.countdown = now == before ? std::max(market.countdown - 1, 0) : patience;
  const double above = now - ecology.cost_target * (1 + ecology.cost_upper_margin / 100);
  const double below = ecology.cost_target * (1 - ecology.cost_lower_margin / 100) - now;
  const bool rises = above > 0 && (now > before || market.countdown == 0);
  const bool falls = below > 0 && (now < before || market.countdown == 0);
  if (!rises && !falls) return;
  const double moved = market.multiplier + 1e-7 * (rises ? above : -below) * ecology.cost_sensitivity;
  market.multiplier =
      std::clamp(moved, ecology.cost_may_be_negative ? -max_moving_multiplier : 0, max_moving_multiplier);
  market.countdown = patience;
}

}  // namespace

void reprice(World& world) {
  Rules rules = world.rules;
  rules.cost_multiplier = world.market.multiplier;
  // In a free simulation, pay_for_age charges it.
  if (world.free) rules.age = 0;
  world.tariff = Tariff(rules);
}

void adjust_prices(World& world) {
  const Ecology& ecology = world.ecology;
  Market& market = world.market;
  const int now = market.recent[0];
  if (world.cycle % cycles_between_counts == 0) {
    std::rotate(market.samples.begin(), market.samples.begin() + 1, market.samples.end());
    market.samples.back() = now;
  }
  const double old = market.multiplier;
  if (ecology.cost_target > 0) steer_multiplier(ecology, market, now, market.samples.front());
  if (now < ecology.free_level && market.multiplier != 0) {
    market.suspended = std::exchange(market.multiplier, 0);
  } else if (market.suspended != 0 && now > ecology.restoring_level) {
    market.multiplier = std::exchange(market.suspended, 0);
  }
  if (market.multiplier != old) reprice(world);
}

void count_animals(World& world) {
  int count = 0;
  for (const Species& kind : world.species)
    count += !kind.vegetable || world.ecology.cost_counts_algae ? kind.alive : 0;
  world.market.recent = {world.market.recent[1], count};
}

void pay_for_age(World& world, Bot& bot) {
  const Ecology& ecology = world.ecology;
  const int excess = bot.age - ecology.age_start;
  if (excess <= 0) return;
  double price = world.rules.age;
  if (ecology.age_curve == AgeCurve::log) price *= maths::log(excess);
  if (ecology.age_curve == AgeCurve::slope) price += excess * ecology.age_slope;
  pay(world, bot, Cause::upkeep, static_cast<float>(price * world.market.multiplier));
}

}  // namespace palestra::darwin
