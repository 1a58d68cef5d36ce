#include "core/battlesnake/champion/features.hpp"

#include "core/battlesnake/champion/survey.hpp"

namespace palestra::battlesnake::champion {

const Weights& weights_for(const Board& board) {
  // These three are fitted to self-played games, as docs/battlesnake.md describes.
  static constexpr Weights duel{-56, 30, 78, 1, 1, -16, 18, -134, 76, 14, 96, 87, 20, -4, -47, -128, 36, 4};
  static constexpr Weights crowd{-22, 13, 29, 3, 0, -17, 6, -102, 33, 13, -77, 59, 114, -3, -41, -94, 56, -7};
  static constexpr Weights constrictor{-225, 229, 239, 23, 0, 0, 77, -115, 0, 0, 0, 0, 0, 0, 0, 0, 210, -77};
  // Alone, a snake lasts longest if it eats as late as it safely can.
  static constexpr Weights solo = [] {
    Weights weights{};
    weights[Feature::own_tail] = 500;
    weights[Feature::cells] = 10;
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
