#include <algorithm>
#include <set>

#include "core/battlesnake/starts.hpp"
#include "tests/core/battlesnake/scenes.hpp"

namespace palestra::battlesnake {
namespace {

std::set<Cell> heads_of(const Board& board) {
  std::set<Cell> heads;
  for (int seat = 0; seat < board.snake_count(); ++seat) heads.insert(board.snake(seat).head);
  return heads;
}

TEST_CASE("four snakes start on the corners or on the sides, each with a food beside it") {
  const std::set<Cell> corners{{1, 1}, {1, 9}, {9, 1}, {9, 9}};
  const std::set<Cell> sides{{1, 5}, {5, 1}, {5, 9}, {9, 5}};
  std::set<std::set<Cell>> seen;
  for (Seed seed = 0; seed < 20; ++seed) {
    const Board board = Game({}, 4, seed).board();
    seen.insert(heads_of(board));
    REQUIRE(board.food().size() == 5);
    CHECK(board.food().back() == Cell{5, 5});
    for (int seat = 0; seat < 4; ++seat)
      CHECK(board.distance(board.snake(seat).head, board.food()[seat]) == 2);
  }
  CHECK(seen == std::set{corners, sides});
}

TEST_CASE("sixteen snakes fill the quadrants") {
  const std::set<Cell> heads = heads_of(Game({.width = 19, .height = 19}, 16, 1).board());
  CHECK(heads.size() == 16);
  for (const Cell head : heads) {
    for (const int place : {int{head.x}, int{head.y}}) CHECK(std::set{3, 6, 12, 15}.contains(place));
  }
}

TEST_CASE("every board takes as many snakes as it says, on cells of their own") {
  for (int width = min_side; width <= 14; ++width) {
    for (const int height : {width, 5, 100}) {
      const Rules rules{.width = width, .height = height};
      for (int count = 1; count <= start_capacity(rules); ++count) {
        const Board board = Game(rules, count, count).board();
        REQUIRE(static_cast<int>(heads_of(board).size()) == count);
        for (const Cell food : board.food())
          REQUIRE((board.contains(food) && !heads_of(board).contains(food)));
      }
    }
  }
  CHECK(testing::contains(testing::input_error_of([] { Game({.width = 5, .height = 5}, 13, 1); }),
                          "12 snakes"));
  CHECK(testing::contains(testing::input_error_of([] { Game({.mode = Mode::solo}, 2, 1); }), "one snake"));
}

TEST_CASE("the starts and the first food of the recorded games are among those that we deal") {
  for (const Json& json : json_lines("games.jsonl")) {
    const Replay replay = read_replay(json.view());
    if (!replay.rules.foreign_map.empty() || replay.rules.width != replay.rules.height) continue;
    std::set<Cell> starts;
    std::set<std::pair<Cell, Cell>> food_by_start;
    for (Seed seed = 0; seed < 200; ++seed) {
      const Board board = Game(replay.rules, replay.seat_count(), seed).board();
      starts.merge(heads_of(board));
      for (int seat = 0; seat + 1 < static_cast<int>(board.food().size()); ++seat) {
        food_by_start.emplace(board.snake(seat).head, board.food()[seat]);
      }
      if (seed == 0) CHECK(board.food().size() == replay.food.size());
    }
    for (const Player& player : replay.players) {
      CHECK(starts.contains(player.start));
      const auto is_its_food = [&](Cell food) { return food_by_start.contains({player.start, food}); };
      CHECK((replay.food.empty() || std::any_of(replay.food.begin(), replay.food.end(), is_its_food)));
    }
  }
}

TEST_CASE("food falls one time in a hundred less often than its setting says") {
  const auto falls = [](int chance) {
    int count = 0;
    for (Seed seed = 0; seed < 20'000; ++seed) {
      Game game({.food_spawn_chance = chance}, 2, seed);
      game.play({});
      count += static_cast<int>(game.new_food().size());
    }
    return count;
  };
  CHECK(falls(1) == 0);
  CHECK(falls(15) == doctest::Approx(2800).epsilon(0.05));
}

TEST_CASE("the minimum of food is made up as far as there is room") {
  Game game({.width = 7, .height = 7, .minimum_food = 1000}, 1, 3);
  game.play({});
  for (int index = 0; index < 49; ++index) CHECK(!takes_food(game.board(), game.board().cell_at(index)));
  CHECK(game.board().food().size() >= 42);
  Game bare({.map = Map::empty, .minimum_food = 5}, 2, 3);
  bare.play({});
  CHECK(bare.board().food().empty());
}

TEST_CASE("royale closes one side at a time, by the mode or by the map") {
  for (Rules rules : {Rules{.mode = Mode::royale}, Rules{.map = Map::royale}}) {
    rules.shrink_every = 3;
    const Replay replay = play_builtins(rules, {"flood", "flood"}, 5);
    REQUIRE(replay.turns.size() > 12);
    for (int turn = 1; turn <= 12; ++turn)
      CHECK(replay.turns[turn - 1].hazards.has_value() == (turn % 3 == 0));
    CHECK(board_after(replay, 3).hazards().size() == 11);
    CHECK(std::set{21, 22}.contains(static_cast<int>(board_after(replay, 6).hazards().size())));
  }
}

// Journals keep a seed and the moves, so what a seed deals must never change.
TEST_CASE("a seed gives the same game, and the same ids, on every platform") {
  const Replay replay =
      play_builtins({.mode = Mode::royale, .shrink_every = 5}, {"random", "random", "random"}, 7);
  CHECK(hash_of(replay) == "c1160dd405ac444b");
  CHECK(replay.game_id == "c47a5c1b-2f6b-46b5-a9f3-b63e9aea83a3");
  CHECK(hash_of(play_builtins({.width = 19, .height = 19}, std::vector<std::string>(12, "random"), 7)) ==
        "076ae01d85c70a53");
  CHECK(hash_of(play_builtins({.width = 9, .height = 13}, {"random", "random"}, 7)) == "64137bfbad9dd529");
}

}  // namespace
}  // namespace palestra::battlesnake
