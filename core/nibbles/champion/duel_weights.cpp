#include "core/nibbles/champion/duel.hpp"

namespace palestra::nibbles::champion {

DuelWeights duel_weights_for(const Board& board, Preset preset) {
  // By preset, for 15 x 15. docs/champion.md tells how they were found.
  static constexpr std::array<Features, 3> in_contact{{{0, 750, 70, 50, -250, 0, 100, 0, -4000, 0},
                                                       {-30, 550, 110, -100, -220, -70, -170, 20, -2100, 0},
                                                       {-251, 745, 193, -375, -210, -121, 0, 0, 0, 0}}};
  static constexpr std::array<Features, 3> apart{{in_contact[0],
                                                  {502, 47, 112, -262, 64, -237, -401, 400, -130, -501},
                                                  {711, 0, 0, 0, 0, -711, 0, 0, 0, -711}}};
  DuelWeights weights{in_contact[static_cast<int>(preset)], apart[static_cast<int>(preset)], -200, 0};
  // A cell counts for less on a larger board.
  for (int feature = 0; feature < Feature::count; ++feature) {
    if (feature == Feature::log_cells || feature == Feature::shut_in) continue;
    for (Features* each : {&weights.in_contact, &weights.apart})
      (*each)[feature] = (*each)[feature] * 15 * 15 / board.area();
  }
  return weights;
}

}  // namespace palestra::nibbles::champion
