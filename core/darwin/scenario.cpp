#include "core/darwin/scenario.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/darwin/dna/sysvars.hpp"

namespace palestra::darwin {
namespace {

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

ScenarioSpecies read_species(JsonView entry, int index,
                             const std::function<Dna(const std::string&)>& load_file) {
  entry.allow_only({"file", "dna", "name", "count", "x", "y", "aim", "energy", "body", "vegetable",
                    "chloroplasts", "memory"});
  const std::optional<JsonView> file = entry.find("file");
  const std::optional<JsonView> text = entry.find("dna");
  if (file.has_value() == text.has_value()) entry.fail(Message("scenario.file-or-dna"));
  ScenarioSpecies species{file ? load_file(file->text(4096))
                               : load_dna_in(*text, fmt::format("species {}", index))};
  if (const auto name = entry.find("name")) species.dna.name = printable(name->text());
  if (const auto count = entry.find("count")) species.count = count->integer(0, max_scenario_bots);
  if (const auto vegetable = entry.find("vegetable")) species.vegetable = vegetable->boolean();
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

Rules read_scenario_rules(JsonView document) {
  const std::optional<JsonView> preset = document.find("rules");
  Rules rules = rules_of(preset ? static_cast<Preset>(preset->choice(preset_names)) : Preset::f1);
  if (const auto field = document.find("field")) {
    const std::vector<JsonView> sides = field->items();
    if (sides.size() != 2) field->fail(Message("scenario.bad-field"));
    rules.width = sides[0].integer(min_field_side, max_field_side);
    rules.height = sides[1].integer(min_field_side, max_field_side);
  }
  if (const auto settings = document.find("settings")) change_rules(rules, *settings);
  return rules;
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
                              {"memory", std::move(memory)}});
  if (world.ledger) object.set("ledger", account_to_json(world.ledger->bots[bot.slot].account));
  return object;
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
  document.allow_only({"rules", "field", "settings", "seed", "cycles", "algae", "watch", "bots"});
  Scenario scenario{read_scenario_rules(document), default_seed};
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
  const std::optional<JsonView> entries = scenario.algae > 0 ? document.find("bots") : document["bots"];
  if (!entries) return scenario;
  int bots = scenario.algae;
  std::int64_t words = 0;
  std::size_t dna_bytes = 0;
  for (const JsonView& entry : entries->items(max_scenario_species)) {
    scenario.species.push_back(read_species(entry, static_cast<int>(scenario.species.size()), load_file));
    bots += scenario.species.back().count;
    words += scenario.species.back().dna.genome->size();
    dna_bytes += scenario.species.back().dna.text.size();
    if (dna_bytes > max_scenario_dna_bytes)
      entry.fail(Message("scenario.too-much-dna", {{"size", describe_size(max_scenario_dna_bytes)}}));
    if (bots > max_scenario_bots)
      entry.fail(Message("scenario.too-many-bots", {{"limit", max_scenario_bots}}));
    if (words > max_world_words) entry.fail(Message("scenario.too-many-words", {{"limit", max_world_words}}));
  }
  return scenario;
}

World start_scenario(const Scenario& scenario, bool keep_ledger) {
  World world(scenario.rules, scenario.seed);
  if (keep_ledger) world.keep_ledger();
  for (const ScenarioSpecies& species : scenario.species) {
    const int index = world.add_species(species.dna.genome, species.vegetable);
    for (int i = 0; i < species.count; ++i) {
      Bot& bot = world.add_founder(index, species.founder);
      for (const CellValue& preset : species.memory) bot.memory[preset.address] = preset.value;
    }
  }
  if (scenario.algae > 0) world.add_algae(scenario.algae);
  return world;
}

Json report_scenario(const Scenario& scenario, const World& world) {
  Json species = Json::array();
  const std::vector<SpeciesTotals> totals = world.totals();
  for (std::size_t i = 0; i < totals.size(); ++i) {
    const Dna dna = scenario.dna_of(i);
    const Species& kind = world.species[i];
    Json entry = Json::object({{"name", dna.name},
                               {"alive", kind.alive},
                               {"born", kind.born},
                               {"died", kind.died},
                               {"energy", totals[i].energy},
                               {"body", totals[i].body}});
    if (kind.offence) entry.set("disqualified", offence_names[static_cast<int>(*kind.offence)]);
    if (world.ledger) entry.set("ledger", ledger_to_json(world.ledger->species[i], dna.gene_lines));
    species.push(std::move(entry));
  }
  Json bots = Json::array();
  for (const int slot : world.living) bots.push(report_bot(scenario, world, world.bots[slot]));
  return Json::object({{"seed", scenario.seed},
                       {"cycles", world.cycle},
                       {"bot_cycles", world.bot_cycles},
                       {"hash", hash_text(world.hash())},
                       {"species", std::move(species)},
                       {"bots", std::move(bots)}});
}

}  // namespace palestra::darwin
