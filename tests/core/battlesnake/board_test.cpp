#include <algorithm>

#include "tests/core/battlesnake/plain_rules.hpp"
#include "tests/core/battlesnake/scenes.hpp"

namespace palestra::battlesnake {
namespace {

TEST_CASE("the board agrees with a plain reading of the rules") {
  std::array<int, cause_names.size()> causes_seen{};
  for (Seed seed = 0; seed < 400; ++seed) {
    Random random(seed);
    const Rules rules = random_rules(random);
    Game game(rules, rules.mode == Mode::solo ? 1 : 1 + random.below(12), seed);
    const Board& board = game.board();
    std::vector<PlainSnake> plain(board.snake_count());
    for (int seat = 0; seat < board.snake_count(); ++seat) plain[seat].body = board.body(seat);
    while (!board.over()) {
      Moves moves{};
      for (int seat = 0; seat < board.snake_count(); ++seat) {
        if (!board.snake(seat).alive) continue;
        moves[seat] = random.below(80) == 0 ? all_moves[random.below(4)]
                                            : choose_move(Builtin::random, board, seat, {seed});
      }
      play_plainly(rules, board.food(), board.hazards(), moves, plain);
      game.play(moves);
      for (int seat = 0; seat < board.snake_count(); ++seat) {
        const Snake& snake = board.snake(seat);
        const std::optional<Cause> cause = snake.alive ? std::nullopt : std::optional(snake.exit.cause);
        if (cause == plain[seat].cause && snake.health == plain[seat].health &&
            board.body(seat) == plain[seat].body)
          continue;
        FAIL("seed " << seed << ", turn " << board.turn() << ", seat " << seat);
      }
    }
    for (const int seat : seats_out(board)) ++causes_seen[static_cast<int>(board.snake(seat).exit.cause)];
  }
  CHECK(*std::min_element(causes_seen.begin(), causes_seen.end()) > 0);
}

TEST_CASE("the longest of three heads wins, and gets the credit for both others") {
  Board board = board_with(
      {{{4, 5}, {3, 5}, {2, 5}}, {{6, 5}, {7, 5}, {8, 5}, {9, 5}}, {{5, 4}, {5, 3}, {5, 2}, {5, 1}, {5, 0}}});
  board.play({Move::right, Move::left, Move::up});
  CHECK(board.winner() == 2);
  CHECK(board.snake(0).exit.rival == 2);
  CHECK(board.snake(1).exit.rival == 2);
  CHECK(board.place_of(0) == 2);
  CHECK(board.place_of(1) == 2);
}

TEST_CASE("a snake that goes out by itself is in nobody's way on that turn") {
  Board board = board_with({{{0, 5}, {1, 5}, {2, 5}}, {{1, 4}, {1, 3}, {1, 2}}});
  board.play({Move::left, Move::up});
  CHECK(board.snake(0).exit.cause == Cause::wall);
  CHECK(board.winner() == 1);
}

TEST_CASE("stacked hazards add up, food spares a snake from them, and a healing one saves the starving") {
  const std::vector<Cell> body{{5, 5}, {5, 4}, {5, 3}};
  const std::vector<Cell> stack(3, {5, 6});
  const auto health_after = [&](int damage, int health, bool food) {
    Board board = board_with({body}, {.hazard_damage = damage}, health);
    board.set_hazards(stack);
    if (food) board.add_food({5, 6});
    board.play({Move::up});
    return board.snake(0).alive ? board.snake(0).health : -1;
  };
  CHECK(health_after(14, 50, false) == 7);
  CHECK(health_after(14, 43, false) == -1);
  CHECK(health_after(100, 1, true) == 100);
  CHECK(health_after(-10, 1, false) == 30);
  CHECK(health_after(-10, 90, false) == 100);
}

TEST_CASE("a snake can outgrow its ring") {
  Board board({.mode = Mode::wrapped_constrictor, .width = 100, .height = 100});
  board.add_snake(Cell{0, 0});
  board.add_snake(Cell{0, 50});
  for (int turn = 1; turn <= 600; ++turn) {
    const Move move = turn % 100 == 0 ? Move::up : Move::right;
    board.play({move, move});
  }
  REQUIRE(board.alive_count() == 2);
  CHECK(board.snake(1).length == 602);
  CHECK(board.segment(1, 601) == Cell{0, 50});
  CHECK(board.segment(1, 599) == Cell{1, 50});
}

TEST_CASE("a game that hazards keep alive is a draw at the limit") {
  Board board = board_with({{{0, 0}}, {{0, 2}}}, {.mode = Mode::wrapped, .hazard_damage = -100});
  board.set_hazards(std::vector<Cell>{{0, 0}, {0, 2}});
  while (!board.over()) board.play({Move::right, Move::right});
  CHECK(board.turn() == max_turns);
  CHECK(!board.winner());
}

}  // namespace
}  // namespace palestra::battlesnake
