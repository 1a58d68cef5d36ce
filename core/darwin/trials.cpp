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

/// What `make` gives for each run, in order.
template <typename Make>
auto make_runs(int count, const RunEach& run_each, const Make& make) {
  std::vector<decltype(make(0))> runs(count);
  const auto work = [&](int run) { runs[run] = make(run); };
  if (run_each) {
    run_each(count, work);
  } else {
    for (int run = 0; run < count; ++run) work(run);
  }
  return runs;
}

struct LoneRun {
  double spent = 0;
  int cycles = 0;
  bool survived = false;
};

LoneRun run_alone(const TrialSetup& setup, int run) {
  World world = trial_world(setup, run, 1);
  world.add_founder(0, founder_near_middle(world, 0, setup.settings.energy));
  while (world.species[0].alive > 0 && world.cycle < alone_limit) world.step();
  return {running_costs(world.ledger->species[0].account), world.cycle, world.species[0].alive > 0};
}

Json try_alone(const TrialSetup& setup, const RunEach& run_each) {
  Json runs = Json::array();
  double spent = 0;
  double cycles = 0;
  int survived = 0;
  for (const LoneRun& run :
       make_runs(trial_runs, run_each, [&](int index) { return run_alone(setup, index); })) {
    runs.push(
        Json::object({{"cost", run.spent / run.cycles}, {"cycles", run.cycles}, {"survived", run.survived}}));
    spent += run.spent;
    cycles += run.cycles;
    survived += run.survived ? 1 : 0;
  }
  return Json::object({{"cost", spent / cycles},
                       {"cycles", cycles / trial_runs},
                       {"survived", survived},
                       {"limit", alone_limit},
                       {"runs", std::move(runs)}});
}

struct Hunt {
  std::optional<int> kill_cycle;
  double food = 0;
  double gain = 0;
};

Hunt hunt_alga(const TrialSetup& setup, int run) {
  World world = trial_world(setup, run, 1);
  world.add_species(league_alga().genome, true);
  const double worth = world.add_founder(0, founder_near_middle(world, 0, setup.settings.energy)).worth();
  world.add_founder(1, founder_near_middle(world, alga_distance, Founder{}.energy));
  while (world.living.size() == 2 && world.cycle < alga_limit) world.step();
  // An alga may also starve in the dark, untouched.
  const SpeciesLedger& prey = world.ledger->species[1];
  const bool killed = world.species[1].alive == 0 && (prey.account.net(Cause::damage) < 0 ||
                                                      prey.deaths[static_cast<int>(Death::starved)] == 0);
  const std::optional<int> kill_cycle = killed ? std::optional(world.cycle) : std::nullopt;
  // What the last shots knocked loose is still on its way back.
  for (int i = 0; killed && i < homing_cycles; ++i) world.step();
  return {kill_cycle, world.ledger->species[0].account.income[static_cast<int>(Cause::food)],
          world.totals()[0].worth() - worth};
}

Json try_alga(const TrialSetup& setup, const RunEach& run_each) {
  Json runs = Json::array();
  int kills = 0;
  double cycles = 0;
  double food = 0;
  double gain = 0;
  for (const Hunt& hunt :
       make_runs(trial_runs, run_each, [&](int index) { return hunt_alga(setup, index); })) {
    runs.push(Json::object({{"cycles", hunt.kill_cycle}, {"food", hunt.food}, {"gain", hunt.gain}}));
    kills += hunt.kill_cycle ? 1 : 0;
    cycles += hunt.kill_cycle.value_or(0);
    food += hunt.food;
    gain += hunt.gain;
  }
  return Json::object({{"kills", kills},
                       {"cycles", kills > 0 ? Json(cycles / kills) : Json()},
                       {"food", food / trial_runs},
                       {"gain", gain / trial_runs},
                       {"limit", alga_limit},
                       {"runs", std::move(runs)}});
}

Json harm_to_json(const SpeciesLedger& ledger, double runs) {
  return Json::object({{"energy", ledger.energy_lost_to_kin / runs},
                       {"body", ledger.body_lost_to_kin / runs},
                       {"kills", static_cast<double>(ledger.killed_by_kin) / runs}});
}

SpeciesLedger run_family(const TrialSetup& setup, int run) {
  World world = trial_world(setup, run, family_limit);
  if (setup.settings.algae > 0) world.add_algae(setup.settings.algae);
  for (int i = 0; i < family_size; ++i)
    world.add_founder(0, founder_near_middle(world, family_radius, setup.settings.energy));
  while (world.species[0].alive > 0 && world.cycle < family_cycles) world.step();
  return world.ledger->species[0];
}

Json try_family(const TrialSetup& setup, const RunEach& run_each) {
  Json runs = Json::array();
  SpeciesLedger sum;
  for (const SpeciesLedger& ledger :
       make_runs(trial_runs, run_each, [&](int index) { return run_family(setup, index); })) {
    runs.push(harm_to_json(ledger, 1));
    sum.add(ledger);
  }
  return harm_to_json(sum, trial_runs).set("limit", family_cycles).set("runs", std::move(runs));
}

Json try_rival(const TrialSetup& setup, const RunEach& run_each) {
  if (!setup.rival) throw InputError(Message("dna.trial-needs-rival"));
  const MatchSetup match{setup.settings, {setup.dna, *setup.rival}, setup.seed};
  Json runs = Json::array();
  std::array<int, 2> wins{};
  for (const RoundResult& round : make_runs(rival_rounds, run_each, [&](int index) {
         return play_round({match, index});
       })) {
    if (round.winner) ++wins[*round.winner];
    runs.push(Json::object({{"winner", round.winner}, {"cycles", round.cycles}}));
  }
  return Json::object({{"name", setup.rival->name},
                       {"won", wins[0]},
                       {"lost", wins[1]},
                       {"void", rival_rounds - wins[0] - wins[1]},
                       {"runs", std::move(runs)}});
}

}  // namespace

Json run_trial(Trial trial, const TrialSetup& setup, const RunEach& run_each) {
  constexpr std::array trials{try_alone, try_alga, try_family, try_rival};
  return trials[static_cast<int>(trial)](setup, run_each);
}

}  // namespace palestra::darwin
