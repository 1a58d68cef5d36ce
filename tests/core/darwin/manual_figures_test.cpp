// The figures of the DarwinBots manual that need none of the community's bots.
#include "tests/core/darwin/lab.hpp"

namespace palestra::darwin {
namespace {

std::string pusher(int thrust) {
  return "start " + std::to_string(thrust) + " .up store stop";
}
std::string gun(int kind) {
  return in_cycle(6, std::to_string(kind) + " .shoot store");
}
const std::string arming =
    in_cycle(1, "100 .mkshell store 100 .mkslime store 100 .mkvenom store 100 .mkpoison store");

TEST_CASE("S01 to S10: the defaults are the league's") {
  const Json expected = Json::parse(R"({"width":9237, "height":6928, "walls":false, "speed_cap":180,
    "static_friction":1.2, "kinetic_friction":0.8, "sun":40, "sun_to_body":0.5, "comparison":0.004, "store":0.04,
    "number":0, "read":0, "basic":0, "logic":0, "flow":0, "cost_multiplier":1, "thrust":0.05, "turn":0, "shot":2,
    "tie":2, "chloroplast":0.2, "venom":0.01, "poison":0.01, "slime":0.1, "shell":0.1, "age":0.01,
    "body_upkeep":0.00001, "algae":15, "founders":5, "energy":3000, "max_cycles":5000, "max_bots":500,
    "cap_by_worth":false, "wins":3, "min_rounds":5})",
                                    "");
  const Json actual = settings_to_json({});
  for (const auto& member : expected.view().members()) {
    CHECK_MESSAGE(Json(actual.view()[member.first]) == Json(member.second), member.first);
  }
}

TEST_CASE("T01: living costs 0.02 a cycle") {
  Lab lab;
  const Bot& bot = lab.add(idle);
  lab.run(100);
  CHECK_NEAR(bot.energy, 2998.01, 0.02);
}

TEST_CASE("T02, T03: a thrust of 40 costs about 2 a cycle, and starves a bot before cycle 1500") {
  Lab lab;
  const Bot& bot = lab.add(dna_of(pusher(40)));
  lab.run(100);
  CHECK_NEAR(bot.energy, 2794, 0.1);
  CHECK(lab.run_until(2000, [&] { return !bot.alive; }));
  CHECK_BETWEEN(lab.cycle, 1450, 1465);
}

TEST_CASE("M01: speed builds up to the cap") {
  Lab lab(Preset::plain);
  const Bot& bot = lab.add(pusher(10));
  for (const int speed : {7, 13, 20, 26, 33, 40, 40}) {
    lab.step();
    CHECK(bot.memory[cell::velscalar] == speed);
  }
}

TEST_CASE("M02: a bot coasts against friction") {
  Rules rules = on_field(Preset::plain, 20000, 20000);
  rules.static_friction = 1.2;
  rules.kinetic_friction = 0.8;
  Lab lab(rules);
  const Bot& bot = lab.add("cond *.robage 3 < start 40 .up store stop");
  for (const auto& point : {std::pair{1, 26}, {3, 40}, {4, 39}, {10, 34}, {20, 26}, {40, 10}}) {
    lab.run(point.first - lab.cycle);
    CHECK_NEAR(bot.memory[cell::velscalar], point.second, 1);
  }
}

TEST_CASE("M03: a thrust of 1 is paid for but does not beat static friction") {
  Lab lab;
  const Bot& weak = lab.add(pusher(1));
  const Bot& strong = lab.add(pusher(2), {.x = 1000, .y = 3000, .aim = 0});
  lab.run(20);
  CHECK(weak.position.x == 1000);
  CHECK_NEAR(lab.net(0, Cause::thrust), -1, 0.01);
  CHECK(strong.position.x > 1100);
}

TEST_CASE("M04: radius follows body") {
  for (const auto& size : {std::pair{100.F, 46}, {1000, 114}, {5000, 210}, {10000, 271}, {32000, 415}}) {
    CHECK_NEAR(radius_for(size.first, 0), size.second, 1);
  }
}

TEST_CASE("M05: an eye's reading follows the gap") {
  for (const auto& sight : {std::pair{1430.F, 1}, {710, 4}, {278, 25}, {134, 100}}) {
    Lab lab;
    const Bot& viewer = lab.add(idle);
    lab.add(idle, Lab::ahead(sight.first));
    lab.step();
    CHECK(viewer.memory[cell::eye5] == sight.second);
  }
  Lab lab;
  const Bot& rammer = lab.add(pusher(10));
  lab.add(idle, Lab::ahead());
  CHECK(lab.run_until(20, [&] { return rammer.memory[cell::eye5] == 32000; }));
}

TEST_CASE("M06: a shot's range follows the shooter's body") {
  for (const auto& reach : {std::pair{100.F, 7}, {1000, 11}, {5000, 13}, {32000, 16}}) {
    Lab lab;
    lab.add(gun(-1), {.x = 1000, .y = 1000, .body = reach.first});
    lab.run(6);
    REQUIRE(lab.shots.size() == 1);
    CHECK(lab.shots[0].range == reach.second);
    CHECK_NEAR(length(lab.shots[0].velocity), 40, 0.001);
    lab.run_until(50, [&] { return lab.shots.empty(); });
    CHECK(lab.cycle == 6 + reach.second + 1);
  }
}

TEST_CASE("M07: a -1 shot takes energy") {
  Lab lab(Preset::plain);
  const Bot& shooter = lab.add(gun(-1));
  const Bot& target = lab.add(idle, Lab::ahead());
  lab.run(20);
  CHECK_NEAR(3000 - target.energy, 198, 198 * 0.02);
  CHECK_NEAR(1000 - target.body, 2.2, 2.2 * 0.02);
  CHECK_NEAR(shooter.energy - 3000, 209, 209 * 0.02);
  CHECK_NEAR(shooter.body - 1000, 0.88, 0.88 * 0.02);
}

TEST_CASE("M08: a -6 shot takes body") {
  Lab lab(Preset::plain);
  const Bot& shooter = lab.add(gun(-6));
  const Bot& target = lab.add(idle, Lab::ahead());
  lab.run(20);
  CHECK_NEAR(3000 - target.energy, 102, 102 * 0.02);
  CHECK_NEAR(1000 - target.body, 40.8, 40.8 * 0.02);
  CHECK_NEAR(shooter.energy - 3000, 484.5, 484.5 * 0.02);
}

TEST_CASE("M09, M10: defences cost their rates and fees, and slime and poison decay") {
  Lab lab(Preset::plain);
  const Bot& bot = lab.add(arming);
  lab.step();
  CHECK_NEAR(3000 - bot.energy, 145, 0.1);
  lab.run(35);
  CHECK_NEAR(bot.memory[cell::slime], 49, 1);
  CHECK_NEAR(bot.memory[cell::poison], 49, 1);
  CHECK(bot.memory[cell::shell] == 100);
  CHECK(bot.memory[cell::venom] == 100);

  Rules rules = rules_of(Preset::plain);
  rules.venom = rules.poison = 0.01;
  rules.shell = rules.slime = 0.1;
  Lab with_fees(rules);
  const Bot& payer = with_fees.add(arming);
  with_fees.step();
  CHECK_NEAR(3000 - payer.energy, 167, 0.1);
  CHECK_NEAR(payer.waste, 22, 0.1);
}

TEST_CASE("M11: shell stops a -6 shot") {
  Lab lab(Preset::plain);
  lab.add(gun(-6));
  const Bot& target = lab.add(arming, Lab::ahead());
  lab.run(20);
  CHECK_NEAR(target.memory[cell::shell], 74, 1);
  CHECK_NEAR(target.energy, 3000 - 145, 0.01);
  CHECK(target.body == 1000);
}

TEST_CASE("M12: poison answers a -1 shot") {
  Lab lab(Preset::plain);
  const Bot& shooter = lab.add(gun(-1));
  const Bot& target = lab.add("start 100 .mkpoison store stop", Lab::ahead());
  float before = 0;
  for (int i = 0; i < 20 && target.memory[cell::shflav] == 0; ++i) {
    before = target.poison;
    lab.step();
  }
  CHECK_NEAR(before - (target.poison - 100) / 0.98, 198, 5);
  CHECK(lab.net(1, Cause::damage) == 0);
  lab.run_until(10, [&] { return shooter.memory[cell::poisoned] > 0; });
  CHECK_NEAR(shooter.memory[cell::poisoned], 145, 5);
}

TEST_CASE("M13: an even split") {
  Lab lab(Preset::plain);
  const Bot& parent = lab.add("cond 2000 *.nrg < 3 *.robage = start 50 .repro store stop");
  lab.run(4);
  REQUIRE(lab.living.size() == 2);
  const Bot& child = lab.bots[1];
  for (const Bot* bot : {&parent, &child}) {
    CHECK_NEAR(bot->energy, 1498.5, 0.1);
    CHECK_NEAR(bot->body, 500, 0.1);
  }
  CHECK_NEAR(child.position.x, 1175, 2);
  CHECK_NEAR(child.aim, half_turn, 0.001);
  lab.run_until(200, [&] { return child.tie_count == 0; });
  CHECK(child.age == 99);
}

TEST_CASE("M14: feeding through a tie") {
  Lab lab(on_field(Preset::plain, 1200, 900));
  const Bot& feeder =
      lab.add("cond 0 *.numties = start 1 .tie store else -1000 .tieval store -1 .tieloc store stop",
              {.x = 400, .y = 450, .aim = 0});
  const Bot& prey = lab.add(idle, {.x = 678.56F, .y = 450});
  lab.run(2);
  CHECK_NEAR(prey.energy, 2000, 1);
  CHECK_NEAR(feeder.energy, 3700, 1);
  CHECK_NEAR(feeder.body, 1029, 1);
  CHECK_NEAR(feeder.waste, 10, 1);
  lab.run(10);
  CHECK_NEAR(feeder.energy, 5100, 1);
  CHECK_NEAR(feeder.body, 1087, 1);
  CHECK_NEAR(feeder.waste, 30, 1);
}

TEST_CASE("M16: photosynthesis follows chloroplasts") {
  for (const auto& plant : {std::pair{4000.F, 0.9}, {8000, 1.7}, {16000, 3.4}, {32000, 6.4}}) {
    Lab lab(on_field(Preset::plain, 32000, 32000));
    const Bot& bot =
        lab.add_founder(lab.add_species(dna_of(idle).genome, true), {.chloroplasts = plant.first});
    lab.run(10);
    CHECK_NEAR((bot.energy - 3000) / 10, plant.second, 0.1);
  }
}

TEST_CASE("M17: a virus costs its length to copy, and twice that in cycles") {
  Rules rules = rules_of(Preset::plain);
  rules.dna_copy = 1;
  Lab lab(rules);
  const Bot& bot = lab.add(in_cycle(1, "2 .mkvirus store") + "cond 3 4 > start 7 70 store 8 80 store stop");
  lab.step();
  CHECK_NEAR(bot.energy, 2988, 0.01);
  CHECK(bot.memory[cell::vtimer] == 0);
  lab.step();
  CHECK(bot.memory[cell::vtimer] == 23);
}

}  // namespace
}  // namespace palestra::darwin
