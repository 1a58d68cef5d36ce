#pragma once

#include <array>
#include <cstdint>

#include "core/common/random.hpp"
#include "core/darwin/dna/memory.hpp"
#include "core/darwin/dna/words.hpp"

// What each word computes. No number on the stack is ever -2^31, so every one can be negated.
namespace palestra::darwin {

constexpr int stack_capacity = 101;

/// A stack of DNA: it forgets its oldest entry when full, and gives `when_empty` when it has none.
template <int when_empty>
class DnaStack {
 public:
  int depth() const { return depth_; }
  void clear() { depth_ = 0; }
  void push(int value) {
    ring_[++top_ % ring_size] = value;
    depth_ += depth_ < stack_capacity ? 1 : 0;
  }
  int top() const { return depth_ == 0 ? when_empty : ring_[top_ % ring_size]; }
  int pop() {
    if (depth_ == 0) return when_empty;
    --depth_;
    return ring_[top_-- % ring_size];
  }
  void swap() {
    if (depth_ >= 2) std::swap(ring_[top_ % ring_size], ring_[(top_ - 1) % ring_size]);
  }
  void over() {
    if (depth_ > 0) push(depth_ == 1 ? when_empty : ring_[(top_ - 1) % ring_size]);
  }

 private:
  static constexpr unsigned ring_size = 128;
  std::array<int, ring_size> ring_{};
  unsigned top_ = 0;
  int depth_ = 0;
};

/// The cell that a number names.
inline int address_of(int number) {
  if (static_cast<unsigned>(number) - 1 < memory_cells) return number;
  const int rest = std::abs(number) % memory_cells;
  return rest == 0 ? memory_cells : rest;
}

/// A number as a cell keeps it: past 32000 it starts again from 1.
inline Cell wrap_value(std::int64_t value) {
  if (value >= -max_value && value <= max_value) return static_cast<Cell>(value);
  return static_cast<Cell>(value > 0 ? 1 + (value - 1) % max_value : -1 + (value + 1) % max_value);
}

constexpr int max_number = 2'000'000'000;

/// Whether a float holds this number exactly.
inline bool is_small(int number) {
  return static_cast<unsigned>(number) + (1U << 24) <= 1U << 25;
}

/// The result of a word that needs nothing but its operands: arithmetic, comparisons and logic (with truths
/// as 0 and 1), `angle` and `dist`.
int calculate(Op op, int a, int b, int c, Vec position);
/// The same for one word.
using Calculation = int (*)(int a, int b, int c, Vec position);
Calculation calculation_of(Op op);

inline int add_numbers(int a, int b) {
  return is_small(a) && is_small(b) ? a + b : calculate(Op::add, a, b, 0, {});
}
inline int multiply_numbers(int a, int b) {
  return static_cast<int>(std::clamp<std::int64_t>(std::int64_t{a} * b, -max_number, max_number));
}
inline int divide_numbers(int a, int b) {
  return b == 0 ? 0 : static_cast<int>(nearest(static_cast<double>(a) / b));
}
inline int sign_of(int a) {
  return (a > 0 ? 1 : 0) - (a < 0 ? 1 : 0);
}
inline int random_up_to(int a, Random& random) {
  const double scaled = (a + 1.0) * random.uniform();
  const int whole = static_cast<int>(scaled);
  return whole > scaled ? whole - 1 : whole;
}

/// What a store word leaves in a cell that held `old`.
Cell stored_value(Op op, int old, int value, Random& random);

/// The bit of a bot's tie marks that a store word sets, if any.
inline unsigned tie_mark(Op op, int address) {
  const auto index = static_cast<unsigned>(address - cell::tieang1);
  return index < 8 && takes_value(op) ? 1U << index : 0;
}

}  // namespace palestra::darwin
