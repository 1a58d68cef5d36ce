// The tuned engine against the plain one.
#include "core/common/maths.hpp"
#include "core/darwin/match.hpp"
#include "tests/core/darwin/lab.hpp"
#include "tests/core/darwin/plain/plain.hpp"
#include "tests/core/darwin/random_dna.hpp"

namespace palestra::darwin {
namespace {

/// Runs three copies of a world: plain, tuned, and portable with the ledger.
void check_same_course(World tuned, int cycles) {
  World audited = tuned;
  audited.kernels = &portable_kernels();
  tuned.scratch.machine.runs_before_translation = 0;
  tuned.ledger.reset();
  World oracle = tuned;
  oracle.kernels = &plain::kernels();
  for (int cycle = 1; cycle <= cycles; ++cycle) {
    for (World* world : {&oracle, &tuned, &audited}) world->step();
    if (tuned.digest() != oracle.digest()) FAIL("the worlds part in cycle " << cycle);
    if (cycle % 20 == 0) REQUIRE(tuned.hash() == oracle.hash());
  }
  REQUIRE(tuned.hash() == oracle.hash());
  REQUIRE(audited.hash() == oracle.hash());

  const std::vector<SpeciesTotals> totals = audited.totals();
  for (std::size_t i = 0; i < totals.size(); ++i)
    CHECK_NEAR(audited.ledger->species[i].account.balance(), totals[i].energy, 1e-3);
  for (const int slot : audited.living) {
    const Bot& bot = audited.bots[slot];
    CHECK_NEAR(audited.ledger->bots[slot].account.balance(), bot.energy, 1e-3);
    CHECK(std::isfinite(bot.position.x + bot.position.y + bot.aim + bot.body + bot.waste));
    CHECK(std::all_of(bot.memory.begin(), bot.memory.end(),
                      [](Cell value) { return std::abs(value) <= max_value; }));
  }
}

Rules random_rules(Random& random) {
  Rules rules = on_field(static_cast<Preset>(std::max(0, random.below(9) - 4)), 300 + random.below(6000),
                         300 + random.below(4000));
  if (random.below(4) == 0) {
    for (const Field<Rules>& price : price_fields())
      rules.*price.real = random.below(3) * random.uniform() / 100;
  }
  if (random.below(8) == 0) rules.speed_cap = 1000;
  return rules;
}

TEST_CASE("compiled DNA does what its tokens do, and pays the same bits") {
  Random random(1);
  for (int trial = 0; trial < 3000; ++trial) {
    const std::string text = random_words(random, 1 + random.below(80));
    Rules rules;
    // Prices that fall on half a step of the float, and prices for every word.
    if (trial % 5 == 1) rules.comparison = 0x1p-13 * 3;
    if (trial % 5 == 2) rules.number = rules.flow = rules.logic = rules.basic = 0.003;
    World tuned(rules, trial);
    const auto energy =
        static_cast<float>(trial % 2 == 0 ? 2048 + random.uniform() : 3000 * random.uniform());
    Bot& bot = tuned.add_founder(tuned.add_species(dna_of(text).genome), {.energy = energy});
    for (int address = 1; address <= 6; ++address)
      bot.memory[address] = static_cast<Cell>(random.below(9) - 3);
    World oracle = tuned;
    // The first two runs are interpreted, and the others are native code where there is any.
    tuned.scratch.machine.runs_before_translation = 2;
    for (int run = 0; run < 5; ++run) {
      tuned_kernels().think(tuned);
      plain::kernels().think(oracle);
      if (tuned.hash() != oracle.hash()) FAIL(text);
    }
  }
}

TEST_CASE("native code gives the bits of the tokens for the largest numbers") {
  const std::array operands{"*1", "*2", "0", "-7", "*1 *1 mult", "*1 *2 mult 9 mult", "*1 *1 mult 9 mult"};
  for (const char* word : {"add", "sub", "mult", "div", "mod", "ceil", "floor", "sgn", "abs", "-", "sqr",
                           "++", "--", "&", "*"}) {
    std::string text = "start ";
    int cell = 10;
    for (const char* a : operands) {
      for (const char* b : operands) {
        const std::string result = std::string(a) + " " + b + " " + word + " ";
        for (const char* store : {" store ", " addstore ", " substore "})
          text += result + std::to_string(++cell) + store;
      }
    }
    World tuned({}, 1);
    tuned.scratch.machine.runs_before_translation = 0;
    Bot& bot = tuned.add_founder(tuned.add_species(dna_of(text + "1 inc 2 dec stop").genome));
    bot.memory[1] = 31999;
    bot.memory[2] = -31999;
    World oracle = tuned;
    for (int run = 0; run < 3; ++run) {
      tuned_kernels().think(tuned);
      plain::kernels().think(oracle);
      if (tuned.hash() != oracle.hash()) FAIL(word);
    }
  }
}

TEST_CASE("native code gives the bits of the tokens wherever it takes a number to be small") {
  const std::array operands{"*1", "*2", "*3", "*4", "512", "-513", "32000", "1", "0", "dup"};
  const std::array words{"add", "sub",  "mult",  "mult", "mult", "div",
                         "mod", "ceil", "floor", "&",    "pyth", "anglecmp"};
  const std::array after{"", "", "", "++", "--", "-", "abs", "sqr", "rnd", "sgn", "*", "swap"};
  const std::array cells{32000, -32000, 31999, 524, -525, 4096, 1, -1};
  Random random(3);
  const auto any = [&](const auto& choices) {
    return choices[random.below(static_cast<int>(choices.size()))];
  };
  for (int trial = 0; trial < 300; ++trial) {
    std::string text = "start *1 ";
    for (int cell = 10; cell < 30; ++cell) {
      for (const char* word : {any(operands), any(words), any(after), "dup"}) text += std::string(word) + " ";
      text += std::to_string(cell) + " store ";
    }
    World tuned({}, trial);
    tuned.scratch.machine.runs_before_translation = 0;
    Bot& bot = tuned.add_founder(tuned.add_species(dna_of(text + "stop").genome));
    for (int address = 1; address <= 4; ++address) bot.memory[address] = static_cast<Cell>(any(cells));
    World oracle = tuned;
    tuned_kernels().think(tuned);
    plain::kernels().think(oracle);
    if (tuned.hash() != oracle.hash()) FAIL(text);
  }
}

TEST_CASE("a gene's account is the same whether its charges are added up or paid one by one") {
  Random random(2);
  for (int trial = 0; trial < 300; ++trial) {
    const GenomePtr genome = dna_of(random_words(random, 1 + random.below(80))).genome;
    const auto accounts = [&](double price_of_number) {
      Rules rules;
      rules.number = price_of_number;
      World world(rules, trial);
      world.keep_ledger();
      world.add_founder(world.add_species(genome));
      for (int run = 0; run < 3; ++run) tuned_kernels().think(world);
      return world.ledger->species[0].genes;
    };
    // This price takes nothing off a float, but makes every word be paid for by itself.
    const std::vector<GeneAccount> slow = accounts(1e-20);
    const std::vector<GeneAccount> quick = accounts(0);
    for (std::size_t gene = 0; gene < slow.size(); ++gene) {
      REQUIRE(quick[gene].cost == slow[gene].cost);
      REQUIRE(quick[gene].runs == slow[gene].runs);
      REQUIRE(quick[gene].fired == slow[gene].fired);
    }
  }
}

TEST_CASE("the quick form of `angle` rounds as the exact one does") {
  Random random(4);
  for (int trial = 0; trial < 100'000; ++trial) {
    const int spread = trial % 2 == 0 ? 9 : 9000;
    const Vec from{static_cast<float>(random.below(8 * spread)) / 8,
                   static_cast<float>(random.below(8 * spread)) / 8};
    const int x = random.below(spread);
    const int y = random.below(spread);
    if (from.x == static_cast<float>(x) && from.y == static_cast<float>(y)) continue;
    const double angle = maths::atan2(double{from.y} - y, x - double{from.x});
    const double exact = nearest(200 * (angle < 0 ? angle + 2 * maths::pi : angle));
    if (calculate(Op::angle, x, y, 0, from) != exact) FAIL(trial);
  }
}

TEST_CASE("a full stack forgets its oldest entry, however deep a program reaches") {
  for (int depth = 97; depth <= 104; ++depth) {
    std::string text = "start 7 stop cond *.robage 0 = start ";
    for (int i = 1; i < depth; ++i) text += "1 ";
    text += "stop start ";
    for (int i = 1; i < depth; ++i) text += "drop ";
    Lab lab;
    const Bot& bot = lab.add(text + "60 store stop");
    lab.step();
    CHECK(bot.memory[60] == (depth <= 101 ? 7 : 0));
  }
}

TEST_CASE("worlds of random bots take the same course, and their ledgers balance") {
  for (Seed seed = 1; seed <= 24; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Lab lab(random_rules(random), seed);
    lab.bot_limit = 60;
    for (int kind = 0; kind < 4; ++kind) {
      lab.add_species(dna_of(random_bot(random)).genome);
      for (int i = 0; i < 6; ++i) {
        lab.add_founder(kind, {.energy = 32000, .body = static_cast<float>(1 + random.below(3000))});
      }
    }
    lab.add_algae(3);
    check_same_course(lab, 80);
  }
}

TEST_CASE("a crowd of every size, on whole coordinates and with odd eyes, takes the same course") {
  Random random(2);
  Lab lab(on_field(Preset::no_costs, 6000, 5000));
  lab.add_species(dna_of("start 90 rnd .up store 3 rnd 0 = -1 .shoot store stop").genome);
  for (int i = 0; i < 400; ++i) {
    const auto place = [&] { return static_cast<float>(random.below(40) * 125); };
    Bot& bot = lab.add_founder(
        0, {place(), place(), 0.F, 3000, random.below(20) == 0 ? 32000.F : 1.F + random.below(300)});
    bot.memory[cell::focuseye] = static_cast<Cell>(random.below(9));
    bot.memory[cell::fixpos] = static_cast<Cell>(i % 4 == 0);
    for (int eye = 0; eye < eye_count && i % 3 != 0; ++eye) {
      bot.memory[cell::eye1dir + eye] = static_cast<Cell>(random.below(3000) - 1500);
      bot.memory[cell::eye1width + eye] =
          static_cast<Cell>(i % 3 == 1 ? random.below(80) - 40 : random.below(2600) - 1300);
    }
  }
  check_same_course(lab, 20);
}

TEST_CASE("the community's bots load, and take the same course against each other") {
  const std::vector<std::string> paths = community_paths();
  if (paths.empty()) return;
  CHECK(paths.size() == 30);
  for (std::size_t i = 0; i + 1 < paths.size(); i += 2) {
    CAPTURE(paths[i]);
    MatchSetup setup{.seed = i};
    setup.settings.rules = on_field(Preset::f1, 5000, 4000);
    setup.settings.algae = 6;
    for (const std::string& path : {paths[i], paths[i + 1]})
      setup.entrants.push_back(load_dna(testing::read_whole_file(path), path));
    World world = Round(setup, 0, true).world();
    world.bot_limit = 70;
    check_same_course(world, 120);
  }
}

}  // namespace
}  // namespace palestra::darwin
