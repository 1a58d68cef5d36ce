#include "core/darwin/world/cycle.hpp"
#include "tests/core/darwin/lab.hpp"

namespace palestra::darwin {
namespace {

/// A bot that has tied, on port 7, to one of another species 300 ahead.
struct Pair : Lab {
  explicit Pair(int cycles = 1, Preset preset = Preset::no_costs) : Lab(preset) {
    maker.memory[cell::tie] = 7;
    run(cycles);
  }

  void command(std::initializer_list<std::pair<int, int>> cells) {
    for (const auto& entry : cells) maker.memory[entry.first] = static_cast<Cell>(entry.second);
    step();
  }

  Bot& maker = add(idle);
  Bot& partner = add(idle, {.x = 1300, .y = 1000, .aim = 0});
};

TEST_CASE("a tie has a port at each end, and hardens in its 19th cycle") {
  Pair pair(19, Preset::f1);
  CHECK(pair.maker.memory[cell::tiepres] == 7);
  CHECK(pair.partner.memory[cell::tiepres] == 1);
  CHECK(pair.net(0, Cause::ties) == -1);
  CHECK(pair.maker.memory[cell::tielen] == 71);
  CHECK(pair.maker.memory[cell::trefnrg] == 3000);
  CHECK_FALSE(pair.maker.multibot);
  pair.step();
  CHECK(pair.partner.memory[cell::multi] == 1);
  CHECK((pair.maker.tie_ends[0].locked && !pair.partner.tie_ends[0].locked));
  pair.command({{cell::deltie, 7}});
  pair.step();
  CHECK(pair.partner.memory[cell::numties] == 0);
  CHECK(pair.maker.memory[cell::multi] == 0);
  CHECK(pair.maker.memory[cell::trefnrg] == 0);
}

TEST_CASE("a tie reaches 703.5 between full-sized bots, and slime wards it off") {
  const auto ties = [](float distance, float slime, Seed seed) {
    Lab lab({}, seed);
    const Bot& maker = lab.add(in_cycle(1, ".tie inc"));
    lab.add(idle, {.x = 1000 + distance, .y = 1000}).slime = slime / 0.98F;
    lab.step();
    CHECK(lab.net(0, Cause::ties) == (distance > 709 ? 0 : maker.tie_count == 1 ? -1 : -2));
    return maker.tie_count;
  };
  CHECK(ties(703, 0, 1) == 1);
  CHECK(ties(704, 0, 1) == 0);
  CHECK(ties(710, 0, 1) == 0);
  CHECK(ties(300, 93, 1) == 0);
  int made = 0;
  for (Seed seed = 0; seed < 400; ++seed) made += ties(300, 49.9F, seed);
  CHECK_NEAR(made / 400.0, 43.0 / 91, 0.08);
}

TEST_CASE("a stretched tie pulls, a bent one twists, and a long one breaks") {
  for (const bool hard : {false, true}) {
    Pair pair(hard ? 20 : 1);
    pair.partner.position.x += 100;
    pair.partner.velocity.x = 5;
    pull_ties(pair, pair.maker);
    CHECK_NEAR(pair.maker.impulse.x, hard ? 4.5 : 0.9, 0.001);
  }
  Pair pair(20);
  pair.maker.tie_ends[0].angle = -0.5F;
  pull_ties(pair, pair.maker);
  CHECK_NEAR(pair.maker.impulse.y, -1.24, 0.01);
  CHECK_NEAR(pair.partner.impulse.y, 1.24, 0.01);
  CHECK_NEAR(pair.maker.spin, 0.413, 0.001);
  pair.partner.position.x = 2240;
  pair.step();
  CHECK(pair.maker.tie_count == 0);
}

TEST_CASE("a multibot shapes its hard ties") {
  Pair pair(20);
  pair.command({{cell::fixang, 314}, {cell::fixlen, 100}, {cell::stifftie, 40}});
  CHECK(pair.partner.tie_ends[0].rest_length == 329);
  CHECK_NEAR(pair.partner.tie_ends[0].stiffness, 0.1, 1e-6);
  CHECK(pair.maker.memory[cell::fixang] == 32000);
  pair.run(100);
  CHECK_NEAR(pair.maker.memory[cell::tieang], -314, 25);
  CHECK_NEAR(pair.maker.memory[cell::tieang1], 314, 25);

  pair.command({{cell::tielen1, 200}});
  CHECK(pair.maker.tie_ends[0].rest_length == 329);
  pair.maker.tie_marks = tie_mark(Op::store, cell::tielen1);
  pair.command({{cell::tielen1, 200}});
  CHECK(pair.maker.tie_ends[0].rest_length == 429);
}

TEST_CASE("a multibot crosses the edge whole") {
  Pair pair(20);
  pair.maker.position.x = 100;
  pair.partner.position.x = 400;
  pair.step();
  CHECK(pair.maker.position.x > 8000);
  CHECK_NEAR(pair.partner.position.x - pair.maker.position.x, 300, 1);
}

TEST_CASE("writing through a tie needs tienum, and messages pass both ways") {
  Pair pair(3);
  pair.partner.memory[cell::tout1 + 4] = 55;
  pair.command({{cell::tieloc, 70}, {cell::tieval, 9}, {cell::tmemloc, 70}});
  CHECK(pair.partner.memory[70] == 0);
  CHECK(pair.maker.memory[cell::tin1 + 4] == 55);
  pair.command({{cell::tienum, 7}});
  CHECK(pair.partner.memory[70] == 9);
  CHECK(pair.maker.memory[cell::tmemval] == 9);
}

TEST_CASE("only the maker of a hard tie shares, and energy no faster than its body") {
  Pair pair(20);
  pair.maker.energy = 1000;
  pair.maker.body = 500;
  pair.maker.shell = 100;
  pair.partner.shell = 300;
  pair.partner.memory[cell::sharenrg] = 99;
  pair.command({{cell::sharenrg, 50}, {cell::shareshell, 100}});
  CHECK(pair.maker.energy == 1495);
  CHECK(pair.partner.energy == 2500);
  CHECK(pair.maker.memory[cell::shell] == 396);
  CHECK(pair.partner.memory[cell::shell] == 4);

  pair.partner.chloroplasts = 16000;
  pair.command({{cell::sharechlr, 50}});
  CHECK_NEAR(pair.maker.chloroplasts, 8000, 1);
  pair.partner.genome = dna_of("start 1 2 3 4 5 6 7 stop").genome;
  pair.command({{cell::sharechlr, 99}});
  CHECK_NEAR(pair.maker.chloroplasts, 8000, 1);
}

TEST_CASE("body, waste and venom move through a tie, and poison repels a feeder") {
  Pair pair;
  pair.command({{cell::tieloc, -6}, {cell::tieval, -1000}});
  CHECK(pair.partner.body == 700);
  CHECK_NEAR(pair.maker.body, 1296.1, 0.01);
  CHECK(pair.maker.energy == 3009);

  pair.maker.waste = 500;
  pair.command({{cell::tieloc, -4}, {cell::tieval, 200}});
  CHECK_NEAR(pair.partner.waste, 198, 0.001);
  CHECK_NEAR(pair.maker.permanent_waste, 2, 0.001);

  pair.maker.venom = 50;
  pair.command({{cell::tieloc, -3}, {cell::tieval, 30}, {cell::vloc, 70}});
  CHECK(pair.partner.paralysis.cycles == 30);

  pair.partner.poison = 500 / 0.98F;
  pair.command({{cell::tieloc, -1}, {cell::tieval, -1000}});
  CHECK(pair.partner.energy == 3000);
  CHECK_NEAR(pair.partner.poison, 250, 0.01);
  CHECK(pair.maker.poisoning.cycles == 250);
}

TEST_CASE("draining a partner is a kill") {
  Pair pair;
  pair.command({{cell::tieloc, -1}, {cell::tieval, -32000}});
  CHECK(pair.maker.memory[cell::kills] == 1);
  CHECK(pair.maker.tie_count == 0);
  CHECK(pair.ledger->species[1].deaths[static_cast<int>(Death::drained)] == 1);
}

TEST_CASE("a bot has nine ties at most") {
  Lab lab;
  Bot& hub = lab.add(idle);
  for (int i = 1; i <= 10; ++i) tie_to(lab, hub, lab.add(idle, Lab::ahead()), i, false);
  CHECK(hub.tie_count == 9);
  cut_tie(lab, hub, 8);
  CHECK(hub.memory[cell::tiepres] == 8);
}

}  // namespace
}  // namespace palestra::darwin
