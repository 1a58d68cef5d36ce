// Runs the scenario on its input, and prints a line of JSON about the cycles after the first few. See
// run.mjs.
#include <iostream>
#include <iterator>
#include <set>
#include <string>

#include <fmt/core.h>
#include <sys/resource.h>

#include "core/darwin/evolution/simulation.hpp"
#include "tests/bench/cpu_seconds.hpp"

int main(int argc, char** argv) try {
  using namespace palestra;
  using namespace palestra::darwin;
  if (argc != 2) {
    fmt::print(stderr, "usage: evolution_bench UNTIMED-CYCLES <SCENARIO\n");
    return 2;
  }
  const Json document = Json::parse(std::string(std::istreambuf_iterator<char>(std::cin), {}), "scenario");
  Simulation simulation(scenario_from_json(document.view(), refuse_file, 1), document.view());
  const World& world = simulation.world();
  const auto run_to = [&](int cycle) {
    while (world.cycle < cycle) simulation.step();
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return Json::object({{"seconds", cpu_seconds()},
                         {"bot_cycles", world.bot_cycles},
                         {"peak_megabytes", static_cast<double>(usage.ru_maxrss) / 1024}});
  };
  Json report = Json::object({{"before", run_to(std::stoi(argv[1]))}});
  report.set("after", run_to(simulation.scenario().cycles));
  std::set<std::uint64_t> genomes;
  for (const int slot : world.living) genomes.insert(world.bots[slot].genome->hash);
  report.set("genomes", genomes.size()).set("bots", world.living.size()).set("hash", hash_text(world.hash()));
  fmt::print("{}\n", report.dump());
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 2;
}
