#include "core/darwin/trials.hpp"

#include "core/common/error.hpp"

namespace palestra::darwin {
namespace {

constexpr int trial_runs = 5;
constexpr int rival_rounds = 10;
constexpr int alone_limit = 20'000;
constexpr int alga_limit = 5000;
/// Within the reach of ordinary eyes, though seldom in front of them.
constexpr float alga_distance = 800;
constexpr int homing_cycles = 20;
constexpr int family_size = 10;
constexpr int family_cycles = 2000;
constexpr int family_limit = 500;
constexpr float family_radius = 600;

/// An empty world in which the bot on trial is species 0.
World trial_world(const TrialSetup& setup, int run, int bot_limit) {
  World world(setup.settings.rules, derive_seed(setup.seed, run));
  world.keep_ledger();
  world.bot_limit = bot_limit;
  world.add_species(setup.dna.genome);
  return world;
}

Founder founder_near_middle(World& world, float distance, double energy) {
  const Vec middle{static_cast<float>(world.rules.width) / 2, static_cast<float>(world.rules.height) / 2};
  const float bearing = static_cast<float>(world.random.uniform()) * full_turn;
  const Vec place = middle + direction(bearing) * std::min({distance, middle.x, middle.y});
  return {.x = place.x, .y = place.y, .energy = static_cast<float>(energy)};
}

/// What is paid at the price list, as against energy that only changes its form or its owner.
double running_costs(const Account& account) {
  double sum = 0;
  for (const Cause cause :
       {Cause::comparisons, Cause::stores, Cause::words, Cause::thrust, Cause::turning, Cause::shots,
        Cause::ties, Cause::defences, Cause::viruses, Cause::chloroplasts, Cause::upkeep}) {
    sum += account.spending[static_cast<int>(cause)];
  }
  return sum;
}

Json try_alone(const TrialSetup& setup) {
  Json runs = Json::array();
  double spent = 0;
  double cycles = 0;
  int survived = 0;
  for (int run = 0; run < trial_runs; ++run) {
    World world = trial_world(setup, run, 1);
    world.add_founder(0, founder_near_middle(world, 0, setup.settings.energy));
    while (world.species[0].alive > 0 && world.cycle < alone_limit) world.step();
    const double costs = running_costs(world.ledger->species[0].account);
    const bool alive = world.species[0].alive > 0;
    runs.push(Json::object({{"cost", costs / world.cycle}, {"cycles", world.cycle}, {"survived", alive}}));
    spent += costs;
    cycles += world.cycle;
    survived += alive ? 1 : 0;
  }
  return Json::object({{"cost", spent / cycles},
                       {"cycles", cycles / trial_runs},
                       {"survived", survived},
                       {"limit", alone_limit},
                       {"runs", std::move(runs)}});
}

Json try_alga(const TrialSetup& setup) {
  const GenomePtr alga = league_alga().genome;
  Json runs = Json::array();
  int kills = 0;
  double cycles = 0;
  double all_food = 0;
  double all_gain = 0;
  for (int run = 0; run < trial_runs; ++run) {
    World world = trial_world(setup, run, 1);
    world.add_species(alga, true);
    const double worth = world.add_founder(0, founder_near_middle(world, 0, setup.settings.energy)).worth();
    world.add_founder(1, founder_near_middle(world, alga_distance, Founder{}.energy));
    while (world.living.size() == 2 && world.cycle < alga_limit) world.step();
    // An alga may also starve in the dark, untouched.
    const SpeciesLedger& prey = world.ledger->species[1];
    const bool killed = world.species[1].alive == 0 && (prey.account.net(Cause::damage) < 0 ||
                                                        prey.deaths[static_cast<int>(Death::starved)] == 0);
    const int kill_cycle = world.cycle;
    // What the last shots knocked loose is still on its way back.
    for (int i = 0; killed && i < homing_cycles; ++i) world.step();
    const double food = world.ledger->species[0].account.income[static_cast<int>(Cause::food)];
    const double gain = world.totals()[0].worth() - worth;
    runs.push(Json::object({{"cycles", killed ? Json(kill_cycle) : Json()}, {"food", food}, {"gain", gain}}));
    kills += killed ? 1 : 0;
    cycles += killed ? kill_cycle : 0;
    all_food += food;
    all_gain += gain;
  }
  return Json::object({{"kills", kills},
                       {"cycles", kills > 0 ? Json(cycles / kills) : Json()},
                       {"food", all_food / trial_runs},
                       {"gain", all_gain / trial_runs},
                       {"limit", alga_limit},
                       {"runs", std::move(runs)}});
}

Json harm_to_json(const SpeciesLedger& ledger, double runs) {
  return Json::object({{"energy", ledger.energy_lost_to_kin / runs},
                       {"body", ledger.body_lost_to_kin / runs},
                       {"kills", static_cast<double>(ledger.killed_by_kin) / runs}});
}

Json try_family(const TrialSetup& setup) {
  Json runs = Json::array();
  SpeciesLedger sum;
  for (int run = 0; run < trial_runs; ++run) {
    World world = trial_world(setup, run, family_limit);
    if (setup.settings.algae > 0) world.add_algae(setup.settings.algae);
    for (int i = 0; i < family_size; ++i)
      world.add_founder(0, founder_near_middle(world, family_radius, setup.settings.energy));
    while (world.species[0].alive > 0 && world.cycle < family_cycles) world.step();
    runs.push(harm_to_json(world.ledger->species[0], 1));
    sum.add(world.ledger->species[0]);
  }
  return harm_to_json(sum, trial_runs).set("limit", family_cycles).set("runs", std::move(runs));
}

Json try_rival(const TrialSetup& setup) {
  if (!setup.rival) throw InputError("this trial needs a rival.");
  const MatchSetup match{setup.settings, {setup.dna, *setup.rival}, setup.seed};
  Json runs = Json::array();
  std::array<int, 2> wins{};
  for (int index = 0; index < rival_rounds; ++index) {
    Round round(match, index);
    while (!round.over()) round.step();
    const std::optional<int> winner = round.result().winner;
    if (winner) ++wins[*winner];
    runs.push(Json::object({{"winner", winner ? Json(*winner) : Json()}, {"cycles", round.result().cycles}}));
  }
  return Json::object({{"name", setup.rival->name},
                       {"won", wins[0]},
                       {"lost", wins[1]},
                       {"void", rival_rounds - wins[0] - wins[1]},
                       {"runs", std::move(runs)}});
}

}  // namespace

Json run_trial(Trial trial, const TrialSetup& setup) {
  constexpr std::array trials{try_alone, try_alga, try_family, try_rival};
  return trials[static_cast<int>(trial)](setup);
}

}  // namespace palestra::darwin
