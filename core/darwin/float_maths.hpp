#pragma once

#include "core/darwin/geometry.hpp"

/// The functions that most bots need in every cycle, to float precision only and so several times cheaper
/// than core/common/maths. Like those, they use basic arithmetic alone and give the same bits everywhere.
namespace palestra::darwin::float_maths {

/// For x > 0.
inline float log(float x) {
  // Splits x into 2^twos and a mantissa between the square roots of 1/2 and 2.
  const int twos = (static_cast<int>(bits_of(x)) - 0x3f3504f3) >> 23;
  const float mantissa = float_of(bits_of(x) - (static_cast<std::uint32_t>(twos) << 23));
  const float ratio = (mantissa - 1) / (mantissa + 1);
  const float square = ratio * ratio;
  const float series = (2 + square * (2.F / 3)) + square * square * (2.F / 5 + square * (2.F / 7));
  return static_cast<float>(twos) * 0.69314718F + ratio * series;
}

/// 2^x, for x from -100 to 100.
inline float exp2(float x) {
  const int twos = nearest(x);
  const float rest = (x - static_cast<float>(twos)) * 0.69314718F;
  const float square = rest * rest;
  const float tail = (1.F / 24 + rest * (1.F / 120)) + square * (1.F / 720);
  const float series = (1 + rest) + square * ((0.5F + rest * (1.F / 6)) + square * tail);
  return series * float_of(static_cast<std::uint32_t>(twos + 127) << 23);
}

/// For x from 1e-9 to 1e9: a third of the exponent, then two steps of Halley's method.
inline float cbrt(float x) {
  float root = float_of(bits_of(x) / 3 + 0x2a5119f2);
  for (int step = 0; step < 2; ++step) {
    const float cube = root * root * root;
    root *= (cube + (x + x)) / ((cube + x) + cube);
  }
  return root;
}

/// From -pi to pi; 0 at the origin.
inline float atan2(float y, float x) {
  const float across = std::abs(x);
  const float up = std::abs(y);
  const float large = std::max(across, up);
  if (large == 0) return 0;
  const float small = std::min(across, up);
  // Beyond tan(pi/8), measure from the diagonal, which keeps the series short.
  const bool steep = small > 0.41421356F * large;
  const float ratio = (steep ? small - large : small) / (steep ? small + large : large);
  const float square = ratio * ratio;
  const float tail = (-1.F / 11 + square * (1.F / 13)) * square + 1.F / 9;
  const float series = (square * (1.F / 5) - 1.F / 3) + square * square * (tail * square - 1.F / 7);
  float angle = (steep ? half_turn / 4 : 0) + (ratio + ratio * square * series);
  if (up > across) angle = half_turn / 2 - angle;
  if (x < 0) angle = half_turn - angle;
  return y < 0 ? -angle : angle;
}

}  // namespace palestra::darwin::float_maths
