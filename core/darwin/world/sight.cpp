#include <algorithm>

#include "core/darwin/world/simd.hpp"
#include "core/darwin/world/tuned.hpp"
#include "core/darwin/world/viewer.hpp"

namespace palestra::darwin {
namespace {

using simd::Floats;
using simd::Ints;

/// One bot's look around. An eye's reading depends only on the smallest gap that it sees, so candidates can
/// be taken in any order. They are gathered from the grid and then tested four at a time, with hardly a
/// branch. Angles are compared by their cosines, and worked out only where that is too close to call.
class Look : Viewer {
 public:
  Look(const World& world, Scratch& scratch, const Bot& bot, int focus_eye)
      : Viewer(world, scratch, bot, focus_eye),
        candidates_(scratch.candidates.data()),
        focus_gaps_(scratch.focus_gaps.data()) {
    gaps_.fill(simd::all(unseen));
  }

  View view() {
    // Outwards from its own row, since what is near cuts the search for the rest short.
    Grid::Area area = area_in_reach();
    const int own_row = grid_.row_of(bot_);
    int row = area.last_row - area.first_row < 3 ? area.first_row : own_row;
    for (int above = row - 1; row <= area.last_row || above >= area.first_row;) {
      gather(grid_.run(row <= area.last_row ? row++ : above--, area));
      if (count_ - tested_ < worth_testing || (row > area.last_row && above < area.first_row)) continue;
      test_up_to(count_ - count_ % simd::lanes);
      shorten_reach(nearest_gaps().data());
      area = area_in_reach();
    }
    gather(grid_.strays());
    if (count_ == 0) return {};
    // Seeing a bot twice changes nothing, so the last one fills its group.
    simd::store(&candidates_[count_], Ints{} + candidates_[count_ - 1]);
    test_up_to(count_);
    return read_eyes();
  }

 private:
  void gather(Grid::Run run) {
    const Vec place = bot_.position;
    const Vec axis = wedge_;
    const float wedge_cos = eyes_.wedge_cos;
    const Vec inward = wedge_ * eyes_.wedge_sin;
    const float reach = reach_ + bot_.radius;
    const int self = bot_.slot;
    const Grid::Discs discs = grid_.discs();
    int count = count_;
    for (int entry = run.first; entry < run.end; entry += simd::lanes) {
      const Floats dx = simd::load(discs.x + entry) - place.x;
      const Floats dy = simd::load(discs.y + entry) - place.y;
      const Floats radius = simd::load(discs.radius + entry) + 1;
      const Floats farthest = radius + reach;
      const Floats off_wedge =
          simd::abs(dx * axis.y - dy * axis.x) * wedge_cos - (dx * inward.x + dy * inward.y);
      const Ints wanted = (dx * dx + dy * dy <= farthest * farthest) & (off_wedge <= radius) &
                          (simd::load(discs.slot + entry) != self);
      count +=
          simd::append_set_lanes(candidates_ + count, wanted & simd::first_lanes(run.end - entry), entry);
    }
    count_ = count;
  }

  void test_up_to(int end) {
    for (; tested_ < end; tested_ += simd::lanes) eyes_.any_wide ? test_group<true>() : test_group<false>();
  }

  template <bool any_wide>
  void test_group() {
    const Ints entries = simd::load(&candidates_[tested_]);
    const Grid::Discs discs = grid_.discs();
    const Floats dx = simd::gather(discs.x, entries) - bot_.position.x;
    const Floats dy = simd::gather(discs.y, entries) - bot_.position.y;
    const Floats radius = simd::gather(discs.radius, entries);
    const Floats squared = dx * dx + dy * dy;
    const Floats distance = simd::sqrt(squared);
    const Floats gap = distance - bot_.radius - radius;

    // Every cosine and sine below is multiplied by `slant`, for those of a target's half width are then its
    // distance and its radius. One on top of the viewer has no direction, and is always in doubt.
    const Floats slant = simd::sqrt(squared + radius * radius);
    const Floats scale = slant / simd::raise_to(distance, simd::all(1e-3F));
    const Floats ahead = (dx * bot_.forward.x + dy * bot_.forward.y) * scale;
    const Floats left = (dx * bot_.forward.y - dy * bot_.forward.x) * scale;
    const Floats tolerance = simd::select(distance < 1e-3F, simd::all(unseen), slant * doubt);

    Floats closest_call = simd::all(unseen);
    std::array<Floats, eye_count> seen;
    for (int i = 0; i < eye_count; ++i) {
      // The eye and the target together span an angle; the target is seen if it is off the axis by no more.
      const EyeSet::Factors& eye = eyes_.factors[i];
      const Floats half_cos = simd::load(eye.half_cos);
      const Floats half_sin = simd::load(eye.half_sin);
      Floats margin = (simd::load(eye.axis_forward) * ahead + simd::load(eye.axis_left) * left) +
                      (half_sin * radius - half_cos * distance);
      closest_call = simd::lower_to(closest_call, simd::abs(margin));
      // A span beyond a half turn takes in everything.
      if (any_wide) margin = simd::select(half_sin * distance + half_cos * radius < 0, slant, margin);
      seen[i] = simd::blank_where(margin <= tolerance, gap);
      gaps_[i] = simd::lower_to(gaps_[i], seen[i]);
    }
    simd::store(&focus_gaps_[tested_], seen[focus_eye_]);
    simd::for_each_lane(simd::set_lanes(closest_call <= tolerance),
                        [&](int lane) { test_exactly(tested_ + lane); });
  }

  [[gnu::noinline]] void test_exactly(int candidate) {
    const Sighting exact = sight_exactly(candidates_[candidate]);
    for (int i = 0; i < eye_count; ++i) {
      if (exact.is_in(i)) gaps_[i] = simd::lower_to(gaps_[i], simd::all(exact.gap));
    }
    if (exact.is_in(focus_eye_)) focus_gaps_[candidate] = exact.gap;
  }

  /// The smallest gap of each eye.
  std::array<float, eye_count> nearest_gaps() const {
    std::array<float, eye_count> gaps{};
    simd::store(&gaps[0], simd::minima(gaps_[0], gaps_[1], gaps_[2], gaps_[3]));
    simd::store(&gaps[4], simd::minima(gaps_[4], gaps_[5], gaps_[6], gaps_[7]));
    gaps[8] = std::min(std::min(gaps_[8][0], gaps_[8][1]), std::min(gaps_[8][2], gaps_[8][3]));
    return gaps;
  }

  /// eye_value, and 0 beyond the reach.
  static Floats values_of(Floats gaps, Floats range, Floats reach) {
    const Floats ratio = range / (simd::raise_to(gaps, simd::all(0)) + 10);
    const Floats values =
        simd::select(gaps <= 0, simd::all(max_stock), simd::lower_to(ratio * ratio, simd::all(max_stock)));
    return simd::select(gaps <= reach, values, simd::all(0));
  }

  View read_eyes() const {
    const std::array<float, eye_count> gaps = nearest_gaps();
    const auto four_readings = [&](int first) {
      return simd::nearest(values_of(simd::load(&gaps[first]), simd::load(&eyes_.range[first]),
                                     simd::load(&eyes_.reach[first])));
    };
    View view;
    simd::store_narrowed(view.readings.data(), four_readings(0), four_readings(4));
    view.readings[8] =
        static_cast<Cell>(nearest(gaps[8] <= eyes_.reach[8] ? eye_value(eyes_.range[8], gaps[8]) : 0));
    if (view.readings[focus_eye_] > 0) view.target = choose_target(view.readings[focus_eye_]);
    return view;
  }

  /// In slot order, a bot replaces the reading if its value is above the rounded one that is there. So the
  /// target is the last bot above the final reading, or failing that the first that rounds to it.
  int choose_target(int reading) const {
    // Ranks those above by their slots, and the others below them all, by minus their slots.
    Floats best = simd::all(-unseen);
    for (int first = 0; first < count_; first += simd::lanes) {
      const Floats values = values_of(simd::load(&focus_gaps_[first]), simd::all(eyes_.range[focus_eye_]),
                                      simd::all(eyes_.reach[focus_eye_]));
      const Floats slots =
          __builtin_convertvector(simd::gather(grid_.discs().slot, simd::load(&candidates_[first])), Floats);
      const Floats rank = simd::select(values > static_cast<float>(reading), slots, -1 - slots);
      best = simd::raise_to(best, simd::select(simd::nearest(values) == reading, rank, best));
    }
    const auto rank = static_cast<int>(std::max(std::max(best[0], best[1]), std::max(best[2], best[3])));
    return rank >= 0 ? rank : -1 - rank;
  }

  /// Entries of the grid, and the gap of each if the focus eye covers it.
  int* candidates_;
  float* focus_gaps_;
  int count_ = 0;
  int tested_ = 0;
  /// For each eye, the smallest gap so far in each lane.
  std::array<Floats, eye_count> gaps_;
};

}  // namespace

void make_room_for_looks(Scratch& scratch, std::size_t bots) {
  // A look gathers each bot once at most, and writes a group of up to eight at a time.
  const std::size_t room = bots + 8;
  if (scratch.candidates.size() >= room) return;
  scratch.candidates.resize(room);
  scratch.focus_gaps.resize(room);
  scratch.candidate_discs.resize(3 * room);
}

View look_through_grid(World& world, const Bot& bot, int focus_eye) {
  return look_apart_through_grid(world, world.scratch, bot, focus_eye);
}

View look_apart_through_grid(const World& world, Scratch& scratch, const Bot& bot, int focus_eye) {
  return Look(world, scratch, bot, focus_eye).view();
}

}  // namespace palestra::darwin
