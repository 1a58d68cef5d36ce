#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace palestra::darwin {

/// What a word of DNA does. The numbering enters the hashes in replays, so it must never change.
// clang-format off
enum class Op : std::uint8_t {
  number, read,
  add, sub, mult, div, mod, rnd, fetch, sgn, abs, dup, drop, clear, swap, over,
  angle, dist, ceil, floor, sqr, pow, pyth, anglecmp, root, logx, sin, cos, debugint, debugbool,
  bit_not, bit_and, bit_or, bit_xor, increment, decrement, negate, shift_left, shift_right,
  less, greater, at_most, at_least, equal, unequal, close, not_close, within, not_within,
  both, either, just_one, opposite, yes, no, dropbool, clearbool, dupbool, swapbool, overbool,
  store, addstore, substore, multstore, divstore, ceilstore, floorstore, inc, dec, rndstore, sgnstore,
  sqrstore, absstore, negstore,
  cond, start, otherwise, stop, end,
};
// clang-format on

/// Which price a word pays. The lesser store words pay a share of the price of `store`.
// clang-format off
enum class Charge : std::uint8_t {
  free, number, read, basic, advanced, bitwise, logic, flow,
  comparison, store, store_fifth, store_seventh, store_eighth, store_tenth,
};
// clang-format on
constexpr int charge_count = static_cast<int>(Charge::store_tenth) + 1;

struct Word {
  /// Empty for numbers and reads.
  std::string_view name;
  /// A second spelling, if it has one.
  std::string_view alias;
  Charge charge;
  /// How many numbers it needs. The help calls them a, b and c, in the order in which they were pushed.
  int operands;
  std::string_view help;
};

/// Indexed by Op.
std::span<const Word> words();
inline const Word& word_of(Op op) {
  return words()[static_cast<int>(op)];
}
/// In any letter case.
std::optional<Op> find_word(std::string_view name);

constexpr bool is_comparison(Op op) {
  return op >= Op::less && op <= Op::not_within;
}
constexpr bool is_store(Op op) {
  return op >= Op::store && op <= Op::negstore;
}
/// Whether a store word takes a value as well as an address.
constexpr bool takes_value(Op op) {
  return op <= Op::floorstore;
}
/// Whether such a word, given address 0, leaves its value on the stack.
constexpr bool leaves_value(Op op) {
  return op <= Op::multstore;
}
constexpr bool is_flow(Op op) {
  return op >= Op::cond && op <= Op::stop;
}

/// One word of a program.
struct Token {
  Op op = Op::number;
  /// For a number or a read.
  std::int16_t value = 0;
  /// Its gene in the file of the bot's species, whatever has been deleted or inserted since. It is 0 for a
  /// word that came from another species. Only the ledger looks at it.
  std::uint16_t origin = 0;
};

}  // namespace palestra::darwin
