#pragma once

#include <span>

#include "core/darwin/dna/dna.hpp"
#include "core/darwin/rules.hpp"
#include "core/darwin/scenario.hpp"

// What DNA costs at list prices, before any rounding of a bot's energy.
namespace palestra::darwin {

struct Execution {
  Memory memory{};
  double cost = 0;
};

/// Runs the DNA once, outside any world, in a bot at (0, 0) whose memory holds only its length, its number of
/// genes, its signature and `presets`.
Execution execute_once(const Dna& dna, std::span<const CellValue> presets, const Rules& rules, Seed seed);

struct IdleCost {
  /// Energy a cycle for the DNA alone, averaged over cycles 21 to 120 of a founder that has nothing to see
  /// and no room to breed.
  double per_cycle = 0;
  /// The part of it that is paid even if no gene fires: the comparisons between `cond` and `start`.
  double conditions = 0;
};
IdleCost idle_cost(const Dna& dna, const Rules& rules = {});

}  // namespace palestra::darwin
