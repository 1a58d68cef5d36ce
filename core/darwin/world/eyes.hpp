#pragma once

#include <array>
#include <vector>

#include "core/darwin/world/bot.hpp"

namespace palestra::darwin {

constexpr int eye_count = 9;

/// One eye, as its bot's cells have set it.
struct Eye {
  /// In radians: its middle, to the left of the heading, and half of its opening.
  double axis = 0;
  double half_angle = 0;
  /// The gap at which it reads about 1, and the widest gap at which it sees.
  float range = 0;
  float reach = 0;
};

/// `eye1` comes first.
std::array<Eye, eye_count> eyes_of(const Memory& memory);

/// The index of the eye that fills the `ref` cells.
inline int focus_eye_of(const Memory& memory) {
  return std::abs(memory[cell::focuseye] + 4) % eye_count;
}

/// Where a bot lies for a viewer, in radians: its centre, to the left of the heading, and its half width.
struct Arc {
  double bearing = 0;
  double half_width = 0;
};
Arc arc_of(const Bot& viewer, const Bot& target);
Arc arc_of_disc(const Bot& viewer, Vec centre, float radius);
bool covers(const Eye& eye, Arc arc);

/// What an eye of this range reads, before rounding.
inline float eye_value(float range, float gap) {
  const float ratio = range / (std::max(gap, 0.F) + 10);
  return gap <= 0 ? max_stock : std::min(max_stock, ratio * ratio);
}

/// A bot's eyes laid out for the tuned search.
struct EyeSet {
  /// One eye's axis, and the cosine and sine of its half angle. Each value is there four times.
  struct alignas(16) Factors {
    float axis_forward[4], axis_left[4], half_cos[4], half_sin[4];
  };

  /// The direction and width cells from which this was made.
  std::array<Cell, 2 * eye_count> cells{};
  bool filled = false;
  /// Whether an eye is open by more than a half turn, or nearly.
  bool any_wide = false;
  /// One wedge that holds all the eyes: its middle as (forward, left), and the cosine and sine of half of it.
  Vec wedge_axis;
  float wedge_cos = 0;
  float wedge_sin = 0;
  float longest_reach = 0;
  std::array<float, eye_count> range{}, reach{};
  std::array<Factors, eye_count> factors{};
  std::array<Eye, eye_count> eyes;
};

/// The bots of a species mostly share a few eye settings, so each is laid out once.
class EyeCache {
 public:
  const EyeSet& find(const Memory& memory);

 private:
  std::vector<EyeSet> sets_;
};

}  // namespace palestra::darwin
