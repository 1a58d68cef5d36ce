#include "tests/core/darwin/mutants/mutants.hpp"

#include <cmath>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/darwin/evolution/champions.hpp"
#include "core/darwin/evolution/gene_diff.hpp"
#include "core/darwin/world/sight_ahead.hpp"
#include "tests/core/darwin/plain/plain.hpp"
#include "tests/core/darwin/prompt_helper.hpp"
#include "tests/core/darwin/random_dna.hpp"

namespace palestra::darwin {
namespace {

/// A crowd is slow, not wrong.
constexpr std::size_t most_wild_bots = 150;

Json wild_settings(Random& random) {
  const auto either = [&](std::initializer_list<double> values) {
    return values.begin()[random.below(static_cast<int>(values.size()))];
  };
  Json settings = Json::object({{"mutation_multiplier", either({32, 32, 300, 5000, 1e6})},
                                {"fork_percent", either({0, 0, 5, 40})},
                                {"corpses", random.below(4) > 0},
                                {"decay", either({0, 300, 5000})},
                                {"decay_period", either({1, 7})},
                                {"decay_shot", std::array{"none", "waste", "energy"}[random.below(3)]},
                                {"waste_threshold", either({-1, 0, 20})},
                                {"day_half_period", either({0, 9})},
                                {"sunset_above", either({0, 3e5})},
                                {"pond_intensity", either({0, 400})},
                                {"repopulation_threshold", either({2, 6})},
                                {"repopulation_batch", 3},
                                {"algae_ceiling", 8},
                                {"wrap_x", random.below(2) == 0},
                                {"wrap_y", random.below(2) == 0},
                                {"density", either({0, 1e-7})},
                                {"viscosity", either({0, 0.000025, 0.01})},
                                {"brownian", either({0, 0.5, 7})},
                                {"gravity", either({0, 0, 0.9, 6})},
                                {"elasticity", either({0, 0.5, 1})},
                                {"cost_target", either({0, 10})},
                                {"cost_sensitivity", either({50, 1e5})},
                                {"cost_may_be_negative", random.below(4) == 0},
                                {"sun", either({10, 200})}});
  for (const Field<Rules>& price : price_fields()) settings.set(price.key, either({0, 0, 0.01}));
  return settings;
}

Json wild_species(Random& random, bool vegetable) {
  const std::string breeding = random.below(2) == 0 ? " start 40 .repro store 99 .aimdx store stop"
                                                    : " cond *.nrg 900 > start 30 .mrepro store stop";
  return Json::object({{"dna", random_bot(random) + breeding},
                       {"count", 4},
                       {"energy", 9000},
                       {"body", 50 + random.below(900)},
                       {"vegetable", vegetable}});
}

bool is_sound(const Bot& bot) {
  return std::isfinite(bot.position.x + bot.position.y + bot.aim + bot.energy + bot.body + bot.waste);
}

std::string problem_of_genome(const Simulation& simulation, const Bot& bot) {
  const std::string text = export_bot(simulation.scenario(), simulation.world(), bot);
  if (load_dna(text, "mutant").genome->hash != bot.genome->hash)
    return "this loads to other tokens:\n" + text;
  std::size_t words = 0;
  for (const GeneDiff& diff : diff_genes(*simulation.world().species[bot.species].genome, *bot.genome)) {
    for (const DiffWord& word : diff.words) words += word.state == DiffWord::State::lost ? 0 : 1;
  }
  return words == bot.genome->tokens.size() ? "" : "its comparison with the founder loses words";
}

Simulation saved_and_loaded(const Simulation& simulation) {
  const Json saved = Json::parse(simulation.save(), "saved");
  return Simulation::load(saved.view());
}

}  // namespace

Simulation wild_world(Seed seed) {
  Random random(seed);
  const Json changes =
      Json::array()
          .push(Json::object({{"cycle", 30}, {"bots", Json::array().push(wild_species(random, false))}}))
          .push(Json::object({{"cycle", 70}, {"settings", wild_settings(random)}}));
  Json bots = Json::array();
  for (const bool vegetable : {false, false, true}) bots.push(wild_species(random, vegetable));
  const Json document = Json::object({{"rules", "classic"},
                                      {"field", Json::array().push(1500 + random.below(3000)).push(2500)},
                                      {"settings", wild_settings(random)},
                                      {"bots", bots},
                                      {"changes", changes}});
  return {scenario_from_json(document.view(), refuse_file, seed), document.view()};
}

MutantTrial try_mutants(Seed seed, int cycles) {
  Simulation unbroken = wild_world(seed);
  Simulation resumed = unbroken;
  unbroken.keep_ledger(true);
  const World& world = unbroken.world();
  World oracle = resumed.world();
  World translated = oracle;
  translated.scratch.machine.runs_before_translation = 0;
  oracle.kernels = &plain::kernels();
  PromptHelper helper;
  SightAhead sight_ahead(helper, 0);
  MutantTrial trial;
  std::vector<GenomePtr> checked(max_world_bots);
  while (world.cycle < cycles && world.living.size() < most_wild_bots && trial.problem.empty()) {
    const std::size_t made = unbroken.changes_made();
    unbroken.step();
    resumed.step(&sight_ahead);
    for (World* const copy : {&oracle, &translated}) {
      copy->step();
      if (unbroken.changes_made() > made) apply_change(*copy, unbroken.scenario().changes[made]);
    }
    for (const int slot : world.living) {
      const Bot& bot = world.bots[slot];
      if (!is_sound(bot)) trial.problem = "a bot's state is not finite";
      if (bot.corpse || std::exchange(checked[slot], bot.genome) == bot.genome || !trial.problem.empty())
        continue;
      trial.problem = problem_of_genome(unbroken, bot);
      trial.mutants += bot.heredity.subspecies > 0 ? 1 : 0;
    }
    if (oracle.digest() != world.digest()) trial.problem = "the plain engine takes another course";
    if (translated.digest() != world.digest()) trial.problem = "native code takes another course";
    if (world.cycle % 13 != 0) continue;
    try {
      resumed = saved_and_loaded(resumed);
    } catch (const InputError& error) {
      trial.problem = error.what();
    }
    if (resumed.world().hash() != world.hash()) trial.problem = "the resumed world takes another course";
  }
  if (trial.problem.empty() && resumed.encode() != unbroken.encode()) trial.problem = "the two saves differ";
  if (!trial.problem.empty())
    trial.problem = fmt::format("seed {}, cycle {}: {}", seed, world.cycle, trial.problem);
  trial.bot_cycles = world.bot_cycles;
  return trial;
}

}  // namespace palestra::darwin
