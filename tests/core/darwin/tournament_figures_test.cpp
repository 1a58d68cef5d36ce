// The figures of the DarwinBots manual that were measured on the community's bots.
#include "tests/core/darwin/lab.hpp"

#define NEEDS_BOT(name, prefix)                                  \
  const std::optional<Dna> found_##name = community_bot(prefix); \
  if (!found_##name) return;                                     \
  const Dna& name = *found_##name  // NOLINT(bugprone-macro-parentheses): it declares the name

namespace palestra::darwin {
namespace {

constexpr int runs = 200;
const Rules small_field = on_field(Preset::f1, 1500, 1000);

/// The share of the seeds for which `trial` is true.
double share_of_runs(const std::function<bool(Seed)>& trial, int count = runs) {
  int successes = 0;
  for (int seed = 1; seed <= count; ++seed) successes += trial(seed) ? 1 : 0;
  return static_cast<double>(successes) / count;
}

/// What came of the runs in which species 1 died.
struct Hunts {
  Hunts(const Rules& rules, const Dna& hunter, const Dna& prey, int cycles) {
    share = share_of_runs([&](Seed seed) {
      Lab lab(rules, seed);
      lab.add(hunter);
      lab.add(prey);
      lab.run_until(cycles, [&] { return lab.net(1, Cause::damage) < 0; });
      const int first_hit = lab.cycle;
      if (!lab.run_until(cycles - lab.cycle, [&] { return lab.species[1].alive == 0; })) return false;
      ends.push_back(lab.cycle);
      durations.push_back(lab.cycle - first_hit);
      lab.run(2);
      energies.push_back(lab.totals()[0].energy);
      children.push_back(static_cast<double>(lab.species[0].born));
      return true;
    });
  }

  double share = 0;
  std::vector<double> ends, durations, energies, children;
};

double cost_from_cycle_3(Lab& lab, const Bot& bot) {
  lab.run(2 - lab.cycle);
  const double before = bot.energy;
  lab.run(198);
  return (before - bot.energy) / 198;
}

TEST_CASE("T04 to T06: the minimal league bot crosses the field on 0.34 a cycle") {
  NEEDS_BOT(minimal, "minimal");
  for (Seed seed = 1; seed <= 3; ++seed) {
    Lab lab({}, seed);
    const Bot& bot = lab.add(minimal);
    double path = 0;
    for (; lab.cycle < 200; path += length(bot.velocity)) lab.step();
    CHECK_BETWEEN(bot.energy, 2931.4, 2932.6);
    CHECK(path > 9237);
    lab.run(4800);
    CHECK_BETWEEN(bot.energy, 1270, 1330);
  }
}

TEST_CASE("T07, T08: a poor Russia sleeps on 65 comparisons a cycle") {
  NEEDS_BOT(russia, "Russia");
  Lab lab;
  const Bot& bot = lab.add(russia, {.x = 3000, .y = 3000, .energy = 2500});
  CHECK_BETWEEN(cost_from_cycle_3(lab, bot), 0.310, 0.321);
  CHECK(bot.memory[51] == 1);
  CHECK(length(bot.position - Vec{3000, 3000}) == 0);
  CHECK(russia.genome->standing_comparisons == 65);
}

TEST_CASE("T09: a richer Russia turns in its sleep") {
  NEEDS_BOT(russia, "Russia");
  Lab lab;
  const Bot& bot = lab.add(russia, {.x = 3000, .y = 3000, .aim = 0, .energy = 4000});
  lab.step();
  CHECK(bot.memory[51] == 1);
  CHECK_BETWEEN(cost_from_cycle_3(lab, bot), 0.350, 0.361);
  CHECK(length(bot.position - Vec{3000, 3000}) == 0);
  CHECK(bot.aim != 0);
}

TEST_CASE("T10: Russia and Teriyaki seldom meet") {
  NEEDS_BOT(russia, "Russia");
  NEEDS_BOT(teriyaki, "Teriyaki");
  std::vector<double> russias;
  std::vector<double> teriyakis;
  const auto stay_apart = [&](Seed seed) {
    Lab lab({}, seed);
    const Bot& first = lab.add(russia);
    const Bot& second = lab.add(teriyaki);
    if (lab.run_until(800, [&] { return first.memory[cell::eyef] != 0 || second.memory[cell::eyef] != 0; }))
      return false;
    russias.push_back(first.energy);
    teriyakis.push_back(second.energy);
    return true;
  };
  CHECK(share_of_runs(stay_apart, 60) >= 0.7);
  CHECK_NEAR(median_of(russias), 2747, 6);
  CHECK_NEAR(median_of(teriyakis), 584, 15);
}

TEST_CASE("T11, T27: Russia and the minimal bot spare their own kind") {
  NEEDS_BOT(russia, "Russia");
  NEEDS_BOT(minimal, "minimal");
  const auto peace = [](const Dna& dna, int count, float energy, int cycles) {
    return share_of_runs(
        [&](Seed seed) {
          Lab lab(small_field, seed);
          lab.add_species(dna.genome);
          for (int i = 0; i < count; ++i) lab.add_founder(0, {.energy = energy});
          lab.run(cycles);
          return lab.species[0].alive == count && lab.net(0, Cause::damage) == 0;
        },
        60);
  };
  CHECK(peace(russia, 3, 2500, 200) >= 0.95);
  CHECK(peace(minimal, 2, 3000, 400) >= 0.95);
}

TEST_CASE("T12: Russia eats an alga") {
  NEEDS_BOT(russia, "Russia");
  NEEDS_BOT(alga, "Alga_Minimalis.");
  const Hunts hunts(small_field, russia, alga, 300);
  CHECK(hunts.share >= 0.5);
  CHECK_BETWEEN(median_of(hunts.energies), 5700, 6170);
  CHECK(median_of(hunts.durations) <= 30);
  CHECK(*std::min_element(hunts.ends.begin(), hunts.ends.end()) <= 30);
}

TEST_CASE("T13: a side eye wakes Russia, and its venom spins the victim") {
  NEEDS_BOT(russia, "Russia");
  const std::string stranger = "start *.eye5 drop stop";
  Lab lab(small_field);
  const Bot& sleeper = lab.add(russia, {.x = 700, .y = 300, .aim = 0});
  const Bot& victim = lab.add(stranger, {.x = 700, .y = 630, .aim = 0});
  lab.step();
  CHECK(sleeper.memory[51] == 1);
  CHECK(lab.run_until(10, [&] { return sleeper.memory[51] == 0; }));
  REQUIRE(lab.run_until(500, [&] { return victim.memory[cell::paralyzed] > 1; }));
  const int aim = victim.memory[cell::aim];
  lab.step();
  CHECK(victim.memory[cell::aim] == (aim + 128) % units_per_turn);

  Lab in_front(small_field);
  const Bot& unmoved = in_front.add(russia, {.x = 200, .y = 500, .aim = 0, .energy = 2500});
  in_front.add(stranger, {.x = 1300, .y = 500});
  in_front.run(3);
  CHECK(unmoved.memory[cell::eye5] > 0);
  CHECK(unmoved.memory[51] == 1);
}

TEST_CASE("T14: Russia breeds only above 20000") {
  NEEDS_BOT(russia, "Russia");
  for (const float energy : {19000.F, 21000.F}) {
    Lab lab;
    lab.add(russia, {.energy = energy});
    lab.run(10);
    CHECK(lab.species[0].born == (energy > 20000 ? 1 : 0));
  }
}

TEST_CASE("T15, T18: Teriyaki keeps 500 poison, and fires its waste backward") {
  NEEDS_BOT(teriyaki, "Teriyaki");
  Lab lab;
  const Bot& bot = lab.add(teriyaki);
  lab.run(100);
  const double before = bot.energy;
  CHECK_FALSE(lab.run_until(700, [&] { return bot.poison < 485 || bot.poison > 545; }));
  CHECK_BETWEEN((before - bot.energy) / 700, 2.79, 2.95);

  REQUIRE(lab.run_until(200, [&] { return bot.memory[cell::waste] > 100; }));
  CHECK_NEAR(lab.cycle, 935, 15);
  CHECK(lab.shots.empty());
  lab.step();
  REQUIRE(lab.shots.size() == 1);
  CHECK(lab.shots[0].kind == shot_kind::waste);
  CHECK(dot(lab.shots[0].velocity, bot.forward) < -39);
}

TEST_CASE("T16: Teriyaki eats an alga") {
  NEEDS_BOT(teriyaki, "Teriyaki");
  NEEDS_BOT(alga, "Alga_Minimalis.");
  const Hunts hunts(small_field, teriyaki, alga, 300);
  CHECK(hunts.share >= 0.5);
  CHECK_BETWEEN(median_of(hunts.energies), 7700, 9800);
  CHECK(*std::max_element(hunts.energies.begin(), hunts.energies.end()) > 9800);
}

TEST_CASE("T17: whoever bites Teriyaki is poisoned") {
  NEEDS_BOT(teriyaki, "Teriyaki");
  NEEDS_BOT(hunter, "tutorial");
  const auto is_poisoned = [&](Seed seed) {
    Lab lab({}, seed);
    const Bot& biter = lab.add(hunter, {.x = 3000, .y = 3000, .aim = 0});
    lab.add(teriyaki, {.x = 4200, .y = 3000});
    return lab.run_until(200, [&] { return biter.memory[cell::poisoned] > 0; });
  };
  CHECK(share_of_runs(is_poisoned, 50) >= 0.5);
}

TEST_CASE("T19: rich Teriyakis mate") {
  NEEDS_BOT(teriyaki, "Teriyaki");
  const auto mate = [&](Seed seed) {
    Lab lab(small_field, seed);
    lab.add(teriyaki, {.energy = 20000});
    lab.add_founder(0, {.energy = 20000});
    const auto fired = [&] { return !lab.shots.empty() && lab.shots[0].kind == shot_kind::sperm; };
    // With less than 30000 it has no other way to breed.
    return lab.run_until(500, fired) &&
           lab.run_until(500 - lab.cycle, [&] { return lab.species[0].born > 0; });
  };
  CHECK(share_of_runs(mate, 50) > 0);
}

TEST_CASE("T20 to T22: Singula swarms, then drains itself") {
  NEEDS_BOT(singula, "Singula_");
  CHECK(singula.genome->gene_count() == 1);
  std::vector<double> early, late, ratios;
  for (Seed seed = 1; seed <= runs; ++seed) {
    Lab lab({}, seed);
    lab.add(singula);
    lab.run(30);
    early.push_back(lab.species[0].alive);
    lab.run(70);
    late.push_back(lab.species[0].alive);
    if (lab.species[0].alive > 0) ratios.push_back(lab.totals()[0].body / lab.totals()[0].energy);
  }
  CHECK_BETWEEN(median_of(early), 6, 12);
  CHECK(*std::max_element(early.begin(), early.end()) >= 11);
  CHECK_BETWEEN(median_of(late), 2, 6);
  CHECK(median_of(late) < median_of(early));
  CHECK_BETWEEN(median_of(ratios), 0.25, 0.42);
}

TEST_CASE("T23: Singula draws 1000 a cycle through a tie") {
  NEEDS_BOT(singula, "Singula_");
  Lab lab;
  lab.bot_limit = 2;
  lab.add(singula, {.x = 1000, .y = 1000, .aim = 0});
  Founder rich = Lab::ahead();
  rich.energy = 30000;
  const Bot& victim = lab.add(idle, rich);
  REQUIRE(lab.run_until(100, [&] { return victim.tie_count == 1; }));
  for (int i = 0; i < 3; ++i) {
    const float before = victim.energy;
    lab.step();
    CHECK_NEAR(before - victim.energy, 1000, 1);
  }
}

TEST_CASE("T24: Singula outlives the tutorial hunter") {
  NEEDS_BOT(singula, "Singula_");
  NEEDS_BOT(hunter, "tutorial");
  int survived = 0;
  int sabotaged = 0;
  const auto outlives = [&](Seed seed) {
    Lab lab(small_field, seed);
    lab.add(singula);
    const Bot& victim = lab.add(hunter);
    bool planted = false;
    while (lab.cycle < 500 && lab.species[1].alive > 0) {
      planted = victim.memory[cell::shootval] == -32000;
      lab.step();
    }
    const bool outlived = lab.species[1].alive == 0 && lab.species[0].alive > 0;
    sabotaged += outlived && planted ? 1 : 0;
    lab.run(500 - lab.cycle);
    survived += lab.species[0].alive > 0 ? 1 : 0;
    return outlived;
  };
  CHECK(share_of_runs(outlives, 100) >= 0.9);
  CHECK(survived >= 35);
  CHECK(sabotaged > 0);
}

TEST_CASE("T25: a shot with -32000 in shootval kills its shooter") {
  NEEDS_BOT(hunter, "tutorial");
  NEEDS_BOT(alga, "Alga_Minimalis.");
  std::vector<double> deaths;
  for (Seed seed = 1; seed <= 50; ++seed) {
    Lab lab(small_field, seed);
    Bot& shooter = lab.add(hunter);
    shooter.memory[cell::shootval] = -32000;
    lab.add(alga);
    const bool fired = lab.run_until(300, [&] { return lab.net(0, Cause::shots) < 0; });
    deaths.push_back(lab.cycle);
    CHECK(shooter.alive == !fired);
    lab.run(120);
    CHECK(lab.net(1, Cause::damage) >= -198.01);
  }
  CHECK(median_of(deaths) <= 40);
}

TEST_CASE("T26: the minimal bot eats an alga and breeds") {
  NEEDS_BOT(minimal, "minimal");
  NEEDS_BOT(alga, "Alga_Minimalis.");
  const Hunts hunts(small_field, minimal, alga, 300);
  CHECK(hunts.share >= 0.4);
  CHECK(median_of(hunts.children) >= 1);
  CHECK_BETWEEN(median_of(hunts.energies), 5700, 6170);
}

TEST_CASE("T28: three minimal bots get the better of one hunter") {
  NEEDS_BOT(minimal, "minimal");
  NEEDS_BOT(hunter, "tutorial");
  const Dna stranger = dna_of("*.eye1\n" + hunter.text);
  const auto are_ahead = [&](Seed seed) {
    Lab lab(small_field, seed);
    lab.add_species(minimal.genome);
    for (int i = 0; i < 3; ++i) lab.add_founder(0);
    lab.add(stranger);
    lab.run(200);
    const std::vector<SpeciesTotals> totals = lab.totals();
    return totals[0].bots > totals[1].bots && totals[0].energy > totals[1].energy;
  };
  CHECK(share_of_runs(are_ahead, 100) >= 0.7);
}

TEST_CASE("T29: venom and poison do not harm the shooter's own species") {
  Lab lab;
  Bot& shooter = lab.add("cond *70 0 != start *70 .shoot store 0 70 store 50 .shootval store stop");
  Bot& kin = lab.add_founder(0, Lab::ahead());
  shooter.venom = 100;
  shooter.memory[70] = shot_kind::venom;
  CHECK_FALSE(lab.run_until(10, [&] { return kin.paralysis.active; }));
  CHECK_NEAR(kin.venom, 50, 1);
  kin.poison = 2000;
  shooter.memory[70] = shot_kind::take_energy;
  CHECK_FALSE(lab.run_until(10, [&] { return shooter.poisoning.active; }));
  CHECK(shooter.poison > 100);
}

TEST_CASE("T30: Paranoia picks its attack from the other's defences") {
  NEEDS_BOT(paranoia, "Paranoia");
  for (const auto& defence : {std::pair{cell::refpoison, ".mkpoison"}, {cell::refvenom, ".mkvenom"}}) {
    Lab lab;
    lab.add(paranoia, {.x = 1000, .y = 1000, .aim = full_turn - 0.2F});
    lab.add(std::string("start *.eye5 drop 100 ") + defence.second + " store stop", Lab::ahead(150));
    lab.run(30);
    std::int64_t fired = 0;
    const int sense = defence.first;
    for (const Token& token : paranoia.genome->tokens) {
      if (token.op == Op::read && token.value == sense)
        fired += lab.ledger->species[0].genes[token.origin].fired;
    }
    CHECK(fired > 0);
  }
}

TEST_CASE("M15: the tutorial hunter kills an idle bot") {
  NEEDS_BOT(hunter, "tutorial");
  const Hunts hunts(on_field(Preset::plain, 1500, 1000), hunter, dna_of(idle), 200);
  CHECK(hunts.share >= 0.9);
  CHECK_BETWEEN(median_of(hunts.energies), 6000, 6170);
  CHECK_BETWEEN(median_of(hunts.durations), 13, 25);
}

TEST_CASE("M18: Paranoia arms itself and kills a bot that only ties") {
  NEEDS_BOT(paranoia, "Paranoia");
  const Rules bench = on_field(Preset::plain, 1500, 1000);
  const Dna tier = dna_of("start .tie inc stop");
  const Hunts hunts(bench, paranoia, tier, 100);
  CHECK(hunts.share >= 0.7);
  CHECK_BETWEEN(median_of(hunts.energies), 4700, 6200);
  std::vector<double> slimes, poisons;
  for (Seed seed = 1; seed <= 50; ++seed) {
    Lab lab(bench, seed);
    const Bot& bot = lab.add(paranoia);
    lab.add(tier);
    lab.run(100);
    slimes.push_back(bot.slime);
    poisons.push_back(bot.poison);
  }
  CHECK_BETWEEN(median_of(slimes), 95, 150);
  CHECK_BETWEEN(median_of(poisons), 95, 150);
}

}  // namespace
}  // namespace palestra::darwin
