#pragma once

#include <array>
#include <cstdint>

namespace palestra::battlesnake::champion {

/// A bitboard: one bit for each cell, by Board::index_of. Shifts are by 1 to 63 places.
template <int words>
struct CellSet {
  std::array<std::uint64_t, words> bits{};

  bool has(unsigned cell) const { return (bits[cell / 64] >> cell % 64 & 1) != 0; }
  void add(unsigned cell) { *this |= of(cell); }
  void remove(unsigned cell) { *this = *this - of(cell); }

  bool any() const {
    std::uint64_t all = 0;
    for (const std::uint64_t word : bits) all |= word;
    return all != 0;
  }

  bool several() const {
    std::uint64_t beyond_one = 0;
    int used_words = 0;
    for (const std::uint64_t word : bits) {
      beyond_one |= word & (word - 1);
      used_words += word != 0;
    }
    return (beyond_one != 0) | (used_words > 1);
  }

  /// Plain x86-64 has no instruction for this.
  int count() const {
    std::uint64_t sums = 0;
    for (std::uint64_t word : bits) {
      word -= word >> 1 & 0x5555555555555555;
      word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
      sums += (word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F;
    }
    return static_cast<int>(((sums + (sums >> 8)) & 0x00FF00FF00FF00FF) * 0x0001000100010001 >> 48);
  }

  /// No word is picked by a variable index, so that small sets can stay in registers.
  static CellSet of(unsigned cell) { return placed(1, cell); }
  /// The bits of `row`, from cell `first` on.
  static CellSet placed(std::uint64_t row, unsigned first) {
    return made([&](unsigned i) {
      return (i == first / 64 ? row << first % 64 : 0) |
             (i == first / 64 + 1 ? row >> 1 >> (63 - first % 64) : 0);
    });
  }
  /// The 64 bits from cell `first` on.
  std::uint64_t row_from(unsigned first) const {
    const std::uint64_t next = first / 64 + 1 < words ? bits[first / 64 + 1] : 0;
    return bits[first / 64] >> first % 64 | next << 1 << (63 - first % 64);
  }

  CellSet operator|(const CellSet& other) const {
    return made([&](unsigned i) { return bits[i] | other.bits[i]; });
  }
  CellSet operator&(const CellSet& other) const {
    return made([&](unsigned i) { return bits[i] & other.bits[i]; });
  }
  CellSet operator-(const CellSet& other) const {
    return made([&](unsigned i) { return bits[i] & ~other.bits[i]; });
  }
  CellSet operator<<(int places) const {
    return made([&](unsigned i) { return bits[i] << places | (i > 0 ? bits[i - 1] >> (64 - places) : 0); });
  }
  CellSet operator>>(int places) const {
    return made(
        [&](unsigned i) { return bits[i] >> places | (i + 1 < words ? bits[i + 1] << (64 - places) : 0); });
  }
  void operator|=(const CellSet& other) { *this = *this | other; }

 private:
  template <typename WordAt>
  [[gnu::always_inline]] static CellSet made(const WordAt& word_at) {
    CellSet set;
#pragma GCC unroll 10
    for (unsigned i = 0; i < words; ++i) set.bits[i] = word_at(i);
    return set;
  }
};

}  // namespace palestra::battlesnake::champion
