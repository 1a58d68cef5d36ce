#include <filesystem>
#include <memory>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/darwin/inputs.hpp"
#include "cli/progress.hpp"
#include "core/darwin/ledger_table.hpp"
#include "core/darwin/scenario.hpp"
#include "host/files.hpp"

namespace palestra::cli {
namespace {

struct ScenarioOptions {
  std::string path;
  Seed seed = 0;
  int jobs = 1;
  bool ledger = false;
  bool json = false;
};

darwin::Scenario read_scenario(const ScenarioOptions& options) {
  const Json document =
      Json::parse_file(host::read_file(options.path, darwin::max_scenario_bytes), options.path);
  const std::filesystem::path folder = std::filesystem::path(options.path).parent_path();
  const auto load_file = [&](const std::string& file) { return read_dna_file((folder / file).string()); };
  return darwin::scenario_from_json(document.view(), load_file, options.seed);
}

void print_watched_cells(const darwin::Scenario& scenario, const darwin::World& world) {
  fmt::print("\n{:>8}{:>9}", "bot", "species");
  for (const int address : scenario.watch) fmt::print("{:>8}", address);
  for (const int slot : world.living) {
    const darwin::Bot& bot = world.bots[slot];
    fmt::print("\n{:>8}{:>9}", bot.serial, bot.species);
    for (const int address : scenario.watch) fmt::print("{:>8}", bot.memory[address]);
  }
  fmt::print("\n");
}

void print_world(const darwin::Scenario& scenario, const darwin::World& world) {
  const std::vector<darwin::SpeciesTotals> totals = world.totals();
  fmt::print("{:>7}{:>8}{:>8}{:>14}{:>14}  species\n", "alive", "born", "died", "energy", "body");
  for (std::size_t i = 0; i < totals.size(); ++i) {
    const darwin::Species& species = world.species[i];
    fmt::print("{:>7}{:>8}{:>8}{:>14.2f}{:>14.2f}  {}{}\n", species.alive, species.born, species.died,
               totals[i].energy, totals[i].body, scenario.dna_of(i).name,
               species.offence ? " (disqualified)" : "");
  }
  fmt::print("After {} cycles with seed {}; hash {}.\n", world.cycle, scenario.seed, hash_text(world.hash()));
  if (!scenario.watch.empty()) print_watched_cells(scenario, world);
  if (!world.ledger) return;
  for (std::size_t i = 0; i < totals.size(); ++i)
    fmt::print("{}", darwin::ledger_table(scenario.dna_of(i), world.ledger->species[i]));
}

Exit run_scenario(const ScenarioOptions& options, bool seed_given) {
  darwin::Scenario scenario = read_scenario(options);
  if (seed_given) scenario.seed = options.seed;
  darwin::World world = darwin::start_scenario(scenario, options.ledger);
  Progress progress("cycles", scenario.cycles);
  while (world.cycle < scenario.cycles) {
    world.step();
    if (world.cycle % 16 == 0) progress.show(world.cycle);
  }
  progress.clear();
  if (options.json) {
    fmt::print("{}\n", darwin::report_scenario(scenario, world).dump());
  } else {
    print_world(scenario, world);
  }
  return Exit::done;
}

}  // namespace

void add_darwin_run_command(Command group) {
  Command command =
      group.add("run", "Run a world that a scenario file sets up", "palestra darwin run duel.json --ledger");
  const auto options = std::make_shared<ScenarioOptions>();
  command.argument("SCENARIO", options->path, "A JSON file (see docs/darwin-scenarios.md)");
  command.flag("--ledger", options->ledger, "Show where each species' energy came from and went");
  command.seed_option(options->seed);
  command.jobs_option(options->jobs);
  command.json_flag(options->json);
  command.action([options, command] { return run_scenario(*options, command.given("--seed")); });
}

}  // namespace palestra::cli
