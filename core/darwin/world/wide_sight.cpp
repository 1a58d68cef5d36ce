#include "core/darwin/world/tuned.hpp"

#ifdef PALESTRA_WIDE_SIGHT
#include <immintrin.h>

#include "core/darwin/world/viewer.hpp"

#define PALESTRA_AVX512 [[gnu::target("avx512f,popcnt")]]

// GCC 12 takes the unused operands inside its own intrinsics for mistakes.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wuninitialized"

namespace palestra::darwin {
namespace {

/// The search of sight.cpp, which explains it, on sixteen candidates at a time.
class WideLook : Viewer {
 public:
  PALESTRA_AVX512 WideLook(World& world, const Bot& bot, int focus_eye)
      : Viewer(world, bot, focus_eye),
        slots_(world.scratch.candidates.data()),
        focus_gaps_(world.scratch.focus_gaps.data()),
        dx_(world.scratch.candidate_discs.data()),
        dy_(dx_ + world.scratch.candidates.size()),
        radii_(dy_ + world.scratch.candidates.size()),
        gaps_(all(unseen)) {}

  PALESTRA_AVX512 View view() {
    Grid::Area area = area_in_reach();
    int row = area.last_row - area.first_row < 3 ? area.first_row : grid_.row_of(bot_);
    for (int above = row - 1; row <= area.last_row || above >= area.first_row;) {
      gather(grid_.run(row <= area.last_row ? row++ : above--, area));
      if (count_ - tested_ < worth_testing || (row > area.last_row && above < area.first_row)) continue;
      test_up_to(count_ - count_ % lanes);
      std::array<float, lanes> gaps;
      _mm512_storeu_ps(gaps.data(), gaps_);
      shorten_reach(gaps.data());
      area = area_in_reach();
    }
    gather(grid_.strays());
    if (count_ == 0) return {};
    test_up_to(count_);
    return read_eyes();
  }

 private:
  using Wide = __m512;
  using Mask = __mmask16;
  static constexpr int lanes = 16;
  static constexpr Mask every_eye = (1U << eye_count) - 1;

  PALESTRA_AVX512 static Wide all(float value) { return _mm512_set1_ps(value); }
  static Mask first_lanes(int count) { return static_cast<Mask>((1U << std::min(count, lanes)) - 1); }
  PALESTRA_AVX512 static Mask at_most(Mask among, Wide a, Wide b) {
    return _mm512_mask_cmp_ps_mask(among, a, b, _CMP_LE_OQ);
  }

  PALESTRA_AVX512 void gather(Grid::Run run) {
    const Vec inward = wedge_ * eyes_.wedge_sin;
    const Grid::Discs discs = grid_.discs();
    for (int entry = run.first; entry < run.end; entry += lanes) {
      Mask wanted = first_lanes(run.end - entry);
      const Wide dx = _mm512_maskz_loadu_ps(wanted, discs.x + entry) - bot_.position.x;
      const Wide dy = _mm512_maskz_loadu_ps(wanted, discs.y + entry) - bot_.position.y;
      const Wide radius = _mm512_maskz_loadu_ps(wanted, discs.radius + entry);
      const __m512i slots = _mm512_maskz_loadu_epi32(wanted, discs.slot + entry);
      const Wide farthest = radius + (reach_ + bot_.radius + 1);
      const Wide off_wedge =
          _mm512_abs_ps(dx * wedge_.y - dy * wedge_.x) * eyes_.wedge_cos - (dx * inward.x + dy * inward.y);
      wanted = _mm512_mask_cmpneq_epi32_mask(wanted, slots, _mm512_set1_epi32(bot_.slot));
      wanted = at_most(at_most(wanted, dx * dx + dy * dy, farthest * farthest), off_wedge, radius + 1);
      _mm512_storeu_ps(dx_ + count_, _mm512_maskz_compress_ps(wanted, dx));
      _mm512_storeu_ps(dy_ + count_, _mm512_maskz_compress_ps(wanted, dy));
      _mm512_storeu_ps(radii_ + count_, _mm512_maskz_compress_ps(wanted, radius));
      _mm512_storeu_si512(slots_ + count_, _mm512_maskz_compress_epi32(wanted, slots));
      count_ += __builtin_popcount(wanted);
    }
  }

  PALESTRA_AVX512 void test_up_to(int end) {
    for (; tested_ < end; tested_ += lanes) test_group(first_lanes(end - tested_));
  }

  PALESTRA_AVX512 void test_group(Mask used) {
    const Wide dx = _mm512_loadu_ps(dx_ + tested_);
    const Wide dy = _mm512_loadu_ps(dy_ + tested_);
    const Wide radius = _mm512_loadu_ps(radii_ + tested_);
    const Wide squared = dx * dx + dy * dy;
    const Wide distance = _mm512_sqrt_ps(squared);
    const Wide gap = distance - bot_.radius - radius;
    const Wide slant = _mm512_sqrt_ps(squared + radius * radius);
    const Wide scale = slant / _mm512_max_ps(distance, all(1e-3F));
    const Wide ahead = (dx * bot_.forward.x + dy * bot_.forward.y) * scale;
    const Wide left = (dx * bot_.forward.y - dy * bot_.forward.x) * scale;
    const Wide tolerance =
        _mm512_mask_mov_ps(slant * doubt, at_most(used, distance, all(1e-3F)), all(unseen));

    Wide closest_call = all(unseen);
    Wide seen[eye_count];
#pragma GCC unroll 9
    for (int i = 0; i < eye_count; ++i) {
      const EyeSet::Factors& eye = eyes_.factors[i];
      Wide margin = (eye.axis_forward[0] * ahead + eye.axis_left[0] * left) +
                    (eye.half_sin[0] * radius - eye.half_cos[0] * distance);
      closest_call = _mm512_min_ps(closest_call, _mm512_abs_ps(margin));
      if (eyes_.any_wide) {
        const Wide span = eye.half_sin[0] * distance + eye.half_cos[0] * radius;
        margin = _mm512_mask_mov_ps(margin, _mm512_cmp_ps_mask(span, all(0), _CMP_LT_OQ), slant);
      }
      seen[i] =
          _mm512_mask_mov_ps(all(unseen), _mm512_mask_cmp_ps_mask(used, margin, tolerance, _CMP_GT_OQ), gap);
    }
    _mm512_storeu_ps(focus_gaps_ + tested_, seen[focus_eye_]);
    gaps_ = _mm512_min_ps(gaps_, minima(seen));
    for (unsigned doubtful = at_most(used, closest_call, tolerance); doubtful != 0;
         doubtful &= doubtful - 1) {
      const int candidate = tested_ + __builtin_ctz(doubtful);
      const Bot& target = world_.bots[slots_[candidate]];
      const Mask eyes = eyes_that_cover(eyes_, bot_, target);
      gaps_ = _mm512_mask_min_ps(gaps_, eyes, gaps_, all(gap_between(bot_, target)));
      if ((eyes >> focus_eye_ & 1) != 0) focus_gaps_[candidate] = gap_between(bot_, target);
    }
  }

  [[gnu::noinline]] static Mask eyes_that_cover(const EyeSet& eyes, const Bot& bot, const Bot& target) {
    const Arc arc = arc_of(bot, target);
    unsigned covering = 0;
    for (int i = 0; i < eye_count; ++i) covering |= covers(eyes.eyes[i], arc) ? 1U << i : 0;
    return static_cast<Mask>(covering);
  }

  /// The smaller of each two neighbours within the quarters of two vectors, and of each two quarters.
  PALESTRA_AVX512 static Wide halve_lanes(Wide a, Wide b) {
    return _mm512_min_ps(_mm512_shuffle_ps(a, b, 0x88), _mm512_shuffle_ps(a, b, 0xdd));
  }
  PALESTRA_AVX512 static Wide halve_quarters(Wide a, Wide b) {
    return _mm512_min_ps(_mm512_shuffle_f32x4(a, b, 0x88), _mm512_shuffle_f32x4(a, b, 0xdd));
  }
  /// Lane i gets the smallest lane of vector i.
  PALESTRA_AVX512 static Wide minima(const Wide* each) {
    const Wide first = halve_lanes(halve_lanes(each[0], each[1]), halve_lanes(each[2], each[3]));
    const Wide second = halve_lanes(halve_lanes(each[4], each[5]), halve_lanes(each[6], each[7]));
    const Wide pairs = halve_lanes(each[8], each[8]);
    const Wide last = halve_lanes(pairs, pairs);
    return halve_quarters(halve_quarters(first, second), halve_quarters(last, last));
  }

  PALESTRA_AVX512 static Wide values_of(Wide gaps, Wide range, Wide reach, Mask used) {
    const Wide ratio = range / (_mm512_max_ps(gaps, all(0)) + 10);
    const Wide values = _mm512_mask_mov_ps(_mm512_min_ps(ratio * ratio, all(max_stock)),
                                           at_most(used, gaps, all(0)), all(max_stock));
    return _mm512_maskz_mov_ps(at_most(used, gaps, reach), values);
  }

  PALESTRA_AVX512 View read_eyes() const {
    const Wide values = values_of(gaps_, _mm512_maskz_loadu_ps(every_eye, eyes_.range.data()),
                                  _mm512_maskz_loadu_ps(every_eye, eyes_.reach.data()), every_eye);
    const __m512i readings = _mm512_cvtps_epi32(values);
    const __m256i cells = _mm512_cvtepi32_epi16(readings);
    View view;
    std::memcpy(view.readings.data(), &cells, sizeof view.readings);
    const __m512i reading = _mm512_permutexvar_epi32(_mm512_set1_epi32(focus_eye_), readings);
    if (_mm_cvtsi128_si32(_mm512_castsi512_si128(reading)) > 0) view.target = choose_target(reading);
    return view;
  }

  PALESTRA_AVX512 int choose_target(__m512i reading) const {
    __m512i best = _mm512_set1_epi32(INT32_MIN);
    for (int first = 0; first < count_; first += lanes) {
      const Wide values = values_of(_mm512_loadu_ps(focus_gaps_ + first), all(eyes_.range[focus_eye_]),
                                    all(eyes_.reach[focus_eye_]), first_lanes(count_ - first));
      const __m512i slots = _mm512_loadu_si512(slots_ + first);
      const Mask not_above = _mm512_cmp_ps_mask(values, _mm512_cvtepi32_ps(reading), _CMP_LE_OQ);
      const __m512i rank = _mm512_mask_sub_epi32(slots, not_above, _mm512_set1_epi32(-1), slots);
      best = _mm512_mask_max_epi32(best, _mm512_cmpeq_epi32_mask(_mm512_cvtps_epi32(values), reading), best,
                                   rank);
    }
    const int rank = _mm512_reduce_max_epi32(best);
    return rank >= 0 ? rank : -1 - rank;
  }

  /// By candidate.
  int* slots_;
  float* focus_gaps_;
  float* dx_;
  float* dy_;
  float* radii_;
  int count_ = 0;
  int tested_ = 0;
  /// The smallest gap so far, by eye.
  Wide gaps_;
};

}  // namespace

PALESTRA_AVX512 [[gnu::flatten]] static View look_with_avx512(World& world, const Bot& bot, int focus_eye) {
  return WideLook(world, bot, focus_eye).view();
}

View look_widely(World& world, const Bot& bot, int focus_eye) {
  return look_with_avx512(world, bot, focus_eye);
}

}  // namespace palestra::darwin

#pragma GCC diagnostic pop
#undef PALESTRA_AVX512
#endif
