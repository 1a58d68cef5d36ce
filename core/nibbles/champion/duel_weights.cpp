#include <algorithm>

#include "core/nibbles/champion/duel.hpp"

namespace palestra::nibbles::champion {

const DuelWeights& duel_weights_for(const Board& board, Preset preset) {
  // These are fitted to self-played games, as docs/champion.md describes.
  static constexpr std::array<DuelWeights, 6> weights{{
      // classic, small
      {{100, 300, 130, 0, 0, 0, 0, 0, -9000, 0}, {100, 300, 130, 0, 0, 0, 0, 0, -9000, 0}, -300, -100},
      // classic, large
      {{100, 300, 130, 0, 0, 0, 0, 0, -9000, 0}, {100, 300, 130, 0, 0, 0, 0, 0, -9000, 0}, -300, -100},
      // lagash, small
      {{280, 0, 360, 0, 0, 0, 0, 300, 0, 0}, {1280, 0, 360, 0, 0, -1000, 0, 500, 0, -1000}, -300, -100},
      // lagash, large
      {{280, 0, 360, 0, 0, 0, 0, 300, 0, 0}, {1280, 0, 360, 0, 0, -1000, 0, 500, 0, -1000}, -300, -100},
      // tron, small
      {{280, 0, 360, 0, 0, 0, 0, 0, 0, 0}, {1280, 0, 360, 0, 0, -1000, 0, 0, 0, -1000}, -300, -100},
      // tron, large
      {{280, 0, 360, 0, 0, 0, 0, 0, 0, 0}, {1280, 0, 360, 0, 0, -1000, 0, 0, 0, -1000}, -300, -100},
  }};
  constexpr int most_cells_of_small_board = 450;
  return weights[2 * static_cast<int>(preset) + (board.area() > most_cells_of_small_board ? 1 : 0)];
}

}  // namespace palestra::nibbles::champion
