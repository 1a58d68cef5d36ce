#include "core/darwin/scenario.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/darwin/dna/sysvars.hpp"
#include "core/darwin/dna/writer.hpp"

namespace palestra::darwin {
namespace {

using FileLoader = std::function<Dna(const std::string&)>;

/// The presets, and after them the one for evolution.
constexpr std::array<std::string_view, preset_names.size() + 1> scenario_rule_names{
    preset_names[0], preset_names[1], preset_names[2], preset_names[3], preset_names[4], "classic"};

int read_address(JsonView place, std::string_view text) {
  try {
    return parse_address(text);
  } catch (const InputError& error) {
    place.fail(error.message());
  }
}

std::optional<float> read_real(JsonView object, std::string_view key, double min, double max) {
  const std::optional<JsonView> value = object.find(key);
  if (!value) return std::nullopt;
  return static_cast<float>(value->number(min, max));
}

Founder read_founder(JsonView entry) {
  Founder founder;
  // A place outside the field is how the rules of the edge are tried.
  founder.x = read_real(entry, "x", -max_field_side, 2 * max_field_side);
  founder.y = read_real(entry, "y", -max_field_side, 2 * max_field_side);
  if (const std::optional<float> aim = read_real(entry, "aim", -max_value, max_value)) {
    founder.aim = (*aim - units_per_turn * std::floor(*aim / units_per_turn)) / units_per_radian;
  }
  founder.energy = read_real(entry, "energy", 0, max_value).value_or(founder.energy);
  founder.body = read_real(entry, "body", 0, max_value).value_or(founder.body);
  founder.chloroplasts = read_real(entry, "chloroplasts", 0, max_value);
  return founder;
}

MutationRates read_rates(JsonView object) {
  object.allow_only(mutation_names);
  MutationRates rates = default_rates;
  for (std::size_t kind = 0; kind < mutation_names.size(); ++kind) {
    if (const auto rate = object.find(mutation_names[kind]))
      rates[kind] = static_cast<std::int16_t>(rate->integer(0, max_value));
  }
  return rates;
}

ScenarioSpecies read_species(JsonView entry, int index, const FileLoader& load_file) {
  entry.allow_only({"file", "dna", "name", "count", "x", "y", "aim", "energy", "body", "vegetable",
                    "chloroplasts", "memory", "mutations", "rates"});
  const std::optional<JsonView> file = entry.find("file");
  const std::optional<JsonView> text = entry.find("dna");
  if (file.has_value() == text.has_value()) entry.fail(Message("scenario.file-or-dna"));
  ScenarioSpecies species{file ? load_file(file->text(4096))
                               : load_dna_in(*text, fmt::format("species {}", index))};
  if (const auto name = entry.find("name")) species.dna.name = printable(name->text());
  if (const auto count = entry.find("count")) species.count = count->integer(0, max_scenario_bots);
  if (const auto vegetable = entry.find("vegetable")) species.vegetable = vegetable->boolean();
  if (const auto mutates = entry.find("mutations")) species.mutates = mutates->boolean();
  if (const auto rates = entry.find("rates")) species.rates = read_rates(*rates);
  species.founder = read_founder(entry);
  if (const auto memory = entry.find("memory")) {
    const auto cells = memory->members();
    if (cells.size() > memory_cells)
      memory->fail(Message("scenario.too-many-cells", {{"cells", memory_cells}}));
    for (const auto& [key, value] : cells) {
      species.memory.push_back(
          {read_address(value, key), static_cast<Cell>(value.integer(-max_value, max_value))});
    }
  }
  return species;
}

/// Keeps a scenario within its limits, as its species are read.
class SpeciesReader {
 public:
  SpeciesReader(const Scenario& scenario, FileLoader load_file)
      : load_file_(std::move(load_file)), bots_(scenario.algae) {
    for (const ScenarioSpecies& species : scenario.species) count(species);
    for (const ScenarioChange& change : scenario.changes) {
      for (const ScenarioSpecies& species : change.species) count(species);
    }
  }

  std::vector<ScenarioSpecies> read(JsonView entries) {
    std::vector<ScenarioSpecies> all;
    for (const JsonView& entry : entries.items(max_scenario_species - species_)) {
      count(all.emplace_back(read_species(entry, species_, load_file_)));
      if (dna_bytes_ > max_scenario_dna_bytes)
        entry.fail(Message("scenario.too-much-dna", {{"size", describe_size(max_scenario_dna_bytes)}}));
      if (bots_ > max_scenario_bots)
        entry.fail(Message("scenario.too-many-bots", {{"limit", max_scenario_bots}}));
      if (words_ > max_world_words)
        entry.fail(Message("scenario.too-many-words", {{"limit", max_world_words}}));
    }
    return all;
  }

 private:
  void count(const ScenarioSpecies& species) {
    ++species_;
    bots_ += species.count;
    words_ += species.dna.genome->size();
    dna_bytes_ += species.dna.text.size();
  }

  FileLoader load_file_;
  int species_ = 0;
  int bots_;
  std::int64_t words_ = 0;
  std::size_t dna_bytes_ = 0;
};

ScenarioChange read_change(JsonView entry, int earliest, SpeciesReader& reader) {
  entry.allow_only({"cycle", "settings", "bots"});
  ScenarioChange change{entry["cycle"].integer(earliest, max_world_cycles)};
  if (const auto settings = entry.find("settings")) {
    // A mistake is found now, and not when its cycle comes.
    Rules rules;
    Ecology ecology;
    change_settings(rules, ecology, *settings);
    change.settings = Json(*settings);
  }
  if (const auto bots = entry.find("bots")) change.species = reader.read(*bots);
  return change;
}

void read_scenario_rules(Scenario& scenario, JsonView document) {
  const std::optional<JsonView> preset = document.find("rules");
  const std::size_t chosen = preset ? preset->choice(scenario_rule_names) : 0;
  const bool classic = chosen == preset_names.size();
  Rules& rules = scenario.rules = classic ? classic_rules() : rules_of(static_cast<Preset>(chosen));
  if (classic) scenario.ecology = classic_ecology();
  if (const auto field = document.find("field")) {
    const std::vector<JsonView> sides = field->items();
    if (sides.size() != 2) field->fail(Message("scenario.bad-field"));
    rules.width = sides[0].integer(min_field_side, max_field_side);
    rules.height = sides[1].integer(min_field_side, max_field_side);
  }
  if (const auto settings = document.find("settings")) change_settings(rules, scenario.ecology, *settings);
}

void place_species(World& world, const ScenarioSpecies& species) {
  const int index = world.add_species(species.dna.genome, species.vegetable);
  Heredity& heredity = world.species[index].heredity;
  heredity.rates = species.rates;
  heredity.mutates = species.mutates;
  heredity.generation = static_cast<Cell>(read_pedigree(species.dna.text).generation);
  for (int i = 0; i < species.count && std::ssize(world.living) < max_world_bots; ++i) {
    Bot& bot = world.add_founder(index, species.founder);
    for (const CellValue& preset : species.memory) bot.memory[preset.address] = preset.value;
  }
}

Json report_bot(const Scenario& scenario, const World& world, const Bot& bot) {
  Json memory = Json::object();
  for (const int address : scenario.watch) memory.set_new(std::to_string(address), bot.memory[address]);
  Json object = Json::object({{"species", bot.species},
                              {"serial", bot.serial},
                              {"x", bot.position.x},
                              {"y", bot.position.y},
                              {"aim", bot.aim * units_per_radian},
                              {"energy", bot.energy},
                              {"body", bot.body},
                              {"age", bot.age},
                              {"radius", bot.radius},
                              {"generation", bot.heredity.generation},
                              {"mutations", bot.heredity.mutations},
                              {"subspecies", bot.heredity.subspecies},
                              {"children", bot.children},
                              {"dna_length", bot.corpse ? bot.memory[cell::dnalen] : bot.genome->size() + 1},
                              {"corpse", bot.corpse},
                              {"memory", std::move(memory)}});
  if (world.ledger) object.set("ledger", account_to_json(world.ledger->bots[bot.slot].account));
  return object;
}

/// For a species that was dropped in: how many earlier ones have its name. Those of the start count as 0.
int namesakes_before(const Scenario& scenario, int line, const std::string& name) {
  std::ptrdiff_t earlier = line - std::ssize(scenario.species) - (scenario.algae > 0 ? 1 : 0);
  if (earlier < 0) return 0;
  int count = 0;
  for (const ScenarioSpecies& species : scenario.species) count += species.dna.name == name ? 1 : 0;
  for (const ScenarioChange& change : scenario.changes) {
    for (const ScenarioSpecies& species : change.species)
      count += earlier-- > 0 && species.dna.name == name ? 1 : 0;
  }
  return count;
}

}  // namespace

int parse_address(std::string_view text) {
  text = trim(text);
  const std::optional<std::int64_t> number = parse_integer(text);
  if (number && *number >= 1 && *number <= memory_cells) return static_cast<int>(*number);
  if (const Sysvar* sysvar = find_sysvar(text.substr(text.starts_with('.') ? 1 : 0))) return sysvar->address;
  throw InputError(Message("scenario.not-a-cell", {{"text", printable(text)}, {"cells", memory_cells}}));
}

Scenario scenario_from_json(JsonView document, const std::function<Dna(const std::string&)>& load_file,
                            Seed default_seed) {
  document.allow_only({"rules", "field", "settings", "seed", "cycles", "algae", "watch", "bots", "changes"});
  Scenario scenario{.seed = default_seed};
  read_scenario_rules(scenario, document);
  if (const auto seed = document.find("seed")) scenario.seed = seed->integer64(0, max_seed);
  if (const auto cycles = document.find("cycles")) scenario.cycles = cycles->integer(0, max_scenario_cycles);
  if (const auto algae = document.find("algae")) scenario.algae = algae->integer(0, max_scenario_bots);
  if (const auto watch = document.find("watch")) {
    for (const JsonView& item : watch->items(memory_cells)) {
      const int address = item.is_text() ? read_address(item, item.text()) : item.integer(1, memory_cells);
      if (std::count(scenario.watch.begin(), scenario.watch.end(), address) == 0)
        scenario.watch.push_back(address);
    }
  }
  SpeciesReader reader(scenario, load_file);
  if (const auto entries = scenario.algae > 0 ? document.find("bots") : document["bots"])
    scenario.species = reader.read(*entries);
  if (const auto changes = document.find("changes")) {
    for (const JsonView& entry : changes->items(max_scenario_changes)) {
      const int earliest = scenario.changes.empty() ? 0 : scenario.changes.back().cycle;
      scenario.changes.push_back(read_change(entry, earliest, reader));
    }
  }
  return scenario;
}

Dna Scenario::dna_of(std::size_t index) const {
  if (index < species.size()) return species[index].dna;
  index -= species.size();
  if (algae > 0 && index-- == 0) return league_alga();
  for (const ScenarioChange& change : changes) {
    if (index < change.species.size()) return change.species[index].dna;
    index -= change.species.size();
  }
  return league_alga();
}

std::string Scenario::name_of(const Species& kind) const {
  std::string name = dna_of(kind.line).name;
  if (const int count = namesakes_before(*this, kind.line, name); count > 0)
    name += fmt::format("-{}", count + 1);
  if (kind.fork == 0) return name;
  // A bot that was saved from a fork has such a number already.
  const std::size_t close = name.find(')');
  if (name.starts_with('(') && close != std::string::npos && made_of(name.substr(1, close - 1), "0123456789"))
    name.erase(0, close + 1);
  return fmt::format("({}){}", kind.fork, name);
}

World start_scenario(const Scenario& scenario, bool keep_ledger) {
  World world(scenario.rules, scenario.seed);
  world.configure(scenario.rules, scenario.ecology);
  if (keep_ledger) world.keep_ledger();
  for (const ScenarioSpecies& species : scenario.species) place_species(world, species);
  if (scenario.algae > 0) world.add_algae(scenario.algae);
  return world;
}

void insert_change(Scenario& scenario, std::size_t index, JsonView change) {
  if (scenario.changes.size() >= max_scenario_changes)
    throw InputError(Message("scenario.too-many-changes", {{"limit", max_scenario_changes}}));
  SpeciesReader reader(scenario, refuse_file);
  scenario.changes.insert(scenario.changes.begin() + static_cast<std::ptrdiff_t>(index),
                          read_change(change, 0, reader));
}

void apply_change(World& world, const ScenarioChange& change) {
  Rules rules = world.rules;
  Ecology ecology = world.ecology;
  change_settings(rules, ecology, change.settings.view());
  world.configure(rules, ecology);
  for (const ScenarioSpecies& species : change.species) place_species(world, species);
}

Dna refuse_file(const std::string& file) {
  throw InputError(Message("scenario.no-file", {{"file", printable(file)}}));
}

Json report_scenario(const Scenario& scenario, const World& world) {
  Json species = Json::array();
  const std::vector<SpeciesTotals> totals = world.totals();
  for (std::size_t i = 0; i < totals.size(); ++i) {
    const Species& kind = world.species[i];
    Json entry = Json::object({{"name", scenario.name_of(kind)},
                               {"alive", kind.alive},
                               {"born", kind.born},
                               {"died", kind.died},
                               {"energy", totals[i].energy},
                               {"body", totals[i].body}});
    if (kind.fork > 0) entry.set("fork_of", world.root_of(kind.line));
    if (kind.offence) entry.set("disqualified", offence_names[static_cast<int>(*kind.offence)]);
    if (world.ledger)
      entry.set("ledger", ledger_to_json(world.ledger->species[i], scenario.dna_of(kind.line).gene_lines));
    species.push(std::move(entry));
  }
  Json bots = Json::array();
  for (const int slot : world.living) bots.push(report_bot(scenario, world, world.bots[slot]));
  Json report = Json::object({{"seed", scenario.seed},
                              {"cycles", world.cycle},
                              {"bot_cycles", world.bot_cycles},
                              {"hash", hash_text(world.hash())},
                              {"species", std::move(species)},
                              {"bots", std::move(bots)}});
  if (world.free) report.set("cost_multiplier", world.market.multiplier).set("day", world.daylight.day);
  return report;
}

}  // namespace palestra::darwin
