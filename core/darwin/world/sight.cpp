#include <algorithm>

#include "core/darwin/world/cycle.hpp"
#include "core/darwin/world/simd.hpp"
#include "core/darwin/world/tuned.hpp"

namespace palestra::darwin {
namespace {

using simd::Floats;
using simd::Mask;

constexpr int eye_vectors = 3;
constexpr float unseen = 1e15F;
/// Cosines closer than this are left to the exact test. It is well above the rounding of the quick one.
constexpr float doubt = 4e-6F;

/// One bot's look around. An eye's reading depends only on the smallest gap that it sees, so candidates can
/// be taken in any order. Angles are compared by their cosines, and worked out only where that is too close
/// to call.
class Look {
 public:
  Look(World& world, const Bot& bot, int focus_eye)
      : world_(world),
        grid_(world.scratch.grid),
        bot_(bot),
        eyes_(world.scratch.eyes.find(bot.memory)),
        in_focus_(world.scratch.in_focus),
        focus_eye_(focus_eye),
        wedge_(bot.forward * eyes_.wedge_axis.x - right_of(bot.forward) * eyes_.wedge_axis.y),
        reach_(eyes_.longest_reach) {
    in_focus_.clear();
  }

  View view() {
    // The box around the wedge of the eyes, for a reach of 1.
    const Vec along = wedge_ * eyes_.wedge_cos;
    const Vec across{std::abs(wedge_.y) * eyes_.wedge_sin, std::abs(wedge_.x) * eyes_.wedge_sin};
    const auto extent = [&](float middle, float edge) {
      return middle >= eyes_.wedge_cos ? 1 : std::max(edge, 0.F);
    };
    const Vec high{extent(wedge_.x, across.x + along.x), extent(wedge_.y, across.y + along.y)};
    const Vec low{extent(-wedge_.x, across.x - along.x), extent(-wedge_.y, across.y - along.y)};
    const auto stretch = [&](float share) {
      const float farthest = reach_ + bot_.radius + grid_.max_radius;
      return std::min(farthest, share * farthest + grid_.max_radius) + grid_.drift() + 1;
    };
    const auto search_row = [&](int row) {
      const Vec place = bot_.position;
      search(grid_.run(row, grid_.column_at(place.x - stretch(low.x)),
                       grid_.column_at(place.x + stretch(high.x))));
    };

    // Outwards from its own row, since what is near cuts the search for the rest short.
    const int own_row = grid_.row_at(bot_.position.y);
    for (int row = own_row; row <= grid_.row_at(bot_.position.y + stretch(high.y)); ++row) search_row(row);
    for (int row = own_row - 1; row >= grid_.row_at(bot_.position.y - stretch(low.y)); --row) search_row(row);
    search(grid_.strays());
    return read_eyes();
  }

 private:
  void search(Grid::Run run) {
    const int tested_before = tested_;
    for (int entry = run.first; entry < run.end; entry += simd::lanes) {
      const Floats dx = simd::load(&grid_.x[entry]) - bot_.position.x;
      const Floats dy = simd::load(&grid_.y[entry]) - bot_.position.y;
      const Floats radius = simd::load(&grid_.radius[entry]);
      const Floats squared = dx * dx + dy * dy;
      const Floats farthest = radius + (reach_ + bot_.radius + 1);
      const Floats off_wedge = simd::abs(dx * wedge_.y - dy * wedge_.x) * eyes_.wedge_cos -
                               (dx * wedge_.x + dy * wedge_.y) * eyes_.wedge_sin;
      const unsigned candidates =
          simd::set_lanes((squared <= farthest * farthest) & (off_wedge <= radius + 1) &
                          (simd::load(&grid_.slot[entry]) != bot_.slot));
      if (candidates == 0) continue;

      const Floats distance = simd::sqrt(squared);
      const Floats gap = distance - bot_.radius - radius;
      const Floats per_distance = 1 / simd::max(distance, simd::all(1e-9F));
      const Floats per_slant = 1 / simd::sqrt(squared + radius * radius);
      const Floats ahead = (dx * bot_.forward.x + dy * bot_.forward.y) * per_distance;
      const Floats left = (dx * bot_.forward.y - dy * bot_.forward.x) * per_distance;
      const Floats width_cos = distance * per_slant;
      const Floats width_sin = radius * per_slant;
      simd::for_each_lane(candidates, [&](int lane) {
        test({grid_.slot[entry + lane], gap[lane]}, {ahead[lane], left[lane]},
             {width_cos[lane], width_sin[lane]});
      });
    }
    if (tested_ - tested_before >= 6) shorten_reach();
  }

  /// `way` is the unit vector to the target as (forward, left); `width` has the cosine and sine of its half
  /// width.
  void test(Sighting target, Vec way, Vec width) {
    ++tested_;
    std::array<Mask, eye_vectors> seen{};
    Mask unsure{};
    for (int v = 0; v < eye_vectors; ++v) {
      const auto lanes = [&](const EyeSet::Lanes& values) { return simd::load(&values[v * simd::lanes]); };
      // The eye and the target together span an angle; the target is seen if it is off the axis by no more.
      const Floats span_cos = lanes(eyes_.half_cos) * width.x - lanes(eyes_.half_sin) * width.y;
      const Floats span_sin = lanes(eyes_.half_sin) * width.x + lanes(eyes_.half_cos) * width.y;
      const Floats margin = lanes(eyes_.axis_forward) * way.x + lanes(eyes_.axis_left) * way.y - span_cos;
      const Mask in_reach = target.gap <= lanes(eyes_.reach);
      seen[v] = ((margin > 0) | (span_sin < 0)) & in_reach;
      unsure |= (simd::abs(margin) < doubt) & in_reach;
    }
    // A target on top of the viewer has no direction to compare.
    if (simd::set_lanes(unsure) != 0 || width.x < 1e-6F) seen = test_exactly(target);

    unsigned eyes = 0;
    for (int v = 0; v < eye_vectors; ++v) {
      gaps_[v] = simd::min(gaps_[v], simd::select(seen[v], simd::all(target.gap), simd::all(unseen)));
      eyes |= simd::set_lanes(seen[v]) << v * simd::lanes;
    }
    if ((eyes >> focus_eye_ & 1) != 0) in_focus_.push_back(target);
  }

  [[gnu::noinline]] std::array<Mask, eye_vectors> test_exactly(Sighting target) const {
    const Arc arc = arc_of(bot_, world_.bots[target.slot]);
    std::array<Mask, eye_vectors> seen{};
    for (int i = 0; i < eye_count; ++i) {
      const Eye& eye = eyes_.eyes[i];
      seen[i / simd::lanes][i % simd::lanes] = target.gap <= eye.reach && covers(eye, arc) ? -1 : 0;
    }
    return seen;
  }

  /// Nothing matters that is farther than every eye's nearest, unless it reads the same in the focus eye.
  void shorten_reach() {
    Floats needed = simd::all(0);
    for (int v = 0; v < eye_vectors; ++v) {
      needed = simd::max(needed, simd::min(gaps_[v], simd::load(&eyes_.reach[v * simd::lanes])));
    }
    const float range = eyes_.range[focus_eye_];
    const float reading = eye_value(range, gaps_[focus_eye_ / simd::lanes][focus_eye_ % simd::lanes]);
    const float same_reading = range / std::sqrt(std::max(reading - 1, 0.5F)) - 9;
    reach_ = std::min(reach_, std::max({needed[0], needed[1], needed[2], needed[3], same_reading}));
  }

  View read_eyes() const {
    View view;
    if (tested_ == 0) return view;
    for (int v = 0; v < eye_vectors; ++v) {
      const Floats ratio =
          simd::load(&eyes_.range[v * simd::lanes]) / (simd::max(gaps_[v], simd::all(0)) + 10);
      const Floats values =
          simd::select(gaps_[v] <= 0, simd::all(max_stock), simd::min(ratio * ratio, simd::all(max_stock)));
      const Mask rounded = (Mask)(values + 0x1.8p23F);
      for (int i = v * simd::lanes; i < std::min(eye_count, (v + 1) * simd::lanes); ++i) {
        view.readings[i] = static_cast<Cell>(rounded[i % simd::lanes]);
      }
    }
    view.target = in_focus_.size() == 1 ? in_focus_[0].slot : choose_target(view.readings[focus_eye_]);
    return view;
  }

  /// In slot order, a bot replaces the reading if its value is above the rounded one that is there. So the
  /// target is the last bot above the final reading, or failing that the first that rounds to it.
  int choose_target(int reading) const {
    int last_above = no_slot;
    int first_equal = INT32_MAX;
    for (const Sighting& sighting : in_focus_) {
      const float value = eye_value(eyes_.range[focus_eye_], sighting.gap);
      last_above = std::max(last_above, value > static_cast<float>(reading) ? sighting.slot : no_slot);
      first_equal = std::min(first_equal, nearest(value) == reading ? sighting.slot : INT32_MAX);
    }
    return last_above != no_slot || in_focus_.empty() ? last_above : first_equal;
  }

  const World& world_;
  const Grid& grid_;
  const Bot& bot_;
  const EyeSet& eyes_;
  std::vector<Sighting>& in_focus_;
  int focus_eye_;
  /// The middle of the eyes' wedge, on the field.
  Vec wedge_;
  /// The widest gap that could still change anything.
  float reach_;
  int tested_ = 0;
  std::array<Floats, eye_vectors> gaps_{simd::all(unseen), simd::all(unseen), simd::all(unseen)};
};

}  // namespace

View look_through_grid(World& world, const Bot& bot, int focus_eye) {
  return Look(world, bot, focus_eye).view();
}

}  // namespace palestra::darwin
