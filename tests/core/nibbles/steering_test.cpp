#include "core/nibbles/steering.hpp"

#include "tests/support/testing.hpp"

namespace palestra::nibbles {

TEST_CASE("two quick presses make a U-turn, and useless ones cost no turn") {
  Steering steering;
  for (const Direction press : {Direction::right, Direction::up, Direction::left}) steering.point(press);
  CHECK(steering.next(Direction::right) == Direction::up);
  CHECK(steering.next(Direction::up) == Direction::left);
  CHECK(steering.next(Direction::left) == Direction::left);
}

TEST_CASE("pads turn the snake from the way that it faces") {
  Steering steering;
  steering.turn(true);
  steering.turn(false);
  CHECK(steering.next(Direction::left) == Direction::up);
  CHECK(steering.next(Direction::up) == Direction::left);
}

}  // namespace palestra::nibbles
