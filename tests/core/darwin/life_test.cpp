#include "core/darwin/world/cycle.hpp"
#include "tests/core/darwin/lab.hpp"

namespace palestra::darwin {
namespace {

std::int64_t deaths_of(const Lab& lab, int species, Death death) {
  return lab.ledger->species[species].deaths[static_cast<int>(death)];
}

TEST_CASE("a dose forces its cell once for each whole cycle, over the DNA's own command") {
  for (const auto& dose : {std::pair{30.F, 30}, {145.9F, 145}}) {
    Lab lab;
    Bot& bot = lab.add("start 0 .aimsx store stop");
    afflict(lab, bot.paralysis, dose.first, 1006, 1);
    lab.run(200);
    CHECK(bot.memory[cell::aim] == dose.second);
  }
  Lab lab;
  Bot& bot = lab.add(idle);
  afflict(lab, bot.poisoning, 5, cell::delgene, 1);
  lab.step();
  CHECK(bot.memory[cell::poisoned] == 4);
  CHECK(bot.genome->gene_count() == 1);
}

TEST_CASE("energy and body convert at ten to one, 100 a cycle at most") {
  Lab lab(Preset::no_costs);
  const Bot& bot = lab.add(in_cycle(1, "500 .strbody store -5 .fdbody store"));
  lab.step();
  CHECK(bot.energy == 2900);
  CHECK(bot.body == 1010);
  CHECK(bot.memory[cell::fdbody] == 0);
}

TEST_CASE("chloroplasts are refused if they would leave under 100 energy") {
  for (const int asked : {1000, 14600}) {
    Lab lab(Rules{.sun = 0});
    const Bot& bot = lab.add(in_cycle(1, std::to_string(asked) + " .mkchlr store -50 .rmchlr store"));
    lab.step();
    CHECK_NEAR(lab.net(0, Cause::chloroplasts), asked == 1000 ? -200 : 0, 0.001);
    CHECK_NEAR(bot.chloroplasts, asked == 1000 ? 999.625 : 0, 0.001);
    CHECK(bot.memory[cell::mkchlr] == 0);
  }
}

TEST_CASE("waste is digested, scrambles memory above 10000, and overflows as a shot") {
  Lab lab(Rules{.sun = 0});
  Bot& plant = lab.add(idle, {.chloroplasts = 16000});
  Bot& sick = lab.add(idle);
  Bot& bursting = lab.add(idle);
  plant.waste = 10;
  sick.waste = 10400;
  bursting.waste = 32001;
  const Memory before = sick.memory;
  for (Bot* bot : {&plant, &sick, &bursting}) handle_waste(lab, *bot);
  CHECK(plant.waste == 9.5);
  CHECK(plant.energy == 3000.125);
  int changed = 0;
  for (int address = 1; address <= memory_cells; ++address)
    changed += sick.memory[address] != before[address] ? 1 : 0;
  CHECK_BETWEEN(changed, 88, 101);
  CHECK(bursting.waste == 31000);
  REQUIRE(lab.shots.size() == 1);
  CHECK(lab.shots[0].value == 500);
}

TEST_CASE("losing over half of its energy at once kills a bot that keeps over 3000") {
  for (const float left : {4000.F, 2900.F}) {
    Lab lab;
    Bot& bot = lab.add(idle, {.energy = 10000});
    lab.step();
    bot.energy = left;
    lab.step();
    CHECK(deaths_of(lab, 0, Death::shock) == (left > 3000 ? 1 : 0));
    CHECK(bot.alive == (left < 3000));
  }
}

TEST_CASE("a bot that runs dry survives if it feeds on its body in the same cycle") {
  Lab lab;
  const Bot& saved = lab.add("start -32000 .shootval store -1 .shoot store 100 .fdbody store stop");
  lab.add("start -32000 .shootval store -1 .shoot store stop", {.x = 5000, .y = 5000});
  lab.step();
  CHECK(saved.energy == 100);
  CHECK(deaths_of(lab, 1, Death::starved) == 1);
  lab.run(100);
  CHECK(deaths_of(lab, 0, Death::wasted) == 1);
}

TEST_CASE("a birth splits the parent, and hands on memory") {
  Lab lab(Rules{.comparison = 0, .store = 0, .age = 0, .body_upkeep = 0});
  Bot& parent = lab.add(idle);
  parent.memory[cell::repro] = 130;
  parent.memory[975] = 5;
  parent.memory[976] = 6;
  parent.memory[990] = 7;
  parent.shell = 50;
  lab.step();
  const Bot& child = lab.bots[1];
  CHECK_NEAR(parent.energy, 2098.1, 0.01);
  CHECK_NEAR(child.energy, 899.1, 0.01);
  CHECK_NEAR(child.position.x, 1171, 0.01);
  CHECK(child.shell == 0);
  CHECK(parent.memory[cell::tiepres] == 0);
  for (const auto& cell : {std::pair{cell::nrg, 899},
                           {cell::body, 0},
                           {cell::fixang, 32000},
                           {cell::tiepres, 1},
                           {cell::numties, 1},
                           {cell::setaim, 628},
                           {cell::daytime, 1},
                           {975, 5},
                           {976, 0}}) {
    CHECK(child.memory[cell.first] == cell.second);
  }
  CHECK(child.memory[cell::timer] == parent.memory[cell::timer]);
  lab.run(14);
  CHECK(child.memory[976] == 6);
  CHECK(child.memory[990] == 0);
  lab.step();
  CHECK(child.memory[990] == 7);
}

TEST_CASE("a blocked birth costs nothing, and is tried again") {
  Lab lab(Preset::no_costs);
  const Bot& parent = lab.add(in_cycle(1, "50 .repro store"));
  lab.add(idle, {.x = 1400, .y = 1220});
  lab.run(3);
  CHECK(parent.energy == 3000);
  lab.remove(std::vector{1}, Death::culled);
  const BotId gone = lab.bots[1].id();
  lab.step();
  CHECK(lab.species[0].born == 1);
  CHECK(lab.bots[1].alive);
  CHECK(lab.find(gone) == nullptr);
}

TEST_CASE("sperm lasts ten cycles, and only works between close relatives") {
  const std::string mating = "cond *61 0 > start -8 .shoot store 0 61 store stop";
  Lab lab;
  lab.add(mating).memory[61] = 1;
  Bot& mother = lab.add(mating, Lab::ahead());
  REQUIRE(lab.run_until(9, [&] { return mother.memory[cell::fertilized] == 9; }));
  Lab late = lab;
  late.run(9);
  late.bots[1].memory[cell::sexrepro] = 50;
  late.step();
  CHECK(late.species[1].born == 0);

  Lab stranger = lab;
  stranger.bots[1].sperm = dna_of("else sin cos abs sgn dup over swap").genome;
  stranger.bots[1].memory[cell::sexrepro] = 50;
  stranger.run(3);
  CHECK(stranger.species[1].born == 0);
  CHECK(stranger.bots[1].memory[cell::fertilized] == 8);

  lab.run(8);
  mother.memory[cell::sexrepro] = 50;
  lab.step();
  CHECK(lab.species[1].born == 1);
  CHECK(mother.memory[cell::sexrepro] == 0);
}

TEST_CASE("a deleted gene is gone from the numbering and the signature, but keeps its line in the ledger") {
  Lab lab;
  const Bot& bot =
      lab.add("start *.thisgene .delgene store 1 .up store stop cond 1 0 > start *.thisgene 60 store stop");
  lab.run(5);
  CHECK(bot.memory[60] == 1);
  CHECK(bot.memory[cell::genes] == 1);
  CHECK(bot.memory[cell::myup] == 0);
  const std::vector<GeneAccount>& genes = lab.ledger->species[0].genes;
  CHECK(genes[1].fired == 1);
  CHECK(genes[2].fired == 5);
  CHECK_NEAR(genes[2].cost, 5 * 0.044, 0.001);
  CHECK(lab.ledger->bots[0].fired == std::vector<std::uint16_t>{2});
}

}  // namespace
}  // namespace palestra::darwin
