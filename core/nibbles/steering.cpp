#include "core/nibbles/steering.hpp"

namespace palestra::nibbles {

void Steering::point(Direction direction) {
  queue({false, static_cast<int>(direction)});
}

void Steering::turn(bool clockwise) {
  queue({true, clockwise ? 1 : 3});
}

void Steering::queue(Press press) {
  // With a longer line the snake would go on obeying presses that the person has forgotten.
  constexpr std::size_t max_waiting = 3;
  if (waiting_.size() == max_waiting) waiting_.erase(waiting_.begin());
  waiting_.push_back(press);
}

Direction Steering::next(Direction current) {
  while (!waiting_.empty()) {
    const Press press = waiting_.front();
    waiting_.erase(waiting_.begin());
    const Direction wish =
        directions[(press.quarter_turns + (press.relative ? static_cast<int>(current) : 0)) % 4];
    if (wish != current && wish != opposite(current)) return wish;
  }
  return current;
}

}  // namespace palestra::nibbles
