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

  /// Of a species of its world, which may be the algae.
  Dna dna_of(std::size_t index) const { return index < species.size() ? species[index].dna : league_alga(); }
};

/// `load_file` is given each "file" as written; `default_seed` stands if there is no "seed". Throws
/// InputError.
Scenario scenario_from_json(JsonView document, const std::function<Dna(const std::string&)>& load_file,
                            Seed default_seed);

/// The world before its first cycle.
World start_scenario(const Scenario& scenario, bool keep_ledger = false);

/// {"cycles", "bot_cycles", "hash", "species":[...], "bots":[...]}, with ledgers if the world kept them.
Json report_scenario(const Scenario& scenario, const World& world);

/// The cell that a user means by "505", "eye5" or ".eye5". Throws InputError.
int parse_address(std::string_view text);

}  // namespace palestra::darwin
