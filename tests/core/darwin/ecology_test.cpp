// The figures E10 to E21 are those of docs/evolution-rules.md.
#include "core/darwin/world/free.hpp"
#include "tests/core/darwin/free_lab.hpp"

namespace palestra::darwin {
namespace {

Bot& add_saver(Lab& lab, Founder founder = {.x = 1000, .y = 1000, .aim = 0}) {
  founder.energy = 350;
  return lab.add("cond start 100 .strbody store stop", founder);
}

/// A letter for each of the next cycles: whether the sun fed this alga.
std::string meals_of(Lab& lab, const Bot& alga, int cycles) {
  std::string meals;
  for (int i = 0; i < cycles; ++i) {
    const float before = alga.energy;
    lab.step();
    meals += alga.energy > before ? 'y' : 'n';
    CHECK(alga.memory[cell::daytime] == (meals.back() == 'y' ? 1 : 0));
  }
  return meals;
}

TEST_CASE("E10: a bot that runs out of energy leaves a corpse, if corpses are on") {
  for (const bool corpses : {true, false}) {
    FreeLab lab(corpses ? "{}" : R"({"corpses":false})");
    const Bot& saver = add_saver(lab);
    lab.run(3);
    CHECK(saver.energy == 50);
    lab.step();
    CHECK(lab.species[0].alive == 0);
    CHECK(std::ssize(lab.living) == (corpses ? 1 : 0));
    if (!corpses) continue;
    lab.run(500);
    CHECK((saver.alive && saver.corpse && saver.body == 1040 && saver.energy == 0 && saver.age == 4));
    CHECK(lab.bot_cycles == 4);
  }
}

TEST_CASE("E11: a corpse decays by a tenth of D in each period") {
  FreeLab lab(R"({"decay":1000, "decay_period":2})");
  const Bot& saver = add_saver(lab);
  lab.run(4);
  for (float body = 940; body >= -60; body -= 100) {
    lab.run(2);
    CHECK(saver.body == body);
  }
  lab.run_until(5, [&] { return lab.living.empty(); });
  CHECK(lab.cycle == 27);
}

TEST_CASE("a decaying corpse gives off what the world says") {
  for (const auto& [name, kind] : {std::pair{"waste", shot_kind::waste}, {"energy", shot_kind::energy}}) {
    FreeLab lab(std::string(R"({"decay":300, "decay_period":2, "decay_shot":")") + name + "\"}");
    add_saver(lab);
    lab.run(6);
    REQUIRE(lab.shots.size() == 1);
    CHECK((lab.shots[0].kind == kind && lab.shots[0].value == 300));
  }
}

TEST_CASE("E12: a body shot takes 204 from a corpse and brings 1938, and other shots take nothing") {
  for (const int kind : {-6, -1, -2, -3}) {
    FreeLab lab;
    const Bot& shooter = lab.add(in_cycle(10, std::to_string(kind) + " .shoot store"));
    const Bot& corpse = add_saver(lab, Lab::ahead(10));
    lab.run(9);
    CHECK((shooter.memory[cell::refbody] == 1040 && shooter.memory[cell::refnrg] == 0));
    CHECK((shooter.memory[cell::totalbots] == 2 && shooter.memory[cell::refup] == 0));
    lab.run(10);
    CHECK_NEAR(1040 - corpse.body, kind == -6 ? 204 : 0, 4.08);
    CHECK_NEAR(lab.net(0, Cause::food), kind == -6 ? 1938 : 0, 38.76);
    CHECK(shooter.kills == (kind == -6 ? 1 : 0));
    CHECK((corpse.alive && corpse.energy == 0));
  }
}

TEST_CASE("a killing shot leaves no corpse") {
  FreeLab lab;
  lab.add("start -1 .shoot store stop");
  Founder weak = Lab::ahead(10);
  weak.energy = 100;
  lab.add(idle, weak);
  lab.run(10);
  CHECK((lab.species[1].alive == 0 && lab.corpses == 0));
}

TEST_CASE("E13: the clock gives three cycles of day, and then four of each") {
  FreeLab lab(R"({"day_half_period":3})");
  CHECK(meals_of(lab, lab.add_alga(), 12) == "yyynnnnyyyyn");
}

TEST_CASE("the world's energy in the cycle before forces the sun, in each mode") {
  const auto meals = [](const std::string& settings) {
    FreeLab lab(settings);
    return meals_of(lab, lab.add_alga(), 8);
  };
  CHECK(meals(R"({"sunset_above":100})") == "ynnnnnnn");
  CHECK(meals(R"({"sunrise_below":1e6, "day_half_period":1})") == "yyyyyyyy");
  CHECK(meals(R"({"sunrise_below":100, "day_half_period":2})") == "yyynnnyy");
  CHECK(meals(R"({"sunrise_below":100, "day_half_period":2, "sun_forcing":"clock"})") == "yynnnyyy");
  CHECK(meals(R"({"sunrise_below":100, "sunset_above":1e6, "day_half_period":2, "sun_forcing":"day"})") ==
        "yyyyyyyy");
}

TEST_CASE("E14: night shortens sight") {
  for (const auto& [gap, reading] : {std::pair{134.F, 64}, {1160.F, 0}}) {
    FreeLab lab;
    lab.daylight.day = false;
    const Bot& viewer = lab.add(idle);
    lab.add(idle, Lab::ahead(gap));
    lab.step();
    CHECK_NEAR(viewer.memory[cell::eye5], reading, reading > 0 ? 1.0 : 0.0);
  }
}

TEST_CASE("E15: a pond's light fades with depth, and so does sight") {
  FreeLab lab(R"({"pond_intensity":100})");
  const Bot& alga = lab.add_alga(12031);
  lab.run(10);
  CHECK_NEAR((alga.energy - 3000) / 10, 4.65, 0.03);
  CHECK_NEAR(sun_at(lab, 12031), 13.74, 0.005);
  CHECK(visibility_at(lab, 3000) == 1);
  CHECK_NEAR(visibility_at(lab, 30000), std::pow(3 / std::pow(15, 1.02), 6828 / 32000.0), 1e-4);
}

TEST_CASE("E16: ten algae come in cycle 10, with the original DNA, and never an animal") {
  FreeLab lab(R"({"repopulation_threshold":3})");
  Bot& alga = lab.add_alga();
  lab.add(idle);
  replace_genome(lab, alga, dna_of("start 7 stop").genome);
  alga.heredity.generation = 5;
  lab.run(9);
  CHECK(lab.living.size() == 2);
  lab.step();
  CHECK((lab.species[0].alive == 11 && lab.species[1].alive == 1 && lab.species[0].born == 0));
  CHECK((lab.bots[11].genome == lab.species[0].genome && lab.bots[11].heredity.generation == 0));
}

TEST_CASE("E17: a bot falls ever faster, and presses on the floor") {
  FreeLab lab(R"({"gravity":1, "height":3000})");
  const Bot& bot = lab.add(idle);
  for (int speed = 1; speed <= 3; ++speed) {
    lab.step();
    CHECK(bot.memory[cell::velscalar] == speed);
  }
  lab.run(400);
  CHECK_NEAR(bot.memory[cell::velscalar], 20, 1);
  CHECK(bot.memory[cell::edge] == 1);
}

TEST_CASE("in a pond a buoyant bot rises to its level, and pays for it") {
  FreeLab lab(R"({"gravity":0.66, "pond_intensity":100, "thrust":1})");
  const Bot& bot = lab.add(in_cycle(1, "16000 .setboy store"), {1000.F, 20000.F});
  lab.run(11);
  CHECK_NEAR(bot.velocity.y, -9 * 0.66, 0.001);
  CHECK_NEAR(lab.net(0, Cause::thrust), -5, 0.01);
}

TEST_CASE("E18: Brownian motion spreads speeds as a random walk") {
  FreeLab lab(R"({"brownian":0.5, "walls":false})");
  lab.ledger.reset();
  // Bodies this small have the same mass, and never meet.
  for (int i = 0; i < 1000; ++i) lab.add(dna_of(idle), {.body = 1});
  lab.run(1000);
  double squares = 0;
  for (const Bot& bot : lab.bots) squares += dot(bot.velocity, bot.velocity);
  CHECK_NEAR(std::sqrt(squares / 1000), 4.56, 0.365);
}

TEST_CASE("a fluid drags, and adds mass") {
  FreeLab lab(R"({"density":1e-7, "viscosity":0.000025})");
  Bot& bot = lab.add(idle);
  bot.velocity = {30, 0};
  lab.step();
  CHECK_NEAR(30 - bot.velocity.x, 4.130, 0.001);
  CHECK_NEAR(bot.added_mass, 0.3126, 0.0001);
}

TEST_CASE("elastic bots part further, and bounce") {
  FreeLab lab(R"({"elasticity":0.5})");
  Bot& first = lab.add(idle);
  Bot& second = lab.add(idle, Lab::ahead(-20));
  update_mass(first);
  update_mass(second);
  first.velocity = {40, 0};
  collide(lab, first, second);
  CHECK_NEAR(first.position.x, 1000 - 6.90, 0.01);
  CHECK_NEAR(first.velocity.x, 10.3, 0.01);
  CHECK_NEAR(second.velocity.x, 29.7, 0.01);
}

TEST_CASE("each axis may wrap alone") {
  FreeLab lab(R"({"wrap_x":true})");
  const Bot& bot = lab.add(idle, {-10.F, -10.F});
  lab.step();
  CHECK((bot.position.x > 31000 && bot.position.y < 200));
}

TEST_CASE("the price of age starts late, and grows by its curve") {
  const auto price_at_age_15 = [](const std::string& curve) {
    FreeLab lab(R"({"age":2, "age_start":5, "age_slope":0.5, "age_curve":")" + curve + "\"}");
    const Bot& bot = lab.add(idle);
    lab.run(6);
    CHECK(bot.energy == 3000);
    lab.run(9);
    const float before = bot.energy;
    lab.step();
    return before - bot.energy;
  };
  CHECK(price_at_age_15("flat") == 2);
  CHECK_NEAR(price_at_age_15("log"), 2 * std::log(10), 0.001);
  CHECK(price_at_age_15("slope") == 7);
}

TEST_CASE("E19: above their target, five bots pay 0.04 more in each cycle") {
  FreeLab lab(R"({"store":1, "cost_target":1, "cost_sensitivity":100000})");
  for (int i = 0; i < 5; ++i) lab.add(dna_of("start 1 50 store stop"));
  lab.step();
  double last_price = 0;
  while (lab.cycle < 99) {
    const double before = lab.bots[4].energy;
    lab.step();
    const double price = before - lab.bots[4].energy;
    if (lab.cycle >= 3) CHECK_NEAR(price - last_price, 0.04, 0.001);
    last_price = price;
  }
}

TEST_CASE("E20: a steady crowd raises prices once in ten cycles") {
  FreeLab lab(R"({"cost_target":100})");
  lab.add_species(dna_of(idle).genome);
  for (int i = 0; i < 200; ++i) lab.add_founder(0);
  lab.run(100);
  CHECK_NEAR(lab.market.multiplier, 1.048, 0.002);
  lab.run(900);
  CHECK_NEAR(lab.market.multiplier, 1.093, 0.002);
}

TEST_CASE("all is free below one level, until the animals pass the other") {
  FreeLab lab(R"({"cost_multiplier":3, "free_level":2, "restoring_level":2})");
  for (const double multiplier : {0, 0, 3}) {
    lab.add(dna_of(idle));
    lab.run(3);
    CHECK(lab.market.multiplier == multiplier);
  }
}

TEST_CASE("waste scrambles memory above the world's threshold, where 0 means 400") {
  for (const auto& [threshold, scrambles] : {std::pair{0, true}, {400, true}, {900, false}, {-1, false}}) {
    FreeLab lab(R"({"waste_threshold":)" + std::to_string(threshold) + "}");
    Bot& bot = lab.add(idle);
    bot.waste = 800;
    handle_waste(lab, bot);
    CHECK((std::count(bot.memory.begin(), bot.memory.end(), 0) < 950) == scrambles);
  }
}

TEST_CASE("E21: five rovers among the league's algae grow to a few dozen") {
  const Dna rover = dna_of(R"(
    cond *.eye5 0 = *.refeye *.myeye = or start 10 .up store 200 rnd .aimdx store stop
    cond *.eye5 0 > *.refeye *.myeye != start 20 .up store stop
    cond *.eye5 50 > *.refeye *.myeye != start -1 .shoot store stop
    cond *.nrg 10000 > start 50 .repro store stop)");
  std::vector<double> rovers;
  for (Seed seed = 1; seed <= 20; ++seed) {
    FreeLab lab(R"({"repopulation_threshold":15})", seed);
    lab.ledger.reset();
    const int kind = lab.add_species(rover.genome);
    for (int i = 0; i < 5; ++i) lab.add_founder(kind);
    lab.add_algae(15);
    lab.run(4000);
    rovers.push_back(lab.species[kind].alive);
  }
  CHECK_BETWEEN(median_of(rovers), 15, 60);
}

}  // namespace
}  // namespace palestra::darwin
