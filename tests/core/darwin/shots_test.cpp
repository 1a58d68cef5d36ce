#include "core/darwin/world/cycle.hpp"
#include "tests/core/darwin/lab.hpp"

namespace palestra::darwin {
namespace {

/// Two idle bots face to face, with no prices.
struct Range : Lab {
  Range() : Lab(Preset::no_costs) { step(); }

  /// Lands a fresh shot of range 11 on the victim, from the shooter.
  void hit(int kind, float value, int age = 0) {
    shots.push_back(
        {victim.position, shooter.position, {40, 0}, kind, age, 11, 440, value, shooter.id(), 0, 60, 7});
    kernels->index(*this);
    fly_shots(*this);
  }

  Bot& shooter = add(idle);
  Bot& victim = add(idle, ahead(200));
};

TEST_CASE("shootval buys power or range") {
  struct Row {
    int boost, cost, take_energy, take_body, range;
  };
  for (const Row& row : {Row{0, 2, 220, 510, 11},
                         {5, 10, 290, 674, 11},
                         {16, 32, 660, 1530, 11},
                         {-6, 12, 220, 510, 17},
                         {-16, 32, 220, 510, 32},
                         {-32000, 3000, 220, 510, 110}}) {
    for (const int kind : {-1, -6}) {
      Lab lab;
      lab.add(in_cycle(
          1, std::to_string(kind) + " .shoot store " + std::to_string(row.boost) + " .shootval store"));
      lab.step();
      CHECK_NEAR(lab.net(0, Cause::shots), -row.cost, 0.1);
      CHECK(lab.shots.at(0).value == (kind == -1 ? row.take_energy : row.take_body));
      CHECK(lab.shots.at(0).range == row.range);
    }
  }
}

TEST_CASE("orders that are no shot cost nothing, and shootval waits for one") {
  for (const int order : {0, -5, -7, -9}) {
    Lab lab;
    const Bot& bot = lab.add(in_cycle(1, std::to_string(order) + " .shoot store 9 .shootval store"));
    lab.step();
    CHECK(lab.shots.empty());
    CHECK(lab.net(0, Cause::shots) == 0);
    CHECK(bot.memory[cell::shootval] == (order == 0 ? 9 : 0));
  }
}

TEST_CASE("a shot loses little until the end of its range") {
  for (const auto& point : {std::pair{2, 0.9964}, {8, 0.9570}, {10, 0.8426}, {11, 0.0}}) {
    Range range;
    range.hit(shot_kind::waste, 1000, point.first);
    CHECK_NEAR(range.victim.waste, 1000 * point.second, 0.1);
    CHECK(range.victim.memory[cell::shflav] == -4);
    CHECK(range.victim.memory[cell::shdn] == -4);
    CHECK(range.victim.memory[cell::shang] == 628);
  }
}

TEST_CASE("shell soaks up body shots and venom") {
  Range range;
  range.victim.shell = 10;
  range.hit(shot_kind::take_body, 510);
  CHECK(range.victim.shell == 0);
  CHECK_NEAR(range.victim.energy, 3000 - 62, 0.01);
  CHECK_NEAR(range.victim.body, 1000 - 24.8, 0.01);

  range.victim.shell = 100;
  range.hit(shot_kind::venom, 30);
  CHECK(range.victim.shell == 62.5);
  CHECK_FALSE(range.victim.paralysis.active);
  range.victim.shell = 20;
  range.hit(shot_kind::venom, 30);
  CHECK_NEAR(range.victim.paralysis.cycles, 14, 0.001);
  range.step();
  CHECK(range.victim.memory[60] == 7);
}

TEST_CASE("a memory shot writes, unless poison answers it or it aims at delgene") {
  Range range;
  range.hit(70, -123, 11);
  CHECK(range.victim.memory[70] == -123);
  range.hit(cell::delgene, 1);
  CHECK(range.victim.memory[cell::delgene] == 0);
  range.victim.poison = 500;
  range.hit(71, 5, 2);
  CHECK(range.victim.memory[71] == 0);
  CHECK_NEAR(range.victim.poison, 302.7, 0.05);
  CHECK_NEAR(range.victim.waste, 21.9, 0.05);
  CHECK(range.shots.at(0).range == 12);
  CHECK(range.run_until(12, [&] { return range.shooter.poisoning.active; }));
}

TEST_CASE("a killed bot cannot recover, and its killer is credited") {
  Range range;
  range.victim.energy = 100;
  range.victim.memory[cell::fdbody] = 100;
  range.hit(shot_kind::take_energy, 220);
  CHECK(range.shots.at(0).charge == 100);
  range.step();
  CHECK_FALSE(range.victim.alive);
  CHECK(range.shooter.memory[cell::kills] == 1);
  CHECK(range.ledger->species[1].deaths[static_cast<int>(Death::shot)] == 1);
}

TEST_CASE("a gift of energy beyond 32000 becomes body") {
  Range range;
  range.victim.energy = 31500;
  range.shooter.memory[cell::shoot] = -2;
  range.shooter.memory[cell::shootval] = 1000;
  range.run(10);
  CHECK(range.shooter.energy == 2000);
  CHECK(range.victim.energy == 32000);
  CHECK_NEAR(range.victim.body, 1000 + 4 + 44, 1);
}

TEST_CASE("a newborn is safe from its parent's shots for two cycles, and then its harm is noted") {
  Lab lab;
  lab.add(
      "cond *.nrg 0 = start 50 .repro store stop cond *.robage *61 = *.tiepres 0 = start -1 .shoot store "
      "stop");
  lab.run(3);
  CHECK(lab.net(0, Cause::damage) == 0);
  lab.step();
  CHECK(lab.ledger->species[0].energy_lost_to_kin > 100);
}

TEST_CASE("a virus inserts its gene, unless slime stops it") {
  for (const float slime : {0.F, 30.F}) {
    Lab lab(on_field(Preset::f1, 3000, 3000));
    lab.add(in_cycle(1, "2 .mkvirus store 30 .vshoot store") + "start 9 .out1 store stop");
    Bot& victim = lab.add(idle, Lab::ahead());
    REQUIRE(lab.run_until(20, [&] { return !lab.shots.empty(); }));
    CHECK(lab.cycle == 10);
    CHECK(lab.shots[0].range == 26);
    CHECK_NEAR(lab.net(0, Cause::viruses), -32, 0.001);
    lab.shots[0].position = lab.shots[0].previous = victim.position;
    victim.slime = slime;
    lab.run(2);
    CHECK(victim.memory[cell::out1] == (slime == 0 ? 9 : 0));
    CHECK(victim.memory[cell::genes] == (slime == 0 ? 2 : 1));
    CHECK_NEAR(victim.slime, slime == 0 ? 0 : (30 - 11.54) * 0.98 * 0.98, 0.01);
    CHECK(lab.ledger->species[1].genes[0].fired == (slime == 0 ? 1 : 0));
  }
}

TEST_CASE("infection cannot grow DNA past 32000 words") {
  std::string huge = "start ";
  for (int i = 0; i < 20000; ++i) huge += "1 ";
  Range range;
  const Shot virus{.gene = 1, .genome = dna_of(huge).genome};
  for (int i = 0; i < 3; ++i) infect(range, range.victim, virus, 1);
  CHECK(range.victim.genome->size() == 20003);
}

}  // namespace
}  // namespace palestra::darwin
