// Tries one world of mutants after another, and prints a line of JSON. See ../mutants.mjs.
#include <string>

#include <fmt/core.h>

#include "tests/core/darwin/mutants/mutants.hpp"

int main(int argc, char** argv) try {
  using namespace palestra;
  if (argc != 4) {
    fmt::print(stderr, "usage: mutant_soak FIRST-SEED WORLDS CYCLES\n");
    return 2;
  }
  darwin::MutantTrial total;
  for (int world = 0; world < std::stoi(argv[2]) && total.problem.empty(); ++world) {
    const darwin::MutantTrial trial = darwin::try_mutants(std::stoull(argv[1]) + world, std::stoi(argv[3]));
    total = {trial.problem, total.bot_cycles + trial.bot_cycles, total.mutants + trial.mutants};
  }
  const Json report = Json::object(
      {{"problem", total.problem}, {"bot_cycles", total.bot_cycles}, {"mutants", total.mutants}});
  fmt::print("{}\n", report.dump());
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 2;
}
