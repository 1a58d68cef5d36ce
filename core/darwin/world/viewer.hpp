#pragma once

#include <algorithm>

#include "core/darwin/world/free.hpp"
#include "core/darwin/world/simd.hpp"

namespace palestra::darwin {

/// What the searches of sight.cpp and wide_sight.cpp share: a bot's eyes, and how far they still need to see.
class Viewer {
 protected:
  using Floats = simd::Floats;

  static constexpr float unseen = 1e15F;
  /// Cosines closer than this are left to the exact test. It is well above the rounding of the quick one.
  static constexpr float doubt = 4e-6F;
  /// With this many candidates waiting, testing them may spare the search of the farther rows.
  static constexpr int worth_testing = 16;

  /// A bot's gap, and a bit for each eye that covers it.
  struct Sighting {
    float gap = 0;
    unsigned eyes = 0;

    bool is_in(int eye) const { return (eyes >> eye & 1) != 0; }
  };

  Viewer(const World& world, Scratch& scratch, const Bot& bot, int focus_eye)
      : grid_(scratch.grid),
        bot_(bot),
        eyes_(world.free ? dimmed_eyes(world, scratch, bot) : scratch.eyes.find(bot.memory)),
        focus_eye_(focus_eye),
        wedge_(bot.forward * eyes_.wedge_axis.x - right_of(bot.forward) * eyes_.wedge_axis.y),
        reach_(eyes_.longest_reach) {}

  [[gnu::noinline]] static const EyeSet& dimmed_eyes(const World& world, Scratch& scratch, const Bot& bot) {
    const EyeSet& clear = scratch.eyes.find(bot.memory);
    const float visibility = visibility_at(world, bot.position.y);
    if (visibility == 1) return clear;
    EyeSet& dimmed = scratch.dimmed_eyes = clear;
    for (float& range : dimmed.range) range *= visibility;
    for (float& reach : dimmed.reach) reach *= visibility;
    dimmed.longest_reach *= visibility;
    return dimmed;
  }

  /// The part of the grid that holds every bot whose disc meets the wedge of the eyes.
  Grid::Area area_in_reach() const {
    // How far the wedge sticks out to the left, top, right and bottom, for a reach of 1.
    const Floats middle{-wedge_.x, -wedge_.y, wedge_.x, wedge_.y};
    const Floats edge = middle * eyes_.wedge_cos +
                        simd::abs(Floats{wedge_.y, wedge_.x, wedge_.y, wedge_.x}) * eyes_.wedge_sin;
    const Floats share =
        simd::select(middle >= eyes_.wedge_cos, simd::all(1), simd::raise_to(edge, simd::all(0)));
    const float farthest = reach_ + bot_.radius + grid_.max_radius();
    return grid_.area_around(bot_.position,
                             simd::lower_to(simd::all(farthest), share * farthest + grid_.max_radius()) + 1);
  }

  /// Nothing matters that is farther than every eye's nearest, unless it reads the same in the focus eye.
  void shorten_reach(const float* gaps) {
    const float range = eyes_.range[focus_eye_];
    const float reading = eye_value(range, gaps[focus_eye_]);
    float needed = std::max(range / std::sqrt(std::max(reading - 1, 0.5F)) - 9, 0.F);
    for (int i = 0; i < eye_count; ++i) needed = std::max(needed, std::min(gaps[i], eyes_.reach[i]));
    reach_ = std::min(reach_, needed);
  }

  /// By the rule itself, for an entry of the grid.
  Sighting sight_exactly(int entry) const {
    const Grid::Discs discs = grid_.discs();
    return sight_exactly(eyes_, bot_, {discs.x[entry], discs.y[entry]}, discs.radius[entry]);
  }
  [[gnu::noinline]] static Sighting sight_exactly(const EyeSet& eyes, const Bot& bot, Vec place,
                                                  float radius) {
    const Arc arc = arc_of_disc(bot, place, radius);
    Sighting sighting{length(place - bot.position) - bot.radius - radius};
    for (int i = 0; i < eye_count; ++i) sighting.eyes |= covers(eyes.eyes[i], arc) ? 1U << i : 0;
    return sighting;
  }

  const Grid& grid_;
  const Bot& bot_;
  const EyeSet& eyes_;
  int focus_eye_;
  /// The middle of the eyes' wedge, on the field.
  Vec wedge_;
  /// The widest gap that could still change anything.
  float reach_;
};

}  // namespace palestra::darwin
