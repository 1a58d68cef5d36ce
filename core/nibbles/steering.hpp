#pragma once

#include <vector>

#include "core/nibbles/geometry.hpp"

namespace palestra::nibbles {

/// Turns a person's presses into one move a turn. Presses wait in line, so that two quick ones make a U-turn.
class Steering {
 public:
  void point(Direction direction);
  /// A quarter turn from wherever the snake faces by then.
  void turn(bool clockwise);

  /// Takes the first waiting press that changes the direction.
  Direction next(Direction current);

 private:
  struct Press {
    bool relative;
    int quarter_turns;
  };
  void queue(Press press);

  std::vector<Press> waiting_;
};

}  // namespace palestra::nibbles
