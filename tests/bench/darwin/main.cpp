// Times one workload, and prints a line of JSON. See run.mjs.
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <sys/resource.h>

#include "core/darwin/match.hpp"
#include "core/darwin/scenario.hpp"
#include "tests/bench/cpu_seconds.hpp"
#include "tests/core/darwin/plain/plain.hpp"

namespace {

using namespace palestra;
using namespace palestra::darwin;

Dna read_bot(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return load_dna(bytes.str(), path);
}

/// A longer match is cut short here, which keeps the plain engine to seconds.
constexpr std::int64_t max_bot_cycles = 500'000;

struct Timing {
  double seconds = 0;
  std::int64_t bot_cycles = 0;
  std::uint64_t hash = 0;
};

Timing time_match(const MatchSetup& setup, const Kernels& kernels, bool ledger) {
  Timing timing{-cpu_seconds()};
  for (MatchResult result; !result.over && timing.bot_cycles < max_bot_cycles;) {
    Round round(setup, result.next_round(), ledger, kernels);
    while (!round.over() && timing.bot_cycles + round.world().bot_cycles < max_bot_cycles) round.step();
    if (round.over()) result.add(round.result(), setup);
    timing.bot_cycles += round.world().bot_cycles;
    timing.hash += round.world().hash();
  }
  timing.seconds += cpu_seconds();
  return timing;
}

Timing time_scenario(const Scenario& scenario, const Kernels& kernels, bool ledger) {
  const double start = cpu_seconds();
  World world = start_scenario(scenario, ledger);
  world.kernels = &kernels;
  while (world.cycle < scenario.cycles) world.step();
  return {cpu_seconds() - start, world.bot_cycles, world.hash()};
}

Timing time_workload(const std::vector<std::string>& arguments) {
  const Kernels& kernels = arguments[0] == "plain"      ? plain::kernels()
                           : arguments[0] == "portable" ? portable_kernels()
                                                        : tuned_kernels();
  const bool ledger = arguments[0] == "ledger";
  if (arguments.size() == 3)
    return time_match({{}, {read_bot(arguments[1]), read_bot(arguments[2])}, 1}, kernels, ledger);
  const Json scenario = Json::parse(arguments[1], "scenario");
  return time_scenario(scenario_from_json(scenario.view(), read_bot, 1), kernels, ledger);
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc < 3) {
    fmt::print(stderr, "usage: darwin_bench tuned|portable|plain|ledger (DNA DNA | SCENARIO-JSON)\n");
    return 2;
  }
  const std::vector<std::string> arguments(argv + 1, argv + argc);
#ifdef __EMSCRIPTEN__
  // Node compiles WebAssembly as it runs, which takes as long as a short match, and only happens once.
  time_workload(arguments);
#endif
  const Timing timing = time_workload(arguments);
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  const Json report = Json::object({{"seconds", timing.seconds},
                                    {"bot_cycles", timing.bot_cycles},
                                    {"hash", hash_text(timing.hash)},
                                    {"peak_megabytes", static_cast<double>(usage.ru_maxrss) / 1024}});
  fmt::print("{}\n", report.dump());
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 2;
}
