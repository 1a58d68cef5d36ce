#include <chrono>
#include <filesystem>
#include <memory>
#include <set>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/darwin/world_files.hpp"
#include "cli/progress.hpp"
#include "cli/words.hpp"
#include "core/common/error.hpp"
#include "core/darwin/evolution/report.hpp"
#include "core/darwin/ledger_table.hpp"
#include "core/darwin/world/sight_ahead.hpp"
#include "core/games/series.hpp"
#include "host/helper_threads.hpp"
#include "host/process.hpp"
#include "host/threads.hpp"

namespace palestra::cli {
namespace {

constexpr int max_replicates = 1000;
constexpr host::FileKind evolution_report_file{"a report of a run", darwin::evolution_report_mark};

struct ScenarioOptions {
  std::string path;
  std::string save;
  std::string csv;
  std::string html;
  /// Below 0 unless it is given.
  int cycles = -1;
  int replicates = 0;
  int save_seconds = 30;
  Seed seed = 0;
  int jobs = 1;
  bool ledger = false;
  bool json = false;
};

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

void print_evolution(const darwin::Simulation& simulation) {
  constexpr std::size_t latest_events = 5;
  using darwin::Measure;
  const darwin::RunRecord run = record_of(simulation);
  fmt::print("\n{:>12}{:>12}{:>12}  means of the living\n", "generation", "mutations", "DNA length");
  for (std::size_t line = 0; line < run.names.size(); ++line) {
    const darwin::Census& census = run.samples.back().lines[line];
    if (census[Measure::alive] == 0) continue;
    fmt::print("{:>12.1f}{:>12.1f}{:>12.1f}  {}\n", census[Measure::generation], census[Measure::mutations],
               census[Measure::dna_length], run.names[line]);
  }
  for (const darwin::Event& event : std::span(run.events).last(std::min(run.events.size(), latest_events)))
    fmt::print("Cycle {}: {}\n", event.cycle, describe_event(event, run.names[event.line]));
}

void print_world(const darwin::Simulation& simulation) {
  const darwin::Scenario& scenario = simulation.scenario();
  const darwin::World& world = simulation.world();
  const std::vector<darwin::SpeciesTotals> totals = world.totals();
  fmt::print("{:>7}{:>8}{:>8}{:>14}{:>14}  species\n", "alive", "born", "died", "energy", "body");
  for (std::size_t i = 0; i < totals.size(); ++i) {
    const darwin::Species& species = world.species[i];
    fmt::print("{:>7}{:>8}{:>8}{:>14.2f}{:>14.2f}  {}{}\n", species.alive, species.born, species.died,
               totals[i].energy, totals[i].body, scenario.name_of(species),
               species.offence ? " (disqualified)" : "");
  }
  if (world.ecology.mutations) print_evolution(simulation);
  fmt::print("After {} cycles with seed {}; hash {}.\n", world.cycle, scenario.seed, hash_text(world.hash()));
  if (!scenario.watch.empty()) print_watched_cells(scenario, world);
  if (!world.ledger) return;
  for (std::size_t i = 0; i < totals.size(); ++i) {
    darwin::Dna dna = scenario.dna_of(world.species[i].line);
    dna.name = scenario.name_of(world.species[i]);
    fmt::print("{}", darwin::ledger_table(dna, world.ledger->species[i]));
  }
}

void print_replicates(std::span<const darwin::RunRecord> runs) {
  using darwin::Measure;
  const darwin::RunRecord& first = runs.front();
  fmt::print("{:>9}{:>16}{:>16}{:>16}{:>16}  species\n", "survived", "alive", "generation", "mutations",
             "DNA length");
  for (std::size_t line = 0; line < first.names.size(); ++line) {
    const auto at_the_end = [&](Measure measure) {
      return estimate_across(runs, first.samples.size() - 1, line, measure);
    };
    fmt::print("{:>9}", at_the_end(Measure::generation).count);
    for (const Measure measure :
         {Measure::alive, Measure::generation, Measure::mutations, Measure::dna_length}) {
      const darwin::Estimate end = at_the_end(measure);
      fmt::print("{:>16}", end.count == 0   ? "-"
                           : end.count == 1 ? fmt::format("{:.0f}", end.mean)
                                            : fmt::format("{:.0f} +- {:.0f}", end.mean, end.margin));
    }
    fmt::print("  {}\n", first.names[line]);
  }
  fmt::print("Means and their 95% intervals, after {} of {} from seed {}.\n",
             counted(std::ssize(runs), "run"), counted(first.samples.back().cycle, "cycle"), first.seed);
}

void write_report(const ScenarioOptions& options, std::span<const darwin::RunRecord> runs) {
  if (options.html.empty()) return;
  const std::string title = std::filesystem::path(options.path).stem().string();
  host::write_file(options.html, darwin::evolution_report(title, runs), evolution_report_file);
}

bool is_sampled(const darwin::Simulation& simulation) {
  return simulation.world().cycle % darwin::sample_cycles == 0;
}

Exit run_replicates(const ScenarioOptions& options, const WorldSource& source,
                    const darwin::Scenario& scenario) {
  std::optional<SeriesFile> series;
  if (!options.csv.empty()) series.emplace(options.csv, nullptr);
  std::vector<darwin::RunRecord> runs;
  host::catch_stop_signals();
  Progress progress("runs", options.replicates);
  host::run_in_order(options.jobs, options.replicates, [&](std::int64_t index) -> host::Finish {
    darwin::Scenario own = scenario;
    own.seed = games::game_seed(scenario.seed, index);
    darwin::Simulation simulation(std::move(own), source.document.view());
    std::string rows;
    while (simulation.world().cycle < scenario.cycles) {
      if (host::stop_signal() != 0) return [] { return false; };
      simulation.step();
      if (series && is_sampled(simulation)) rows += series_rows(simulation);
    }
    return [&, run = record_of(simulation), rows = std::move(rows)] {
      if (series) series->add(rows);
      runs.push_back(run);
      progress.show(std::ssize(runs));
      return true;
    };
  });
  progress.clear();
  const bool stopped = std::ssize(runs) < options.replicates;
  if (stopped) fmt::print(stderr, "\nStopped after {} of {} runs.\n", runs.size(), options.replicates);
  if (runs.empty()) return Exit::check_failed;
  write_report(options, runs);
  options.json ? fmt::print("{}\n", replicates_json(runs).dump()) : print_replicates(runs);
  return stopped ? Exit::check_failed : Exit::done;
}

/// STEM.world, or STEM-2.world and so on if that is taken.
std::string unused_world_path(const std::string& stem) {
  std::error_code absent;
  std::string path = stem + ".world";
  for (int number = 2; std::filesystem::exists(path, absent); ++number)
    path = fmt::format("{}-{}.world", stem, number);
  return path;
}

void print_resume_command(const ScenarioOptions& options, const std::string& path, int cycle, int last) {
  std::string command =
      fmt::format("palestra darwin run {0} --cycles {1} --save {0}", shell_path(path), last - cycle);
  if (!options.csv.empty()) command += " --csv " + shell_path(options.csv);
  if (!options.html.empty()) command += " --html " + shell_path(options.html);
  fmt::print(stderr, "\nStopped after cycle {}, and saved. To resume: {}\n", cycle, command);
}

/// A world may have taken days, so a copy is kept when another run takes its file.
void keep_earlier_world(const std::string& path) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(path, error) || std::filesystem::file_size(path, error) == 0) return;
  const std::string kept =
      unused_world_path(std::filesystem::path(path).replace_extension().string() + "-earlier");
  std::filesystem::copy_file(path, kept, error);
  if (error) throw InputError(fmt::format("{}: cannot be copied to {}: {}.", path, kept, error.message()));
  fmt::print(stderr, "{} held another run, which is now in {}.\n", path, kept);
}

/// The world at --save, if it is this very run and was cut short. `any_seed` is for a seed that was drawn.
std::optional<darwin::Simulation> unfinished_run(const ScenarioOptions& options,
                                                 const darwin::Simulation& fresh, bool any_seed) {
  std::error_code absent;
  if (options.ledger || !std::filesystem::is_regular_file(options.save, absent)) return std::nullopt;
  const auto plan_of = [any_seed](const darwin::Simulation& simulation) {
    const darwin::Scenario& scenario = simulation.scenario();
    return simulation.recipe().set("cycles", scenario.cycles).set("seed", any_seed ? 0 : scenario.seed);
  };
  try {
    const WorldSource source = read_world_source(options.save, 0);
    darwin::Simulation saved = darwin::Simulation::load(source.document.view());
    if (saved.world().cycle < saved.scenario().cycles && plan_of(saved) == plan_of(fresh)) return saved;
  } catch (const InputError&) {
    // It is kept like any other run.
    return std::nullopt;
  }
  return std::nullopt;
}

enum class Start : std::uint8_t { afresh, saved_here, saved_elsewhere };

Exit run_one(const ScenarioOptions& options, darwin::Simulation simulation, int last, Start start) {
  using Clock = std::chrono::steady_clock;
  const darwin::World& world = simulation.world();
  std::optional<SeriesFile> series;
  if (!options.csv.empty()) series.emplace(options.csv, start != Start::afresh ? &simulation : nullptr);
  if (start != Start::saved_here) keep_earlier_world(options.save);
  host::catch_stop_signals();
  const int first = world.cycle;
  Progress progress("cycles", last - first);
  Clock::time_point last_saved = Clock::now();
  // Sight is all that they can take over, and two of them keep up with any world.
  const std::unique_ptr<Helpers> helpers = host::start_helper_threads(std::min(options.jobs - 1, 2));
  darwin::SightAhead sight_ahead(*helpers);
  while (world.cycle < last && host::stop_signal() == 0) {
    simulation.step(&sight_ahead);
    if (series && is_sampled(simulation)) series->add(series_rows(simulation));
    if (world.cycle % 16 != 0) continue;
    progress.show(world.cycle - first, counted(std::ssize(world.living) - world.corpses, "bot"));
    if (options.save.empty() || Clock::now() < last_saved + std::chrono::seconds(options.save_seconds))
      continue;
    save_world(options.save, simulation);
    last_saved = Clock::now();
  }
  progress.clear();
  const bool stopped = world.cycle < last;
  const std::string path = options.save.empty() && stopped
                               ? unused_world_path(std::filesystem::path(options.path).stem().string())
                               : options.save;
  if (!path.empty()) save_world(path, simulation);
  if (stopped) print_resume_command(options, path, world.cycle, last);
  if (!options.html.empty()) write_report(options, std::array{record_of(simulation)});
  if (options.json) {
    fmt::print("{}\n", darwin::report_scenario(simulation.scenario(), world).dump());
  } else {
    print_world(simulation);
  }
  return stopped ? Exit::check_failed : Exit::done;
}

Exit resume_world(const ScenarioOptions& options, const WorldSource& source, bool seed_given) {
  darwin::Simulation simulation = darwin::Simulation::load(source.document.view());
  if (options.replicates > 0 || (seed_given && options.seed != simulation.scenario().seed)) {
    throw InputError(
        fmt::format("{}: a saved world goes on with its own chance. Leave out {}, or give its scenario.",
                    options.path, options.replicates > 0 ? "--replicates" : "--seed"));
  }
  if (options.ledger) simulation.keep_ledger(true);
  const int cycle = simulation.world().cycle;
  const int more = options.cycles >= 0 ? options.cycles : std::max(simulation.scenario().cycles - cycle, 0);
  std::error_code absent;
  return run_one(options, std::move(simulation), std::min(cycle + more, darwin::max_world_cycles),
                 std::filesystem::equivalent(options.path, options.save, absent) ? Start::saved_here
                                                                                 : Start::saved_elsewhere);
}

void check_outputs(const ScenarioOptions& options) {
  std::set<std::filesystem::path> taken;
  for (const std::string& path : {options.save, options.csv, options.html}) {
    std::error_code absent;
    if (!path.empty() && !taken.insert(std::filesystem::absolute(path, absent).lexically_normal()).second)
      throw InputError(fmt::format("{}: --save, --csv and --html each need a file of their own.", path));
  }
  if (!options.save.empty()) host::check_writable(options.save, world_file);
  if (!options.html.empty()) host::check_writable(options.html, evolution_report_file);
}

Exit run_scenario(const ScenarioOptions& options, bool seed_given) {
  if (options.replicates > 0 && (!options.save.empty() || options.ledger))
    throw InputError("--save and --ledger are for one run. Run a replicate alone by giving its --seed.");
  WorldSource source = read_world_source(options.path, options.seed);
  check_outputs(options);
  if (!source.scenario) return resume_world(options, source, seed_given);
  darwin::Scenario& scenario = *source.scenario;
  if (seed_given) scenario.seed = options.seed;
  if (options.cycles >= 0) scenario.cycles = options.cycles;
  if (options.replicates > 0) return run_replicates(options, source, scenario);
  const int last = scenario.cycles;
  darwin::Simulation fresh(std::move(scenario), source.document.view(), options.ledger);
  std::optional<darwin::Simulation> saved =
      unfinished_run(options, fresh, !seed_given && !source.document.view().find("seed"));
  if (!saved) return run_one(options, std::move(fresh), last, Start::afresh);
  fmt::print(stderr, "{} holds this run up to cycle {}. Going on from there.\n", options.save,
             saved->world().cycle);
  return run_one(options, std::move(*saved), last, Start::saved_here);
}

}  // namespace

void add_darwin_run_command(Command group) {
  Command command =
      group.add("run", "Run a world that a scenario file sets up, or go on with a saved one",
                "palestra darwin run web/worlds/meadow.json --cycles 20000 --save meadow.world");
  const auto options = std::make_shared<ScenarioOptions>();
  command.argument("SCENARIO", options->path, "A JSON file (see docs/darwin-scenarios.md), or a saved world");
  command.integer("--cycles", options->cycles, 0, darwin::max_scenario_cycles,
                  "How many to run, in place of the scenario's; or how many more, for a saved world");
  command.text("--save", "WORLD", options->save, "Save the world here as it goes, and at the end");
  command.integer("--save-every", options->save_seconds, 0, 86'400, "The seconds between two saves");
  command.text("--csv", "FILE", options->csv, "Write a sample of each species every 100 cycles");
  command.text("--html", "FILE", options->html, "Write a report with charts");
  command.integer("--replicates", options->replicates, 1, max_replicates,
                  "Run this many seeds, and give their means");
  command.flag("--ledger", options->ledger, "Show where each species' energy came from and went");
  command.seed_option(options->seed);
  command.jobs_option(options->jobs);
  command.json_flag(options->json);
  command.action([options, command] { return run_scenario(*options, command.given("--seed")); });
}

}  // namespace palestra::cli
