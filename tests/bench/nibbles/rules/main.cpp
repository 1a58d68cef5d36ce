// Turns per CPU second of the rules alone, shuffle included, with no player and no record.
// Usage: nibbles_rules_bench SIDE TURNS. Two snakes sweep their halves of the board, growing as in `classic`.
#include <ctime>
#include <string>

#include <fmt/core.h>

#include "core/nibbles/game.hpp"

int main(int argc, char** argv) {
  using namespace palestra;
  using namespace palestra::nibbles;
  if (argc != 3) return 2;
  const int side = std::stoi(argv[1]);
  const int turn_count = std::stoi(argv[2]);
  const std::vector<Start> starts{{1, {0, 0}, Direction::right}, {2, {0, side / 2}, Direction::right}};

  std::vector<Direction> sweep;
  for (int step = 0; step < turn_count; ++step) {
    const bool eastwards = step / side % 2 == 0;
    sweep.push_back(step % side == side - 1 ? Direction::down
                    : eastwards             ? Direction::right
                                            : Direction::left);
  }

  Random random(1);
  Turn turn{{0, 1}, 2};
  double turns = 0;
  int length = 0;
  const std::clock_t started = std::clock();
  while (std::clock() - started < CLOCKS_PER_SEC / 4) {
    for (int played = 0; played < 100'000; played += turn_count, turns += turn_count) {
      Game game({Preset::classic, side, side}, starts);
      for (const Direction direction : sweep) {
        turn.moves[0] = turn.moves[1] = direction;
        random.shuffle(std::span(turn.order).first(2));
        game.play(turn);
        if (game.over()) return 1;
      }
      length = game.board().snake(0).length;
    }
  }
  fmt::print(R"({{"rate":{},"length":{}}})", turns * CLOCKS_PER_SEC / (std::clock() - started), length);
}
