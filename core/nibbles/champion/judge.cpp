#include "core/nibbles/champion/judge.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <cstring>

namespace palestra::nibbles::champion {
namespace {

/// Rises from -1 to 1, and is half-way at `half`.
float levelled(float value, float half) {
  return value / (std::abs(value) + half);
}

float real(int value) {
  return static_cast<float>(value);
}

/// From 0 in the middle of the board to about 1 in a corner.
float off_centre(const Scene& scene, int snake) {
  const Spot head = scene.heads[snake];
  return real(std::abs(2 * x_of(head) + 1 - scene.width) + std::abs(2 * y_of(head) + 1 - scene.height)) /
         real(scene.width + scene.height);
}

/// By snake: 0 if it need not wait for a tail, and a half if the wait is as long as it has cells.
std::array<float, 2> needs_of(const Outlook& outlook, const Scene& scene, int wait_feature) {
  std::array<float, 2> needs{};
  for (const int snake : {0, 1}) {
    const Features& features = outlook.features[snake];
    if (features[wait_feature] == 0) continue;
    needs[snake] = levelled(real(outlook.moves) + scene.turns_per_release * real(features[wait_feature]),
                            real(features[Feature::cells]));
  }
  return needs;
}

/// Goes from 0 to 1 around the need at which a snake's room runs out.
float danger_of(float need) {
  return std::clamp(8 * (need - 0.42F), 0.0F, 1.0F);
}

constexpr int classic_small[] = {
#include "core/nibbles/champion/weights/classic_small.inc"
};
constexpr int classic_large[] = {
#include "core/nibbles/champion/weights/classic_large.inc"
};
constexpr int lagash_small[] = {
#include "core/nibbles/champion/weights/lagash_small.inc"
};
constexpr int lagash_large[] = {
#include "core/nibbles/champion/weights/lagash_large.inc"
};
constexpr int tron_small[] = {
#include "core/nibbles/champion/weights/tron_small.inc"
};
constexpr int tron_large[] = {
#include "core/nibbles/champion/weights/tron_large.inc"
};

}  // namespace

Measures measure(const Outlook& outlook, const Scene& scene) {
  const auto& [own, other] = outlook.features;
  const auto lead = [&outlook](int feature) {
    return real(outlook.features[0][feature] - outlook.features[1][feature]);
  };
  const auto both = [&outlook](int feature) {
    return real(outlook.features[0][feature] + outlook.features[1][feature]);
  };
  const float area = real(scene.width * scene.height);
  const float per_cell = 1 / both(Feature::cells);
  const float per_side = std::sqrt(per_cell);
  const float lead_in_moves = real(moves_left(own) - moves_left(other));
  const float apart = outlook.contact ? 0 : 1;
  const std::array<float, 2> own_needs = needs_of(outlook, scene, Feature::own_wait);
  const std::array<float, 2> least_needs = needs_of(outlook, scene, Feature::least_wait);
  const int across = std::abs(x_of(scene.heads[0]) - x_of(scene.heads[1]));
  const int down = std::abs(y_of(scene.heads[0]) - y_of(scene.heads[1]));
  return {{lead(Feature::cells) * per_side / 2,
           lead(Feature::cells) * per_cell * 3,
           lead(Feature::log_cells) / 10,
           (2 * lead(Feature::cells) - lead(Feature::edges)) * per_side,
           lead(Feature::dead_ends) * per_side * 4,
           lead(Feature::corridors) * per_side * 2,
           lead(Feature::colour_surplus) * per_side * 4,
           lead(Feature::tail_cells) * per_side,
           lead(Feature::late_cells) * per_side,
           lead(Feature::shut_in),
           lead(Feature::choked_cells) * per_side,
           lead(Feature::near_cells) / 6,
           lead(Feature::middle_cells) / 20,
           lead(Feature::border_cells) * per_side * 4,
           lead(Feature::farthest) * per_side * 2,
           lead(Feature::own_tail) / 2,
           levelled(lead_in_moves * per_side, 0.5F),
           levelled(lead_in_moves, 2),
           apart * levelled(lead_in_moves + lead(Feature::late_cells), 3),
           apart * lead_in_moves * per_side,
           real(scene.openings[0] - scene.openings[1]) / 2,
           2 * (off_centre(scene, 0) - off_centre(scene, 1)),
           3 * (own_needs[0] - own_needs[1]),
           3 * (least_needs[0] - least_needs[1]),
           2 * (danger_of(least_needs[0]) - danger_of(least_needs[1])),
           2 * (danger_of(own_needs[0]) - danger_of(own_needs[1])),
           2 * lead(Feature::room_used) / Feature::all_room,
           levelled(lead(Feature::cells), 8)},
          {1,
           apart,
           per_side * 8,
           both(Feature::cells) / area,
           area / 900,
           real(scene.length) * per_side / 8,
           (2 - both(Feature::edges) * per_cell) * 2,
           both(Feature::dead_ends) * per_side * 2,
           both(Feature::corridors) * per_side,
           both(Feature::tail_cells) * per_cell * 3,
           both(Feature::shut_in),
           both(Feature::near_cells) / 20,
           both(Feature::middle_cells) / 80,
           both(Feature::border_cells) * per_side,
           4 / (both(Feature::border_cells) + 4),
           both(Feature::farthest) * per_side / 2,
           both(Feature::own_tail) / 2,
           3 / real(across + down + 1),
           1 / real(std::min(across, down) + 1),
           real((across + down) % 2),
           real(scene.openings[0] + scene.openings[1] - 4) / 2,
           off_centre(scene, 0) + off_centre(scene, 1),
           2 * (own_needs[0] + own_needs[1]),
           2 * (least_needs[0] + least_needs[1])}};
}

Judge::Judge(std::span<const int> whole_weights) {
  for (std::size_t i = 0; i < whole_weights.size(); ++i)
    weights.at(i / unit_count)[i % unit_count] = real(whole_weights[i]) / parts;
}

Judge::Sums Judge::sums_of(const Measures& measures) const {
  // Every processor adds these in the same order, so a seed still repeats a game.
  using Four = float __attribute__((vector_size(16)));
  const auto weigh = [this](std::span<const float> inputs, std::size_t first_row) {
    std::array<Four, unit_count / 4> sums{};
    for (std::size_t input = 0; input < inputs.size(); ++input) {
      decltype(sums) row;
      std::memcpy(&row, &weights[first_row + input], sizeof row);
#pragma GCC unroll 4
      for (std::size_t part = 0; part < sums.size(); ++part) sums[part] += row[part] * inputs[input];
    }
    Units units;
    std::memcpy(&units, &sums, sizeof units);
    return units;
  };
  return {weigh(measures.leads, 0), weigh(measures.setting, Measures::lead_count)};
}

float Judge::log_odds(const Measures& measures) const {
  const auto [leads, gates] = sums_of(measures);
  float sum = 0;
  // These are twice the two maxima, without a branch.
  for (int unit = 0; unit < unit_count; ++unit)
    sum += 2 * leads[unit] + (std::abs(gates[unit] + leads[unit]) - std::abs(gates[unit] - leads[unit]));
  return sum / 2;
}

const Judge& judge_for(Preset preset, int area) {
  static const std::array for_small{Judge(classic_small), Judge(lagash_small), Judge(tron_small)};
  static const std::array for_large{Judge(classic_large), Judge(lagash_large), Judge(tron_large)};
  constexpr int largest_small_area = 22 * 22;
  return (area <= largest_small_area ? for_small : for_large)[static_cast<int>(preset)];
}

}  // namespace palestra::nibbles::champion
