// Plays a snake of its own against a built-in, and prints the game as a replay.
#include <array>
#include <iostream>

#include "core/nibbles/referee.hpp"

using namespace palestra::nibbles;

Direction first_safe_move(const Board& board, int seat) {
  for (const Direction direction : directions) {
    if (board.is_safe(seat, direction)) return direction;
  }
  return Direction::up;
}

int main() {  // NOLINT(bugprone-exception-escape)
  const Rules rules{.preset = Preset::tron, .width = 20, .height = 20};
  Referee referee(rules, {{.name = "mine"}, {.name = "flood"}}, /*seed=*/7);
  while (!referee.game().over()) {
    const std::array answers{Answer{first_safe_move(referee.board(), 0)},
                             referee.ask(Builtin::flood, 1, /*timeout_ms=*/0)};
    referee.play(answers);
  }
  for (const Loss& loss : referee.game().losses()) {
    std::cerr << referee.replay().players[loss.seat].name << " lost on turn " << loss.turn << ": "
              << name_of(loss.cause) << '\n';
  }
  std::cout << to_json(referee.replay()).dump() << '\n';
}
