#pragma once

#include <cmath>
#include <cstdint>
#include <cstring>

#if defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

/// Four floats at a time, on the compilers' own vector types. Only exactly rounded operations are used, so
/// the bits are those of scalar code, with or without vector instructions.
namespace palestra::darwin::simd {

constexpr int lanes = 4;
using Floats = float __attribute__((vector_size(16)));
/// Four whole numbers. A comparison gives all ones in the lanes where it held.
using Mask = std::int32_t __attribute__((vector_size(16)));

inline Floats all(float value) {
  return Floats{value, value, value, value};
}
inline Floats load(const float* first) {
  Floats values;
  std::memcpy(&values, first, sizeof values);
  return values;
}
inline Mask load(const int* first) {
  Mask values;
  std::memcpy(&values, first, sizeof values);
  return values;
}
inline Floats select(Mask mask, Floats chosen, Floats otherwise) {
  return (Floats)((mask & (Mask)chosen) | (~mask & (Mask)otherwise));
}
inline Floats abs(Floats values) {
  return (Floats)((Mask)values & INT32_MAX);
}

// `set_lanes` has one bit for each lane of a mask.
#if defined(__SSE2__)
inline Floats min(Floats a, Floats b) {
  return _mm_min_ps(a, b);
}
inline Floats max(Floats a, Floats b) {
  return _mm_max_ps(a, b);
}
inline Floats sqrt(Floats values) {
  return _mm_sqrt_ps(values);
}
inline unsigned set_lanes(Mask mask) {
  return _mm_movemask_ps((Floats)mask);
}
#elif defined(__wasm_simd128__)
inline Floats min(Floats a, Floats b) {
  return (Floats)wasm_f32x4_pmin((v128_t)a, (v128_t)b);
}
inline Floats max(Floats a, Floats b) {
  return (Floats)wasm_f32x4_pmax((v128_t)a, (v128_t)b);
}
inline Floats sqrt(Floats values) {
  return (Floats)wasm_f32x4_sqrt((v128_t)values);
}
inline unsigned set_lanes(Mask mask) {
  return wasm_i32x4_bitmask((v128_t)mask);
}
#else
inline Floats min(Floats a, Floats b) {
  return select(a < b, a, b);
}
inline Floats max(Floats a, Floats b) {
  return select(a > b, a, b);
}
inline Floats sqrt(Floats values) {
  return Floats{std::sqrt(values[0]), std::sqrt(values[1]), std::sqrt(values[2]), std::sqrt(values[3])};
}
inline unsigned set_lanes(Mask mask) {
  return (mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8);
}
#endif

/// Calls `visit(lane)` for each bit of `set`, lowest first.
template <typename Visit>
void for_each_lane(unsigned set, Visit visit) {
  for (; set != 0; set &= set - 1) visit(__builtin_ctz(set));
}

}  // namespace palestra::darwin::simd
