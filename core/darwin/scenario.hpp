#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/darwin/dna/dna.hpp"
#include "core/darwin/world/world.hpp"

namespace palestra::darwin {

constexpr std::size_t max_scenario_bytes = std::size_t{16} << 20;
/// Of all the species' DNA, whose files the size of the scenario does not count.
constexpr std::size_t max_scenario_dna_bytes = std::size_t{32} << 20;
constexpr int max_scenario_species = 5000;
constexpr int max_scenario_bots = 20'000;
constexpr int max_scenario_cycles = 10'000'000;
constexpr int max_scenario_changes = 10'000;
/// No world goes on beyond this, however often it is resumed.
constexpr int max_world_cycles = 2'000'000'000;

struct CellValue {
  int address = 0;
  Cell value = 0;
};

struct ScenarioSpecies {
  Dna dna;
  int count = 1;
  bool vegetable = false;
  Founder founder;
  /// Written after everything else.
  std::vector<CellValue> memory;
  MutationRates rates = default_rates;
  bool mutates = true;
};

/// What is done to a world after this many cycles.
struct ScenarioChange {
  int cycle = 0;
  /// For change_settings.
  Json settings = Json::object();
  std::vector<ScenarioSpecies> species;
};

/// An experiment: a world that is set up by hand and runs for so many cycles, with no census and no caps.
struct Scenario {
  Rules rules;
  Seed seed = 0;
  int cycles = 1000;
  /// The league's algae, as a last species. With none there is no restocking.
  int algae = 0;
  /// The cells to report, each once.
  std::vector<int> watch;
  std::vector<ScenarioSpecies> species;
  Ecology ecology;
  /// In order. A Simulation makes them as their cycles come.
  std::vector<ScenarioChange> changes;

  /// By Species::line: its own species, then the algae, then those that changes bring.
  Dna dna_of(std::size_t index) const;
  /// A fork's has its number before it.
  std::string name_of(const Species& kind) const;
};

/// `load_file` is given each "file" as written; `default_seed` stands if there is no "seed". Throws
/// InputError.
Scenario scenario_from_json(JsonView document, const std::function<Dna(const std::string&)>& load_file,
                            Seed default_seed);

/// A `load_file` for where there are no files.
[[noreturn]] Dna refuse_file(const std::string& file);

/// The world before its first cycle.
World start_scenario(const Scenario& scenario, bool keep_ledger = false);

/// Reads a change whose DNA is written out, and puts it among the scenario's at that index. Throws
/// InputError.
void insert_change(Scenario& scenario, std::size_t index, JsonView change);
void apply_change(World& world, const ScenarioChange& change);

/// {"cycles", "bot_cycles", "hash", "species":[...], "bots":[...]}, with ledgers if the world kept them.
Json report_scenario(const Scenario& scenario, const World& world);

/// The cell that a user means by "505", "eye5" or ".eye5". Throws InputError.
int parse_address(std::string_view text);

}  // namespace palestra::darwin
