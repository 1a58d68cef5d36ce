#include "core/pads/game.hpp"

#include <set>
#include <string>

#include "tests/support/testing.hpp"

using namespace palestra;
using namespace palestra::pads;

namespace {

void tap(Game& game, Pad pad) {
  game.press(pad);
  game.release(pad);
}

Pad target_of(const Game& game) {
  REQUIRE(game.phase() == Phase::waiting);
  return game.target().value_or(Pad::q);
}

Pad beside_target(const Game& game) {
  return all_pads[(index_of(target_of(game)) + 1) % pad_count];
}

Game started(Settings settings = {}, Seed seed = 1) {
  Game game(settings, seed);
  game.start();
  return game;
}

std::string targets_of_seed(Seed seed) {
  Game game = started({}, seed);
  std::string targets;
  for (int hit = 0; hit < 16; ++hit) {
    targets += static_cast<char>(game.lights());
    tap(game, target_of(game));
    game.advance(5000);
  }
  return targets;
}

}  // namespace

TEST_CASE("the four phases have their bytes and their music") {
  Game game({}, 1);
  const auto shows = [&](Phase phase, char byte, Track track) {
    return game.phase() == phase && static_cast<char>(game.lights()) == byte && game.track() == track;
  };
  CHECK(shows(Phase::standby, 's', Track::calm));
  game.key_down(' ');
  const Pad first = target_of(game);
  CHECK(shows(Phase::waiting, name_of(first)[0], Track::fast));
  game.advance(3'600'000);

  tap(game, beside_target(game));
  game.advance(4999);
  CHECK(shows(Phase::wrong, 'n', Track::aggressive));
  game.advance(1);
  CHECK(target_of(game) == first);

  tap(game, first);
  game.advance(4999);
  CHECK(shows(Phase::correct, 'o', Track::happy));
  game.advance(1);
  CHECK(target_of(game) != first);

  game.key_down('x');
  CHECK(game.phase() == Phase::waiting);
  game.key_down('0');
  CHECK(shows(Phase::standby, 's', Track::calm));
}

TEST_CASE("any input leaves standby, and only starts the game") {
  for (const char32_t key : {U'q', U'E', U'z', U'C', U'0', U'ñ'}) {
    Game game({}, 1);
    game.key_down(key);
    game.advance(500);
    game.key_down(key);
    CHECK(game.phase() == Phase::waiting);
  }
}

TEST_CASE("letter case does not matter, also between a press and its release") {
  Game game = started();
  const char letter = name_of(target_of(game))[0];
  game.key_down(letter - 'a' + 'A');
  CHECK(game.phase() == Phase::correct);
  game.key_up(letter);
  CHECK(!game.is_held(pad_of_letter(letter).value_or(Pad::q)));
}

TEST_CASE("presses during the five seconds are ignored, but Stop is not") {
  Game game = started();
  tap(game, target_of(game));
  game.advance(1000);
  for (const char32_t key : {U'q', U'e', U'z', U'c', U'0'}) game.key_down(key);
  CHECK(game.phase() == Phase::correct);
  CHECK(game.time_in_phase() == 1000);
  CHECK(game.tally().hits() + game.tally().misses() == 1);
  game.stop();
  CHECK(game.phase() == Phase::standby);
}

TEST_CASE("a player who stands still is not punished") {
  bool repeats_releases = false;
  SUBCASE("a key that repeats") {}
  SUBCASE("a rig that repeats whole keystrokes") {
    repeats_releases = true;
  }
  Game game = started();
  const Pad pad = target_of(game);
  for (int repeat = 0; repeat < 200; ++repeat) {
    game.press(pad);
    if (repeats_releases) game.release(pad);
    game.advance(50);
  }
  CHECK(game.phase() == Phase::waiting);
  CHECK(game.tally().misses() == 0);

  game.release_all();
  game.advance(rebound_time);
  game.press(pad);
  CHECK(game.phase() == Phase::wrong);
}

TEST_CASE("a seed fixes the targets") {
  CHECK(targets_of_seed(7) == "zczeqcqecqzeqcec");
  CHECK(targets_of_seed(8) != targets_of_seed(7));
  std::set<std::string> moves;
  for (Seed seed = 0; seed < 20; ++seed) {
    const std::string targets = targets_of_seed(seed);
    for (std::size_t at = 0; at + 1 < targets.size(); ++at) moves.insert(targets.substr(at, 2));
  }
  CHECK(moves ==
        std::set<std::string>{"qe", "qz", "qc", "eq", "ez", "ec", "zq", "ze", "zc", "cq", "ce", "cz"});
}

TEST_CASE("reaction times run from when the target shows") {
  Game game = started();
  for (const Milliseconds reaction : {400, 250}) {
    game.advance(reaction);
    tap(game, target_of(game));
    game.advance(5000);
  }
  tap(game, beside_target(game));
  game.advance(5000 + 601);
  tap(game, target_of(game));
  const Tally& tally = game.tally();
  CHECK(tally.reactions() == std::vector<Milliseconds>{400, 250, 601});
  CHECK(tally.best_reaction() == 250);
  CHECK(tally.mean_reaction() == 417);
  CHECK(tally.streak() == 1);
  CHECK(tally.best_streak() == 2);

  CHECK(!game.take_result());
  game.stop();
  CHECK(game.take_result().value_or(Tally{}).hits() == 3);
  CHECK(!game.take_result());
}

TEST_CASE("an arcade game shrinks its limit, lasts a minute, and starts again from a pad") {
  Game game = started({.mode = Mode::arcade});
  const Pad first = target_of(game);
  game.advance(3000);
  CHECK(game.phase() == Phase::wrong);
  CHECK(game.was_too_slow());
  game.advance(1000);
  CHECK(target_of(game) == first);

  for (int hits = 0; hits < 56; ++hits) {
    CHECK(game.phase_countdown().value_or(Countdown{}).total == std::max(3000 - 75 * hits, 750));
    game.advance(500);
    tap(game, target_of(game));
    game.advance(499);
    REQUIRE(game.phase() == Phase::correct);
    game.advance(1);
  }
  CHECK(game.phase() == Phase::finished);
  CHECK(game.take_result().value_or(Tally{}).hits() == 56);

  tap(game, Pad::z);
  game.advance(arcade::finished_time);
  CHECK(game.phase() == Phase::standby);
  CHECK(game.tally().hits() == 56);
  tap(game, Pad::z);
  CHECK(game.game_countdown().value_or(Countdown{}).left == 60'000);
  CHECK(game.tally().hits() == 0);
}

TEST_CASE("with an idle limit, a game that nobody plays returns to standby") {
  Game game = started({.idle_limit = 30'000});
  game.advance(29'000);
  tap(game, target_of(game));
  CHECK(game.time_to_next_change() == 5000);
  game.advance(29'999);
  CHECK(game.time_to_next_change() == 1);
  CHECK(game.phase() == Phase::waiting);
  game.advance(1);
  CHECK(game.phase() == Phase::standby);
  CHECK(game.take_result());
}

TEST_CASE("how time is sliced never changes a game") {
  for (Seed seed = 0; seed < 60; ++seed) {
    const Settings settings{.mode = static_cast<Mode>(seed % 2), .idle_limit = seed % 3 == 0 ? 8000 : 0};
    Game whole(settings, seed);
    Game sliced(settings, seed);
    Random random(seed);
    for (int input = 0; input < 200; ++input) {
      const int elapsed = random.below(random.below(10) == 0 ? 20'000 : 900);
      whole.advance(elapsed);
      for (int left = elapsed; left > 0; left -= 97) sliced.advance(std::min(left, 97));
      const char32_t key = U"qezcQEZC0x"[random.below(10)];
      const bool down = random.below(2) == 0;
      for (Game* game : {&whole, &sliced}) down ? game->key_down(key) : game->key_up(key);
      REQUIRE(whole.lights() == sliced.lights());
      REQUIRE(whole.time_in_phase() == sliced.time_in_phase());
      REQUIRE(whole.tally().reactions() == sliced.tally().reactions());
    }
  }
}
