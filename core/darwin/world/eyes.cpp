#include "core/darwin/world/eyes.hpp"

#include <algorithm>
#include <cstring>

#include "core/common/hash.hpp"
#include "core/common/maths.hpp"
#include "core/darwin/float_maths.hpp"

namespace palestra::darwin {
namespace {

constexpr int default_eye_width = 35;
constexpr float default_eye_range = 1440;

/// Into -pi to pi.
double centred(double radians) {
  return radians - 2 * maths::pi * nearest(radians / (2 * maths::pi));
}

[[gnu::noinline]] void lay_out(EyeSet& set, const Memory& memory) {
  set.eyes = eyes_of(memory);
  set.any_wide = false;
  set.longest_reach = 0;
  const double middle = set.eyes[eye_count / 2].axis;
  double low = 0;
  double high = 0;
  for (int i = 0; i < eye_count; ++i) {
    const Eye& eye = set.eyes[i];
    const maths::SinCos axis = maths::sin_cos(eye.axis);
    const maths::SinCos half = maths::sin_cos(eye.half_angle);
    EyeSet::Factors& factors = set.factors[i];
    std::fill_n(factors.axis_forward, 4, static_cast<float>(axis.cos));
    std::fill_n(factors.axis_left, 4, static_cast<float>(axis.sin));
    std::fill_n(factors.half_cos, 4, static_cast<float>(half.cos));
    std::fill_n(factors.half_sin, 4, static_cast<float>(half.sin));
    set.any_wide = set.any_wide || eye.half_angle > 1.5;
    set.range[i] = eye.range;
    set.reach[i] = eye.reach;
    set.longest_reach = std::max(set.longest_reach, eye.reach);
    low = std::min(low, centred(eye.axis - middle) - eye.half_angle);
    high = std::max(high, centred(eye.axis - middle) + eye.half_angle);
  }
  const maths::SinCos axis = maths::sin_cos(middle + (low + high) / 2);
  const maths::SinCos half = maths::sin_cos(std::min((high - low) / 2, maths::pi));
  set.wedge_axis = {static_cast<float>(axis.cos), static_cast<float>(axis.sin)};
  set.wedge_cos = static_cast<float>(half.cos);
  set.wedge_sin = static_cast<float>(half.sin);
}

}  // namespace

std::array<Eye, eye_count> eyes_of(const Memory& memory) {
  int total_width = 0;
  for (int i = 0; i < eye_count; ++i) total_width += memory[cell::eye1width + i];
  std::array<Eye, eye_count> eyes;
  for (int i = 0; i < eye_count; ++i) {
    Eye& eye = eyes[i];
    const int width = memory[cell::eye1width + i] % units_per_turn;
    eye.axis = (4 - i) * maths::pi / 18 + (memory[cell::eye1dir + i] % units_per_turn) / 200.0;
    eye.half_angle = width / 400.0 + maths::pi / 36;
    if (eye.half_angle < 0) eye.half_angle += maths::pi;
    if (eye.half_angle >= maths::pi) eye.half_angle -= maths::pi;
    const int opening = width + default_eye_width + (width + default_eye_width <= 0 ? units_per_turn : 0);
    eye.range =
        default_eye_range * (1 - float_maths::log(static_cast<float>(opening) / default_eye_width) / 4);
    // The original takes widths that cancel out for default eyes when it picks what to look at.
    eye.reach = total_width == 0 ? std::min(eye.range, default_eye_range) : eye.range;
  }
  return eyes;
}

Arc arc_of(const Bot& viewer, const Bot& target) {
  return arc_of_disc(viewer, target.position, target.radius);
}

Arc arc_of_disc(const Bot& viewer, Vec centre, float radius) {
  const Vec offset = centre - viewer.position;
  return {maths::atan2(-offset.y, offset.x) - viewer.aim, maths::atan2(radius, length(offset))};
}

bool covers(const Eye& eye, Arc arc) {
  return std::abs(centred(arc.bearing - eye.axis)) <= eye.half_angle + arc.half_width;
}

const EyeSet& EyeCache::find(const Memory& memory) {
  constexpr int index_bits = 6;
  if (sets_.empty()) sets_.resize(1 << index_bits);
  const Cell* const directions = &memory[cell::eye1dir];
  const Cell* const widths = &memory[cell::eye1width];
  constexpr std::size_t bytes = eye_count * sizeof(Cell);

  std::array<std::uint64_t, 4> words{};
  std::memcpy(&words[0], directions, 16);
  std::memcpy(&words[2], widths, 16);
  const std::uint64_t mixed =
      words[0] + words[1] * 3 + words[2] * 5 + words[3] * 9 + directions[8] + widths[8];
  EyeSet& set = sets_[((mixed ^ (mixed >> 29)) * golden_gamma) >> (64 - index_bits)];
  if (!set.filled || std::memcmp(&set.cells[0], directions, bytes) != 0 ||
      std::memcmp(&set.cells[eye_count], widths, bytes) != 0) {
    std::memcpy(&set.cells[0], directions, bytes);
    std::memcpy(&set.cells[eye_count], widths, bytes);
    set.filled = true;
    lay_out(set, memory);
  }
  return set;
}

}  // namespace palestra::darwin
