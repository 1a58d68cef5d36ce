#include "core/common/maths.hpp"
#include "core/darwin/world/cycle.hpp"
#include "tests/core/darwin/lab.hpp"

namespace palestra::darwin {
namespace {

TEST_CASE("the float functions agree with the precise ones") {
  Random random(1);
  for (int i = 0; i < 2000; ++i) {
    const auto x = static_cast<float>(maths::exp(random.uniform() * 30 - 12));
    const auto y = static_cast<float>(random.uniform() * 40 - 20);
    const auto z = static_cast<float>(random.uniform() * 40 - 20);
    CHECK_NEAR(float_maths::log(x), maths::log(x), 3e-6);
    CHECK_NEAR(float_maths::cbrt(x) / maths::pow(x, 1.0 / 3), 1, 5e-7);
    CHECK_NEAR(float_maths::exp2(y) / maths::pow(2, y), 1, 5e-7);
    CHECK_NEAR(float_maths::atan2(y, z), maths::atan2(y, z), 1e-6);
  }
}

TEST_CASE("a founder senses nothing in its first cycle, and its own start in the second") {
  Lab lab;
  const Bot& bot = lab.add(idle);
  for (const int address : {cell::nrg, cell::body, cell::xpos, cell::mass, cell::maxvel})
    CHECK(bot.memory[address] == 0);
  lab.step();
  CHECK(bot.memory[cell::robage] == 1);
  CHECK(bot.memory[cell::pleas] == 3000);
  CHECK(bot.memory[cell::pain] == -3000);
  CHECK(bot.memory[cell::bodgain] == 1000);
  CHECK(bot.memory[cell::maxvel] == 180);
}

TEST_CASE("one push coasts 448.8 units") {
  Lab lab;
  const Bot& bot = lab.add(in_cycle(1, "40 .up store"));
  lab.run(35);
  CHECK(length(bot.velocity) == 0);
  CHECK_NEAR(bot.position.x, 1448.8, 0.01);
}

TEST_CASE("thrust is charged by mass up to the cap, and uses the heading from before the turn") {
  struct Row {
    float body;
    int push;
    double charge;
    double second_speed;
  };
  for (const Row& row :
       {Row{1000, 40, 2, 52}, {4000, 40, 8, 49.6}, {20000, 40, 9, 5.94}, {4000, 32000, 2.25, 11.65}}) {
    Lab lab;
    const Bot& bot =
        lab.add("start " + std::to_string(row.push) + " .up store *.robage 314 mult .aimsx store stop",
                {.x = 1000, .y = 1000, .aim = 0, .body = row.body});
    lab.run(2);
    CHECK_NEAR(lab.net(0, Cause::thrust), -2 * row.charge, 0.001);
    CHECK_NEAR(bot.velocity.x, row.second_speed, 0.001);
    CHECK(bot.memory[cell::veldx] == nearest(row.second_speed));
  }
}

TEST_CASE("static friction stops a weak push across the course, but not along it") {
  for (const bool across : {true, false}) {
    Lab lab;
    Bot& bot = lab.add(across ? "start 1 .dx store stop" : "start 1 .up store stop");
    bot.velocity = {10, 0};
    lab.step();
    CHECK(bot.velocity.y == 0);
    CHECK_NEAR(bot.velocity.x, across ? 9.2 : 9.86, 0.001);
  }
}

TEST_CASE("a changed setaim wins over a relative turn") {
  for (const auto& turn : {std::pair{"300 .aimdx store", 1056},
                           {"1300 .setaim store 9 .aimsx store", 44},
                           {"100 .setaim store 50 .aimsx store", 150}}) {
    Lab lab;
    const Bot& bot = lab.add(in_cycle(1, turn.first), {.aim = 0.5F});
    lab.step();
    CHECK(bot.memory[cell::aim] == turn.second);
  }
  Lab priced(Rules{.turn = 2});
  priced.add(in_cycle(1, "100 .aimdx store"));
  priced.step();
  CHECK_NEAR(priced.net(0, Cause::turning), -1, 0.001);
}

TEST_CASE("wrapping is a jump on both axes, which does not count as movement") {
  Lab lab;
  const Bot& bot = lab.add(idle, {.x = 9130, .y = 140});
  lab.step();
  CHECK_NEAR(bot.position.x, 165.28, 0.01);
  CHECK_NEAR(bot.position.y, 6762.72, 0.01);
  CHECK(length(bot.displacement) == 0);
}

TEST_CASE("a wall puts a bot back and drags on it") {
  Lab lab(Preset::plain);
  Bot& bot = lab.add(idle, {.x = 100, .y = 1500});
  bot.velocity = {-40, 10};
  lab.step();
  CHECK_NEAR(bot.position.x, 76.28, 0.01);
  CHECK_NEAR(bot.velocity.x, -38, 0.001);
  CHECK(bot.memory[cell::edge] == 1);
}

TEST_CASE("a collision separates by mass and shares momentum") {
  struct Row {
    float mass, speed;
    double first_shift, first_speed, second_speed;
  };
  for (const Row& row : {Row{1, 0, -2.31, 20.2, 19.8},
                         {1, 10, -2.31, 20.2, 29.8},
                         {3, -20, -3.47, -4.55, -5.15},
                         {15841, 0, -4.62, 0.40, 0.0025}}) {
    Lab lab;
    Bot& first = lab.add(idle);
    Bot& second = lab.add(idle, Lab::ahead(-20));
    first.mass = 1;
    second.mass = row.mass;
    first.velocity.x = 40;
    second.velocity.x = row.speed;
    collide(lab, first, second);
    CHECK_NEAR(first.position.x - 1000, row.first_shift, 0.01);
    CHECK_NEAR(first.velocity.x, row.first_speed, 0.01);
    CHECK_NEAR(second.velocity.x, row.second_speed, 0.01);
  }
}

TEST_CASE("touch tells the side, and describes a bot that no eye sees") {
  Lab lab;
  const Bot& bot = lab.add(idle);
  const Bot& below = lab.add("start 77 .out3 store stop", {.x = 1000, .y = 1200, .aim = half_turn / 2});
  lab.step();
  CHECK(bot.memory[cell::hitdx] == 1);
  CHECK(below.memory[cell::hitup] == 1);
  CHECK(bot.memory[cell::eye5] == 0);
  CHECK(bot.memory[cell::in1 + 2] == 77);
  lab.run(2);
  CHECK(below.position.y - bot.position.y >= 228.5);
}

TEST_CASE("eyes overlap a wide target") {
  for (const bool alga : {false, true}) {
    Lab lab(Rules{.sun = 0});
    const Bot& viewer = lab.add(idle);
    lab.add(idle, {.x = 1600, .y = 900, .chloroplasts = alga ? 16000 : 0});
    lab.run(2);
    const std::vector<int> readings(&viewer.memory[cell::eye1], &viewer.memory[cell::eye9 + 1]);
    CHECK(readings ==
          (alga ? std::vector{0, 36, 36, 36, 36, 36, 0, 0, 0} : std::vector{0, 0, 14, 14, 14, 0, 0, 0, 0}));
    CHECK(viewer.memory[cell::refxpos] == 1600);
  }
}

TEST_CASE("an eye's width trades against its range") {
  struct Row {
    Cell width;
    double degrees, range;
  };
  for (const Row& row : {Row{0, 10, 1440},
                         {100, 38.6, 954},
                         {1221, 359.8, 151.1},
                         {1222, 0.08, 150.8},
                         {-20, 4.27, 1745},
                         {-34, 0.26, 2719.9},
                         {-35, 360, 151.1}}) {
    Memory memory{};
    memory[cell::eye1width] = row.width;
    CHECK_NEAR(eyes_of(memory)[0].half_angle * 360 / maths::pi, row.degrees, 0.06);
    CHECK_NEAR(eyes_of(memory)[0].reach, row.range, 0.06);
    memory[cell::eye1width + 1] = static_cast<Cell>(-row.width);
    CHECK(eyes_of(memory)[0].reach <= 1440);
  }
  for (const auto& focus : {std::pair{0, 4}, {-4, 0}, {4, 8}, {5, 0}, {-5, 1}}) {
    Memory memory{};
    memory[cell::focuseye] = static_cast<Cell>(focus.first);
    CHECK(focus_eye_of(memory) == focus.second);
  }
}

TEST_CASE("the ref velocities are relative, in the viewer's frame") {
  Lab lab;
  Bot& viewer = lab.add(idle, {.aim = 1.57F});
  Bot& target = lab.add(idle);
  viewer.memory[cell::velup] = 25;
  target.velocity = {30, -10};
  describe(viewer, target);
  CHECK(viewer.memory[cell::refvelup] == -15);
  CHECK(viewer.memory[cell::refveldx] == 30);
  CHECK(viewer.memory[cell::refvelsx] == -30);
  CHECK(viewer.memory[cell::refvelscalar] == 34);
}

TEST_CASE("the band of light wraps, and feeds the algae in it") {
  Lab lab;
  lab.sun.centre = 0.9;
  place_band(lab);
  CHECK((lab.is_lit(6726) && lab.is_lit(664) && !lab.is_lit(6725) && !lab.is_lit(665)));

  Lab lit(Rules{.sun_everywhere = true});
  lit.add_algae(15);
  for (int i = 0; i < 10; ++i) lit.add(dna_of(idle));
  lit.step();
  CHECK_NEAR(lit.sun.shade, 0.0580, 0.0001);
  CHECK_NEAR(lit.net(0, Cause::sun) / 15, 23.93, 0.01);
  CHECK_NEAR(lit.bots[0].body, 1002.39, 0.01);
  lit.run_until(200, [&] { return lit.species[0].born > 0; });
  CHECK_NEAR(lit.cycle, 85, 3);
}

TEST_CASE("algae are restocked by chloroplasts, not heads, and stop breeding at the ceiling") {
  Lab scarce;
  scarce.add_algae(9);
  scarce.run(24);
  CHECK(scarce.species[0].alive == 9);
  scarce.step();
  CHECK(scarce.species[0].alive == 19);
  CHECK(scarce.species[0].born == 0);

  Lab lush(Rules{.sun_everywhere = true});
  lush.add_algae(26);
  lush.run(150);
  CHECK(lush.bots[0].energy > 5000);
  CHECK(lush.species[0].born == 0);
}

}  // namespace
}  // namespace palestra::darwin
