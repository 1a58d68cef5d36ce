#include <set>

#include "tests/core/nibbles/scenes.hpp"

namespace palestra::nibbles {
namespace {

std::set<Direction> moves_over_seeds(Builtin builtin, const Board& board) {
  std::set<Direction> moves;
  for (Seed seed = 0; seed < 50; ++seed) moves.insert(choose_move(builtin, board, 0, {.seed = seed}));
  return moves;
}

}  // namespace

TEST_CASE("clockwise goes straight, else takes the first free way of Up, Right, Down, Left") {
  Board open(9, 9);
  open.lay_snake({5, 4}, "L");
  CHECK(choose_move(Builtin::clockwise, open, 0, {}) == Direction::left);

  Board at_wall(9, 9);
  at_wall.lay_snake({1, 4}, "L");
  CHECK(choose_move(Builtin::clockwise, at_wall, 0, {}) == Direction::up);
}

TEST_CASE("a snake of one cell does not try the half turn that would be ignored") {
  Board board(9, 9);
  board.add_snake(1, {4, 8}, Direction::down);
  CHECK(choose_move(Builtin::clockwise, board, 0, {}) == Direction::right);
  CHECK(moves_over_seeds(Builtin::random, board) == std::set{Direction::right, Direction::left});
}

TEST_CASE("flood takes the side with more room") {
  Board board(9, 5);
  board.lay_snake({2, 4}, "UUUU");
  CHECK(moves_over_seeds(Builtin::flood, board) == std::set{Direction::right});
  CHECK(moves_over_seeds(Builtin::random, board) == std::set{Direction::right, Direction::left});
}

}  // namespace palestra::nibbles
