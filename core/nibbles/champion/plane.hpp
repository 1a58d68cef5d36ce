#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <utility>

#include "core/nibbles/champion/terrain.hpp"

namespace palestra::nibbles::champion {

template <typename Lane, int bytes>
struct VectorOf {
  // GCC ignores this attribute in an alias that depends on a template's parameter.
  typedef Lane Type __attribute__((vector_size(bytes)));  // NOLINT(modernize-use-using)
};

/// A square bitboard with one `Row` in each lane of a few vectors. With n vectors, row y is lane y / n of
/// vector y % n. So the rows above and below a vector's are the vectors before and after it, and only the
/// first and the last need their lanes moved.
///
/// No function takes or gives a bare vector, whose place in a call would depend on the processor's features.
template <typename Row, int vector_bytes>
struct Plane {
  static constexpr int side = 8 * sizeof(Row);
  static constexpr int lanes = vector_bytes / sizeof(Row);
  static constexpr int size = side / lanes;
  using Rows = typename VectorOf<Row, vector_bytes>::Type;
  using Words = typename VectorOf<std::uint64_t, vector_bytes>::Type;

  alignas(vector_bytes) Rows rows[size]{};

  void flip(Spot spot) {
    static constexpr auto lane_masks = [] {
      std::array<std::array<Row, lanes>, lanes> masks{};
      for (int lane = 0; lane < lanes; ++lane) masks[lane][lane] = 1;
      return masks;
    }();
    const unsigned y = y_of(spot);
    Rows mask;
    std::memcpy(&mask, lane_masks[y / size].data(), sizeof mask);
    rows[y % size] ^= mask << x_of(spot);
  }
  Row row(int y) const { return rows[y % size][y / size]; }
  bool has(Spot spot) const {
    // Choosing a lane at run time would copy the whole vector.
    const unsigned y = y_of(spot);
    Row bits = 0;
    std::memcpy(&bits, reinterpret_cast<const char*>(&rows[y % size]) + y / size * sizeof bits, sizeof bits);
    return (bits >> x_of(spot) & 1) != 0;
  }

#define PALESTRA_EACH_VECTOR(expression)                                                \
  Plane result;                                                                         \
  _Pragma("GCC unroll 8") for (int i = 0; i < size; ++i) result.rows[i] = (expression); \
  return result

  Plane operator|(const Plane& other) const {
    PALESTRA_EACH_VECTOR(rows[i] | other.rows[i]);
  }
  Plane operator&(const Plane& other) const {
    PALESTRA_EACH_VECTOR(rows[i] & other.rows[i]);
  }
  Plane operator-(const Plane& other) const {
    PALESTRA_EACH_VECTOR(rows[i] & ~other.rows[i]);
  }
  Plane moved_right() const {
    PALESTRA_EACH_VECTOR(rows[i] << 1);
  }
  Plane moved_left() const {
    PALESTRA_EACH_VECTOR(rows[i] >> 1);
  }
  Plane moved_down() const {
    return shifted_down(std::make_index_sequence<lanes>());
  }
  Plane moved_up() const {
    return shifted_up(std::make_index_sequence<lanes>());
  }
  Plane around() const {
    return moved_right() | moved_left() | moved_down() | moved_up();
  }
  /// The cells whose x + y is even.
  Plane even_cells() const {
    static constexpr std::array<Row, 2> masks{static_cast<Row>(0x55555555U), static_cast<Row>(0xAAAAAAAAU)};
    PALESTRA_EACH_VECTOR(rows[i] & masks[i % 2]);
  }

  bool any() const {
    Rows all = rows[0];
#pragma GCC unroll 8
    for (int i = 1; i < size; ++i) all |= rows[i];
    std::uint64_t word = 0;
#pragma GCC unroll 4
    for (int i = 0; i < vector_bytes / 8; ++i) word |= reinterpret_cast<Words>(all)[i];
    return word != 0;
  }

  /// It needs no popcount instruction, which plain x86-64 lacks.
  int count() const {
    Words sums{};
#pragma GCC unroll 4
    for (int i = 0; i < size; i += 2) {
      Words pair{};
#pragma GCC unroll 2
      for (int j = i; j < i + 2; ++j) {
        auto bits = reinterpret_cast<Words>(rows[j]);
        bits -= bits >> 1 & 0x5555555555555555;
        pair += (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
      }
      sums += (pair & 0x0F0F0F0F0F0F0F0F) + (pair >> 4 & 0x0F0F0F0F0F0F0F0F);
    }
    std::uint64_t sum = 0;
#pragma GCC unroll 4
    for (int i = 0; i < vector_bytes / 8; ++i) sum += sums[i];
    return static_cast<int>(
        ((sum & 0x00FF00FF00FF00FF) + (sum >> 8 & 0x00FF00FF00FF00FF)) * 0x0001000100010001 >> 48);
  }

 private:
  template <std::size_t... lane>
  Plane shifted_down(std::index_sequence<lane...>) const {
    PALESTRA_EACH_VECTOR(
        i > 0 ? rows[(i + size - 1) % size]
              : __builtin_shufflevector(rows[size - 1], Rows{}, (lane == 0 ? lanes : lane - 1)...));
  }
  template <std::size_t... lane>
  Plane shifted_up(std::index_sequence<lane...>) const {
    PALESTRA_EACH_VECTOR(i + 1 < size ? rows[(i + 1) % size]
                                      : __builtin_shufflevector(rows[0], Rows{}, (lane + 1)...));
  }
#undef PALESTRA_EACH_VECTOR
};

}  // namespace palestra::nibbles::champion
