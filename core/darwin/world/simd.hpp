#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>

#if defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

/// Four numbers at a time, on the compilers' own vector types. Only exactly rounded operations are used, so
/// the bits are those of scalar code, with or without vector instructions.
namespace palestra::darwin::simd {

constexpr int lanes = 4;
using Floats = float __attribute__((vector_size(16)));
/// A comparison gives a mask: all ones in the lanes where it held.
using Ints = std::int32_t __attribute__((vector_size(16)));

inline Floats all(float value) {
  return Floats{value, value, value, value};
}
inline Floats load(const float* first) {
  Floats values;
  std::memcpy(&values, first, sizeof values);
  return values;
}
inline Ints load(const int* first) {
  Ints values;
  std::memcpy(&values, first, sizeof values);
  return values;
}
inline void store(float* first, Floats values) {
  std::memcpy(first, &values, sizeof values);
}
inline void store(int* first, Ints values) {
  std::memcpy(first, &values, sizeof values);
}
inline Floats gather(const float* values, Ints at) {
  return Floats{values[at[0]], values[at[1]], values[at[2]], values[at[3]]};
}
inline Ints gather(const int* values, Ints at) {
  return Ints{values[at[0]], values[at[1]], values[at[2]], values[at[3]]};
}
inline Floats select(Ints mask, Floats chosen, Floats otherwise) {
  return (Floats)((mask & (Ints)chosen) | (~mask & (Ints)otherwise));
}
inline Floats abs(Floats values) {
  return (Floats)((Ints)values & INT32_MAX);
}
/// As darwin::nearest.
inline Ints nearest(Floats values) {
  return (Ints)(values + 0x1.8p23F) - 0x4b400000;
}
inline Ints first_lanes(int count) {
  return Ints{0, 1, 2, 3} < count;
}
/// Makes those lanes not a number, which fails every comparison and which lower_to ignores.
inline Floats blank_where(Ints mask, Floats values) {
  return (Floats)(mask | (Ints)values);
}

// `lower_to` and `raise_to` take the second value where it is less, or greater. `set_lanes` has a bit for
// each lane of a mask. `store_narrowed` writes eight numbers that fit in 16 bits.
#if defined(__SSE2__)
inline Floats lower_to(Floats values, Floats others) {
  return _mm_min_ps(others, values);
}
inline Floats raise_to(Floats values, Floats others) {
  return _mm_max_ps(others, values);
}
inline Floats sqrt(Floats values) {
  return _mm_sqrt_ps(values);
}
inline unsigned set_lanes(Ints mask) {
  return _mm_movemask_ps((Floats)mask);
}
inline void store_narrowed(std::int16_t* first, Ints low, Ints high) {
  const __m128i narrowed = _mm_packs_epi32((__m128i)low, (__m128i)high);
  std::memcpy(first, &narrowed, sizeof narrowed);
}
#elif defined(__wasm_simd128__)
inline Floats lower_to(Floats values, Floats others) {
  return (Floats)wasm_f32x4_pmin((v128_t)values, (v128_t)others);
}
inline Floats raise_to(Floats values, Floats others) {
  return (Floats)wasm_f32x4_pmax((v128_t)values, (v128_t)others);
}
inline Floats sqrt(Floats values) {
  return (Floats)wasm_f32x4_sqrt((v128_t)values);
}
inline unsigned set_lanes(Ints mask) {
  return wasm_i32x4_bitmask((v128_t)mask);
}
inline void store_narrowed(std::int16_t* first, Ints low, Ints high) {
  wasm_v128_store(first, wasm_i16x8_narrow_i32x4((v128_t)low, (v128_t)high));
}
#else
inline Floats lower_to(Floats values, Floats others) {
  return select(others < values, others, values);
}
inline Floats raise_to(Floats values, Floats others) {
  return select(others > values, others, values);
}
inline Floats sqrt(Floats values) {
  return Floats{std::sqrt(values[0]), std::sqrt(values[1]), std::sqrt(values[2]), std::sqrt(values[3])};
}
inline unsigned set_lanes(Ints mask) {
  return (mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8);
}
inline void store_narrowed(std::int16_t* first, Ints low, Ints high) {
  for (int lane = 0; lane < lanes; ++lane) {
    first[lane] = static_cast<std::int16_t>(low[lane]);
    first[lanes + lane] = static_cast<std::int16_t>(high[lane]);
  }
}
#endif

/// The smallest lane of each of four vectors.
inline Floats minima(Floats a, Floats b, Floats c, Floats d) {
  const auto halve = [](Floats first, Floats second) {
    return lower_to(__builtin_shufflevector(first, second, 0, 2, 4, 6),
                    __builtin_shufflevector(first, second, 1, 3, 5, 7));
  };
  return halve(halve(a, b), halve(c, d));
}

/// Calls `visit(lane)` for each bit of `set`, lowest first.
template <typename Visit>
void for_each_lane(unsigned set, Visit visit) {
  for (; set != 0; set &= set - 1) visit(__builtin_ctz(set));
}

/// Writes `first` plus the number of each lane that is set, without a branch, and gives how many those are.
/// There must be room for four.
inline int append_set_lanes(int* out, Ints mask, int first) {
  struct Packing {
    std::array<int, lanes> set;
    int count;
  };
  static constexpr auto packings = [] {
    std::array<Packing, 1 << lanes> table{};
    for (int bits = 0; bits < 1 << lanes; ++bits) {
      for (int lane = 0; lane < lanes; ++lane) {
        if ((bits >> lane & 1) != 0) table[bits].set[table[bits].count++] = lane;
      }
    }
    return table;
  }();
  const Packing& packing = packings[set_lanes(mask)];
  store(out, load(packing.set.data()) + first);
  return packing.count;
}

}  // namespace palestra::darwin::simd
