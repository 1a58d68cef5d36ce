#pragma once

#include <cstdint>
#include <string>

#include "core/darwin/evolution/simulation.hpp"

// Worlds that mutate as fast as they can, for the tests and the soak.
namespace palestra::darwin {

/// Random bots in a small field, under random settings of every kind, with two changes on the way.
Simulation wild_world(Seed seed);

struct MutantTrial {
  /// The first promise that was broken, or empty.
  std::string problem;
  std::int64_t bot_cycles = 0;
  std::int64_t mutants = 0;
};

/// Runs that world four times over: unbroken with the ledger, saved and loaded again and again, on the plain
/// engine, and with all DNA as native code. Every genome must also be written, and load to the same tokens.
MutantTrial try_mutants(Seed seed, int cycles);

}  // namespace palestra::darwin
