#include "core/darwin/costs.hpp"

namespace palestra::darwin {
namespace {

double cost_of_last_run(const Machine& machine, const Genome& genome, const Rules& rules) {
  std::array<int, charge_count> counts{};
  machine.itemise(
      genome, true, [&](Charge charge) { ++counts[static_cast<int>(charge)]; }, [](const Block&, bool) {});
  const std::array<double, charge_count> prices = word_prices(rules);
  double cost = 0;
  for (int charge = 0; charge < charge_count; ++charge) cost += counts[charge] * prices[charge];
  return cost;
}

/// Spares a reader 0.07200000000000001.
double tidied(double cost) {
  return std::round(cost * 1e9) / 1e9;
}

}  // namespace

Execution execute_once(const Dna& dna, std::span<const CellValue> presets, const Rules& rules, Seed seed) {
  Execution execution;
  dna.genome->publish(execution.memory);
  for (const CellValue& preset : presets) execution.memory[preset.address] = preset.value;
  Machine machine;
  Random random(seed);
  std::uint8_t tie_marks = 0;
  machine.run(*dna.genome, {execution.memory, tie_marks, {}, random}, {});
  execution.cost = tidied(cost_of_last_run(machine, *dna.genome, rules));
  return execution;
}

IdleCost idle_cost(const Dna& dna, const Rules& rules) {
  constexpr int settling_cycles = 20;
  constexpr int measured_cycles = 100;
  Rules lenient = rules;
  lenient.preset = Preset::f1;
  World world(lenient, 1);
  world.bot_limit = 1;
  const Bot& bot = world.add_founder(world.add_species(dna.genome));
  std::vector<double> costs;
  GenomePtr genome;
  while (bot.alive && world.cycle < settling_cycles + measured_cycles) {
    genome = bot.genome;
    world.step();
    costs.push_back(cost_of_last_run(world.scratch.machine, *genome, rules));
  }
  // A bot that does not outlive its start is judged by that.
  if (costs.size() > settling_cycles) costs.erase(costs.begin(), costs.begin() + settling_cycles);
  double total = 0;
  for (const double cost : costs) total += cost;
  return {tidied(total / static_cast<double>(costs.size())),
          tidied(genome->standing_comparisons * rules.comparison * rules.cost_multiplier)};
}

}  // namespace palestra::darwin
