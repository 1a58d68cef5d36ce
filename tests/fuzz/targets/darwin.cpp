#include <algorithm>
#include <cmath>

#include "core/darwin/evolution/champions.hpp"
#include "core/darwin/evolution/report.hpp"
#include "core/darwin/lint.hpp"
#include "core/darwin/scenario.hpp"
#include "tests/core/darwin/plain/plain.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace palestra::fuzz {
namespace {

void require_sound_bots(const darwin::World& field) {
  for (const int slot : field.living) {
    const darwin::Bot& bot = field.bots[slot];
    require(std::isfinite(bot.position.x + bot.position.y + bot.aim + bot.energy + bot.body + bot.waste),
            "a bot's state is finite");
  }
}

}  // namespace

void dna(std::string_view bytes) {
  const auto loaded = unless_refused([&] { return darwin::load_dna(bytes, "file"); });
  if (!loaded) return;
  const auto lines = std::count(loaded->text.begin(), loaded->text.end(), '\n') + 1;
  for (const darwin::Warning& warning : darwin::lint(*loaded)) {
    require(warning.line >= 1 && warning.line <= lines, "a warning is on a line of the file");
  }
  darwin::World tuned({}, 1);
  tuned.add_founder(tuned.add_species(loaded->genome));
  darwin::World plain = tuned;
  // The second run is native code.
  tuned.scratch.machine.runs_before_translation = 1;
  for (int run = 0; run < 2; ++run) {
    darwin::tuned_kernels().think(tuned);
    darwin::plain::kernels().think(plain);
    require(tuned.hash() == plain.hash(), "compiled DNA does what its words do");
  }
}

void world(std::string_view bytes) {
  darwin::Rules rules = darwin::rules_of(bytes.size() % 2 == 0 ? darwin::Preset::f1 : darwin::Preset::plain);
  rules.width = rules.height = 700;
  darwin::World tuned(rules, bytes.size());
  tuned.bot_limit = 12;
  tuned.keep_ledger();
  // A line of dashes parts two species.
  for (int species = 0; species < 2; ++species) {
    const std::string_view text = take_until(bytes, "\n---\n");
    const auto loaded = unless_refused([&] { return darwin::load_dna_or_blank(text, "file"); });
    if (!loaded) return;
    tuned.add_species(loaded->genome, species == 1);
    for (int i = 0; i < 2; ++i) tuned.add_founder(species, {.energy = 20'000});
  }
  darwin::World plain = tuned;
  plain.kernels = &darwin::plain::kernels();
  plain.ledger.reset();
  // A tie hardens after 20 cycles.
  while (tuned.cycle < 30) {
    tuned.step();
    plain.step();
  }
  require_sound_bots(tuned);
  require(tuned.hash() == plain.hash(), "the tuned engine takes the plain one's course");
}

void scenario(std::string_view bytes) {
  const auto read = unless_refused([&] {
    const Json json = Json::parse(bytes, "file");
    const auto any_file = [](const std::string& /*path*/) { return darwin::league_alga(); };
    return darwin::scenario_from_json(json.view(), any_file, 1);
  });
  if (!read) return;
  int founders = read->algae;
  for (const darwin::ScenarioSpecies& species : read->species) founders += species.count;
  // A crowd is slow, not wrong.
  if (founders > 20) return;
  darwin::World field = darwin::start_scenario(*read, true);
  field.bot_limit = 30;
  while (field.cycle < std::min(read->cycles, 25)) field.step();
  require_sound_bots(field);
  darwin::report_scenario(*read, field);
}

void saved_world(std::string_view bytes) {
  unless_refused([&] {
    const Json json = Json::parse(bytes, "file");
    return darwin::Simulation::load(json.view());
  });
  auto simulation = unless_refused([&] { return darwin::Simulation::decode(bytes); });
  if (!simulation) return;
  const darwin::World& field = simulation->world();
  require(darwin::Simulation::decode(simulation->encode()).world().hash() == field.hash(),
          "it saves what it read");
  for (int i = 0; i < 5 && field.living.size() < 100; ++i) simulation->step();
  require_sound_bots(field);
  darwin::report_scenario(simulation->scenario(), field);
  darwin::evolution_report("file", std::array{darwin::record_of(*simulation)});
  for (const darwin::Bot* bot : darwin::rank_bots(field))
    darwin::export_bot(simulation->scenario(), field, *bot);
}

}  // namespace palestra::fuzz
