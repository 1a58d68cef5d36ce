#include "core/darwin/world/tariff.hpp"

#include <algorithm>

namespace palestra::darwin {
namespace {

std::optional<ChargeWeights> steps_in_band(const std::array<float, charge_count>& prices,
                                           std::uint32_t band) {
  const double spacing = double{float_of(band << 23)} * 0x1p-23;
  ChargeWeights steps{};
  for (int charge = 0; charge < charge_count; ++charge) {
    if (prices[charge] < 0) return std::nullopt;
    const double exact = std::min(prices[charge] / spacing, 0x1p24);
    // Half a step rounds to even, which depends on the energy itself.
    if (std::abs(exact - nearest(exact)) == 0.5) return std::nullopt;
    steps[charge] = static_cast<std::int32_t>(nearest(exact));
  }
  return steps;
}

}  // namespace

std::array<double, charge_count> word_prices(const Rules& rules) {
  std::array<double, charge_count> prices{0,
                                          rules.number,
                                          rules.read,
                                          rules.basic,
                                          rules.advanced,
                                          rules.bitwise,
                                          rules.logic,
                                          rules.flow,
                                          rules.comparison,
                                          rules.store,
                                          rules.store / 5,
                                          rules.store / 7,
                                          rules.store / 8,
                                          rules.store / 10};
  for (double& price : prices) price *= rules.cost_multiplier;
  return prices;
}

Tariff::Tariff(const Rules& rules) {
  const auto multiplied = [&](double price) { return static_cast<float>(price * rules.cost_multiplier); };
  thrust = multiplied(rules.thrust);
  turn = multiplied(rules.turn);
  shot = multiplied(rules.shot);
  tie = multiplied(rules.tie);
  venom = multiplied(rules.venom);
  poison = multiplied(rules.poison);
  slime = multiplied(rules.slime);
  shell = multiplied(rules.shell);
  chloroplast = multiplied(rules.chloroplast);
  age = multiplied(rules.age);
  body_upkeep = multiplied(rules.body_upkeep);
  dna_upkeep = multiplied(rules.dna_upkeep);
  dna_copy = multiplied(rules.dna_copy);

  const std::array<double, charge_count> prices = word_prices(rules);
  for (int charge = 0; charge < charge_count; ++charge) {
    words[charge] = static_cast<float>(prices[charge]);
    every_word = every_word || (charge < static_cast<int>(Charge::comparison) && words[charge] != 0);
  }
  if (every_word) return;
  for (std::uint32_t band = 0; band < steps_.size(); ++band)
    steps_[band] = steps_in_band(words, first_band + band);
}

}  // namespace palestra::darwin
