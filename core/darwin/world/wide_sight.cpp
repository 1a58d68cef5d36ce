#include "core/darwin/world/tuned.hpp"

#ifdef PALESTRA_WIDE_SIGHT
#include <immintrin.h>

#include "core/darwin/world/viewer.hpp"

#define PALESTRA_AVX2 [[gnu::target("avx2,fma,popcnt")]]

namespace palestra::darwin {
namespace {

/// The search of sight.cpp, which explains it, on eight candidates at a time. Only the tests that leave
/// close calls to the exact rule use fused multiplications, since those round differently.
class WideLook : Viewer {
 public:
  PALESTRA_AVX2 WideLook(const World& world, Scratch& scratch, const Bot& bot, int focus_eye)
      : Viewer(world, scratch, bot, focus_eye),
        candidates_(scratch.candidates.data()),
        focus_gaps_(scratch.focus_gaps.data()),
        dx_(scratch.candidate_discs.data()),
        dy_(dx_ + scratch.candidates.size()),
        radii_(dy_ + scratch.candidates.size()) {}

  PALESTRA_AVX2 View view() {
    Gaps gaps{all(unseen), unseen};
    int count = 0;
    int tested = 0;
    Grid::Area area = area_in_reach();
    int row = area.last_row - area.first_row < 3 ? area.first_row : grid_.row_of(bot_);
    for (int above = row - 1; row <= area.last_row || above >= area.first_row;) {
      count = gather(grid_.run(row <= area.last_row ? row++ : above--, area), count);
      if (count - tested < worth_testing || (row > area.last_row && above < area.first_row)) continue;
      test(std::exchange(tested, count - count % lanes), count - count % lanes, gaps);
      std::array<float, eye_count> each{};
      _mm256_storeu_ps(each.data(), gaps.first_eight);
      each.back() = gaps.last;
      shorten_reach(each.data());
      area = area_in_reach();
    }
    count = gather(grid_.strays(), count);
    if (count == 0) return {};
    test(tested, count, gaps);
    return read_eyes(gaps, count);
  }

 private:
  using Wide = __m256;
  using Whole = int __attribute__((vector_size(32)));
  static constexpr int lanes = 8;

  /// The smallest gap so far, by eye.
  struct Gaps {
    Wide first_eight;
    float last;
  };

  PALESTRA_AVX2 static Wide all(float value) { return _mm256_set1_ps(value); }
  PALESTRA_AVX2 static Wide load(const float* first) { return _mm256_loadu_ps(first); }
  PALESTRA_AVX2 static Whole load(const int* first) {
    return (Whole)load(reinterpret_cast<const float*>(first));
  }
  PALESTRA_AVX2 static Wide magnitude(Wide values) { return (Wide)((Whole)values & INT32_MAX); }
  PALESTRA_AVX2 static Wide fused(Wide a, float b, Wide c) { return _mm256_fmadd_ps(a, all(b), c); }
  PALESTRA_AVX2 static Whole first_lanes(int count) { return Whole{0, 1, 2, 3, 4, 5, 6, 7} < count; }
  PALESTRA_AVX2 static unsigned set_lanes(Whole mask) { return _mm256_movemask_ps((Wide)mask); }
  /// As in simd.hpp: the second value may be not a number, and is then ignored.
  PALESTRA_AVX2 static Wide lower_to(Wide values, Wide others) { return _mm256_min_ps(others, values); }

  /// The order that brings these lanes to the front.
  PALESTRA_AVX2 static __m256i packing_of(unsigned set) {
    static constexpr auto packings = [] {
      std::array<std::uint64_t, 1 << lanes> table{};
      for (std::size_t bits = 0; bits < table.size(); ++bits) {
        for (int lane = lanes - 1; lane >= 0; --lane) {
          if ((bits >> lane & 1) != 0) table[bits] = table[bits] << 8 | lane;
        }
      }
      return table;
    }();
    return _mm256_cvtepu8_epi32(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(&packings[set])));
  }

  /// Adds to the `count` candidates, and gives their new count.
  PALESTRA_AVX2 int gather(Grid::Run run, int count) const {
    const Vec place = bot_.position;
    const Vec across = right_of(wedge_) * eyes_.wedge_cos;
    const Vec outward = wedge_ * -eyes_.wedge_sin;
    const float sign = eyes_.wedge_cos < 0 ? -1 : 1;
    const float reach = reach_ + bot_.radius + 1;
    const int self = bot_.slot;
    const Grid::Discs discs = grid_.discs();
    for (int entry = run.first; entry < run.end; entry += lanes) {
      const Wide dx = load(discs.x + entry) - place.x;
      const Wide dy = load(discs.y + entry) - place.y;
      const Wide radius = load(discs.radius + entry);
      const Wide farthest = radius + reach;
      const Wide off_wedge =
          fused(magnitude(fused(dx, across.x, dy * across.y)), sign, fused(dx, outward.x, dy * outward.y));
      const unsigned wanted =
          set_lanes((_mm256_fmadd_ps(dx, dx, dy * dy) <= farthest * farthest) & (off_wedge <= radius + 1) &
                    (load(discs.slot + entry) != self) & first_lanes(run.end - entry));
      const __m256i packing = packing_of(wanted);
      _mm256_storeu_ps(dx_ + count, _mm256_permutevar8x32_ps(dx, packing));
      _mm256_storeu_ps(dy_ + count, _mm256_permutevar8x32_ps(dy, packing));
      _mm256_storeu_ps(radii_ + count, _mm256_permutevar8x32_ps(radius, packing));
      _mm256_storeu_ps(reinterpret_cast<float*>(candidates_ + count), (Wide)((Whole)packing + entry));
      count += __builtin_popcount(wanted);
    }
    return count;
  }

  PALESTRA_AVX2 void test(int first, int end, Gaps& gaps) {
    for (; first < end; first += lanes) {
      const Whole used = first_lanes(end - first);
      eyes_.any_wide ? test_group<true>(first, used, gaps) : test_group<false>(first, used, gaps);
    }
  }

  template <bool any_wide>
  PALESTRA_AVX2 void test_group(int first, Whole used, Gaps& gaps) {
    const Wide dx = load(dx_ + first);
    const Wide dy = load(dy_ + first);
    const Wide radius = load(radii_ + first);
    const Wide squared = dx * dx + dy * dy;
    const Wide distance = _mm256_sqrt_ps(squared);
    const auto gap = (Wide)((Whole)(distance - bot_.radius - radius) | ~used);

    // Everything is multiplied by the distance as well as by the slant, which saves a division.
    const Wide slant = _mm256_sqrt_ps(_mm256_fmadd_ps(radius, radius, squared));
    const Wide ahead = fused(dx, bot_.forward.x, dy * bot_.forward.y) * slant;
    const Wide left = fused(dx, bot_.forward.y, dy * -bot_.forward.x) * slant;
    const Wide half_width_sin = radius * distance;
    const Wide tolerance = fused(slant * distance, doubt, (Wide)((Whole)all(unseen) & (distance < 1e-3F)));

    Wide closest_call = all(unseen);
    Wide seen[eye_count];
#pragma GCC unroll 9
    for (int i = 0; i < eye_count; ++i) {
      const EyeSet::Factors& eye = eyes_.factors[i];
      const Wide edge = _mm256_fnmadd_ps(squared, all(eye.half_cos[0]), half_width_sin * eye.half_sin[0]);
      const Wide margin = fused(ahead, eye.axis_forward[0], fused(left, eye.axis_left[0], edge));
      closest_call = lower_to(closest_call, magnitude(margin));
      Whole missed = margin <= tolerance;
      if (any_wide) missed &= fused(distance, eye.half_sin[0], radius * eye.half_cos[0]) >= 0;
      seen[i] = (Wide)((Whole)gap | missed);
      seen[i] = lower_to(all(unseen), seen[i]);
    }
    _mm256_storeu_ps(focus_gaps_ + first, seen[focus_eye_]);
    gaps.first_eight = lower_to(gaps.first_eight, minima(seen));
    gaps.last = std::min(gaps.last, minimum(seen[eye_count - 1]));
    for (unsigned doubtful = set_lanes(used & (closest_call <= tolerance)); doubtful != 0;
         doubtful &= doubtful - 1) {
      const int candidate = first + __builtin_ctz(doubtful);
      const Sighting exact = sight_exactly(candidates_[candidate]);
      const Whole missed = (Whole{1, 2, 4, 8, 16, 32, 64, 128} & static_cast<int>(exact.eyes)) == 0;
      gaps.first_eight = lower_to(gaps.first_eight, (Wide)((Whole)all(exact.gap) | missed));
      if (exact.is_in(eye_count - 1)) gaps.last = std::min(gaps.last, exact.gap);
      if (exact.is_in(focus_eye_)) focus_gaps_[candidate] = exact.gap;
    }
  }

  /// The smaller of each two neighbours within the halves of two vectors.
  PALESTRA_AVX2 static Wide halve(Wide a, Wide b) {
    return _mm256_min_ps(_mm256_shuffle_ps(a, b, 0x88), _mm256_shuffle_ps(a, b, 0xdd));
  }
  /// Lane i gets the smallest lane of vector i.
  PALESTRA_AVX2 static Wide minima(const Wide* each) {
    const Wide low = halve(halve(each[0], each[1]), halve(each[2], each[3]));
    const Wide high = halve(halve(each[4], each[5]), halve(each[6], each[7]));
    return _mm256_min_ps(_mm256_blend_ps(low, high, 0xf0), _mm256_permute2f128_ps(low, high, 0x21));
  }
  PALESTRA_AVX2 static float minimum(Wide values) {
    __m128 least = _mm_min_ps(_mm256_castps256_ps128(values), _mm256_extractf128_ps(values, 1));
    least = _mm_min_ps(least, _mm_movehl_ps(least, least));
    return _mm_min_ss(least, _mm_movehdup_ps(least))[0];
  }

  PALESTRA_AVX2 static Wide values_of(Wide gaps, Wide range, Wide reach) {
    const Wide ratio = range / (_mm256_max_ps(gaps, all(0)) + 10);
    const Wide values = gaps <= 0 ? all(max_stock) : _mm256_min_ps(ratio * ratio, all(max_stock));
    return (Wide)((Whole)values & (gaps <= reach));
  }

  PALESTRA_AVX2 View read_eyes(const Gaps& gaps, int count) const {
    const __m256i readings =
        _mm256_cvtps_epi32(values_of(gaps.first_eight, load(eyes_.range.data()), load(eyes_.reach.data())));
    View view;
    simd::store_narrowed(view.readings.data(), (simd::Ints)_mm256_castsi256_si128(readings),
                         (simd::Ints)_mm256_extracti128_si256(readings, 1));
    view.readings.back() = static_cast<Cell>(
        nearest(values_of(all(gaps.last), all(eyes_.range.back()), all(eyes_.reach.back()))[0]));
    if (view.readings[focus_eye_] > 0) view.target = choose_target(view.readings[focus_eye_], count);
    return view;
  }

  PALESTRA_AVX2 int choose_target(int reading, int count) const {
    int best = INT32_MIN;
    for (int first = 0; first < count; first += lanes) {
      const Wide values =
          values_of(load(focus_gaps_ + first), all(eyes_.range[focus_eye_]), all(eyes_.reach[focus_eye_]));
      const unsigned above = set_lanes(values > static_cast<float>(reading));
      simd::for_each_lane(set_lanes((Whole)_mm256_cvtps_epi32(values) == reading), [&](int lane) {
        const int slot = grid_.discs().slot[candidates_[first + lane]];
        best = std::max(best, (above >> lane & 1) != 0 ? slot : -1 - slot);
      });
    }
    return best >= 0 ? best : -1 - best;
  }

  /// By candidate.
  int* candidates_;
  float* focus_gaps_;
  float* dx_;
  float* dy_;
  float* radii_;
};

PALESTRA_AVX2 [[gnu::flatten]] View look_with_avx2(const World& world, Scratch& scratch, const Bot& bot,
                                                   int focus_eye) {
  return WideLook(world, scratch, bot, focus_eye).view();
}

}  // namespace

View look_widely(World& world, const Bot& bot, int focus_eye) {
  return look_with_avx2(world, world.scratch, bot, focus_eye);
}

View look_apart_widely(const World& world, Scratch& scratch, const Bot& bot, int focus_eye) {
  return look_with_avx2(world, scratch, bot, focus_eye);
}

}  // namespace palestra::darwin

#undef PALESTRA_AVX2
#endif
