#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>

namespace palestra::darwin {

constexpr float half_turn = 3.14159265F;
constexpr float full_turn = 2 * half_turn;
/// DNA measures angles in 1/200 radian, and takes 1256 of them as a full turn.
constexpr float units_per_radian = 200;
constexpr int units_per_turn = 1256;

/// A place or a direction on the field, whose y axis points down.
struct Vec {
  float x = 0;
  float y = 0;

  Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
  Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
  Vec operator*(float factor) const { return {x * factor, y * factor}; }
  Vec& operator+=(Vec other) { return *this = *this + other; }
  Vec& operator-=(Vec other) { return *this = *this - other; }
};

inline float dot(Vec a, Vec b) {
  return a.x * b.x + a.y * b.y;
}
inline float length(Vec v) {
  return std::sqrt(dot(v, v));
}
/// A quarter turn clockwise on screen.
inline Vec right_of(Vec v) {
  return {-v.y, v.x};
}

/// The unit vector of a heading: 0 faces +x, and headings grow anticlockwise on screen.
Vec direction(float radians);

inline std::uint32_t bits_of(float value) {
  std::uint32_t bits = 0;
  std::memcpy(&bits, &value, sizeof bits);
  return bits;
}
inline float float_of(std::uint32_t bits) {
  float value = 0;
  std::memcpy(&value, &bits, sizeof value);
  return value;
}

/// std::clamp by value, which compiles to two instructions and no branch.
inline float limit(float value, float low, float high) {
  const float raised = value < low ? low : value;
  return raised > high ? high : raised;
}

/// The nearest whole number, halves to even, for sizes below 2^22. Adding 1.5 * 2^23 pushes the fraction out.
inline int nearest(float value) {
  return static_cast<int>(bits_of(value + 0x1.8p23F) - 0x4b400000);
}
/// The same for sizes below 2^51.
inline double nearest(double value) {
  return (value + 0x1.8p52) - 0x1.8p52;
}

/// The remainder that is never negative.
inline int modulo(int value, int divisor) {
  const int rest = value % divisor;
  return rest < 0 ? rest + divisor : rest;
}

}  // namespace palestra::darwin
