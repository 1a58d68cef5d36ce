#include "core/battlesnake/champion/features.hpp"

#include "core/battlesnake/champion/survey.hpp"

namespace palestra::battlesnake::champion {

const Weights& weights_for(const Board& board) {
  // These three are fitted to self-played games, as docs/battlesnake.md describes.
  static constexpr Weights duel{15, 20, 50, 10, -12, 20, 0, -1500, 60, 30, 200, 200, 60, -10, -100, -50, -100, -20};
  static constexpr Weights crowd{15, 20, 50, 10, -12, 20, 0, -1500, 60, 30, 200, 200, 60, -10, -100, -50, -100, -20};
  static constexpr Weights constrictor{40, 40, 0, 0, 0, 0, 40, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
  // Alone, a snake lasts longest if it eats as late as it safely can.
  static constexpr Weights solo = [] {
    Weights weights{};
    weights[Feature::cells] = weights[Feature::tail_cells] = 10;
    weights[Feature::edges] = 5;
    weights[Feature::shut_in] = -5000;
    weights[Feature::lead] = -300;
    weights[Feature::starving] = -200;
    return weights;
  }();
  if (board.constricts()) return constrictor;
  return board.alive_count() == 1 ? solo : board.alive_count() == 2 ? duel : crowd;
}

std::vector<Features> features_of(const Board& board) {
  int first = 0;
  while (!board.snake(first).alive) ++first;
  const Arena<2> arena(board, first);
  std::array<Features, max_snakes> features;
  Survey<2, max_snakes>(arena, arena.root).describe(features);
  return {features.begin(), features.begin() + arena.snake_count};
}

}  // namespace palestra::battlesnake::champion
