#include "core/darwin/dna/operators.hpp"

#include <utility>

#include "core/common/maths.hpp"
#include "core/darwin/float_maths.hpp"

namespace palestra::darwin {
namespace {

/// The original computes many words in 32-bit floats, and bots can tell.
double as_float(double value) {
  return static_cast<float>(value);
}

int to_number(double value, double bound = max_number) {
  return static_cast<int>(nearest(std::clamp(value, -bound, bound)));
}

int from_bits(std::uint32_t bits) {
  return bits == 0x80000000 ? 0 : static_cast<int>(bits);
}

int wrapping_sum(int a, int b) {
  const auto term = [](int number) { return static_cast<std::int64_t>(as_float(number)) % max_number; };
  const std::int64_t sum = term(a) + term(b);
  return static_cast<int>(sum > max_number ? sum - max_number : sum < -max_number ? sum + max_number : sum);
}

int heading_to(double across, double up) {
  if (across == 0 && up == 0) return 314;
  // The quick angle is good to a thousandth of a unit, so it settles all but the closest calls.
  const float rough = float_maths::atan2(static_cast<float>(up), static_cast<float>(across));
  const float units = units_per_radian * (up < 0 ? rough + 2 * half_turn : rough);
  if (const int whole = nearest(units); std::abs(units - static_cast<float>(whole)) < 0.49F) return whole;
  const double angle = maths::atan2(up, across);
  return to_number(units_per_radian * (angle < 0 ? angle + 2 * maths::pi : angle));
}

int hypotenuse(double a, double b) {
  return to_number(as_float(std::sqrt(a * a + b * b)));
}

int whole_power(int base, int exponent) {
  if (base == 0) return 0;
  double product = 1;
  for (int left = std::min(std::abs(exponent), 10); left > 0; --left) product *= base;
  return to_number(exponent < 0 ? 1 / product : product);
}

int shortest_turn(int a, int b) {
  // 1257 is the original's slip, which bots were tuned with.
  const int turn = modulo(a, units_per_turn) - modulo(b, units_per_turn);
  return turn > 628 ? turn - 1257 : turn < -628 ? turn + 1257 : turn;
}

int scaled_wave(Op op, int heading) {
  const maths::SinCos wave = maths::sin_cos(as_float(as_float(heading) / units_per_radian));
  return to_number(as_float(max_value * (op == Op::sin ? wave.sin : wave.cos)));
}

[[gnu::always_inline]] inline bool compare(Op op, int a, int b, int c) {
  const std::int64_t apart = std::abs(std::int64_t{a} - b);
  const auto tolerance = [&] { return as_float(a / 100.0 * c); };
  switch (op) {
    case Op::less: return a < b;
    case Op::greater: return a > b;
    case Op::at_most: return a <= b;
    case Op::at_least: return a >= b;
    case Op::equal: return a == b;
    case Op::unequal: return a != b;
    case Op::close: return 10 * apart <= a;
    case Op::not_close: return 10 * apart > a;
    case Op::within: return static_cast<double>(apart) <= tolerance();
    default: return static_cast<double>(apart) > std::min<double>(tolerance(), max_number);
  }
}

template <Op op>
int calculate_word(int a, int b, int c, Vec position) {
  const auto bits = static_cast<std::uint32_t>(a);
  switch (op) {
    case Op::add: return wrapping_sum(a, b);
    case Op::sub: return wrapping_sum(a, -b);
    case Op::mult: return multiply_numbers(a, b);
    case Op::div: return divide_numbers(a, b);
    case Op::mod: return b == 0 ? 0 : a % b;
    case Op::sgn: return sign_of(a);
    case Op::abs: return std::abs(a);
    case Op::angle: return heading_to(a - double{position.x}, double{position.y} - b);
    case Op::dist: return hypotenuse(a - double{position.x}, b - double{position.y});
    case Op::ceil: return to_number(std::min(as_float(a), as_float(b)), INT32_MAX);
    case Op::floor: return std::max(a, b);
    case Op::sqr: return a <= 0 ? 0 : to_number(as_float(std::sqrt(as_float(a))));
    case Op::pow: return whole_power(a, b);
    case Op::pyth: return hypotenuse(as_float(a), as_float(b));
    case Op::anglecmp: return shortest_turn(a, b);
    case Op::root: return b == 0 ? 0 : to_number(maths::pow(std::abs(a), 1.0 / std::abs(b)), INT32_MAX);
    case Op::logx:
      return a == 0 || std::abs(b) < 2 ? 0 : to_number(maths::log(std::abs(a)) / maths::log(std::abs(b)));
    case Op::sin:
    case Op::cos: return scaled_wave(op, a);
    case Op::debugint: return to_number(as_float(a), INT32_MAX);
    case Op::bit_not: return from_bits(~bits);
    case Op::bit_and: return from_bits(bits & static_cast<std::uint32_t>(b));
    case Op::bit_or: return from_bits(bits | static_cast<std::uint32_t>(b));
    case Op::bit_xor: return from_bits(bits ^ static_cast<std::uint32_t>(b));
    case Op::increment: return from_bits(bits + 1);
    case Op::decrement: return from_bits(bits - 1);
    case Op::negate: return -a;
    case Op::shift_left: return from_bits(bits << 1);
    case Op::shift_right: return a >> 1;
    case Op::both: return a & b;
    case Op::either: return a | b;
    case Op::just_one: return a ^ b;
    case Op::opposite: return a ^ 1;
    default: return compare(op, a, b, c) ? 1 : 0;
  }
}

template <std::size_t... op>
constexpr std::array<Calculation, sizeof...(op)> list_calculations(std::index_sequence<op...> /*ops*/) {
  return {calculate_word<std::min(static_cast<Op>(op), Op::yes)>...};
}

}  // namespace

Calculation calculation_of(Op op) {
  static constexpr auto calculations =
      list_calculations(std::make_index_sequence<static_cast<int>(Op::end) + 1>());
  return calculations[static_cast<int>(op)];
}

int calculate(Op op, int a, int b, int c, Vec position) {
  return calculation_of(op)(a, b, c, position);
}

Cell stored_value(Op op, int old, int value, Random& random) {
  switch (op) {
    case Op::store: return wrap_value(value);
    case Op::addstore: return wrap_value(std::int64_t{old} + value);
    case Op::substore: return wrap_value(std::int64_t{old} - value);
    case Op::multstore: return wrap_value(std::int64_t{old} * wrap_value(value));
    case Op::divstore: return wrap_value(divide_numbers(old, value));
    case Op::ceilstore: return wrap_value(std::min(old, value));
    case Op::floorstore: return wrap_value(std::max(old, value));
    case Op::inc: return wrap_value(old + 1);
    case Op::dec: return wrap_value(old - 1);
    case Op::rndstore: return wrap_value(sign_of(old) * random_up_to(std::abs(old), random));
    case Op::sgnstore: return wrap_value(sign_of(old));
    case Op::sqrstore: return wrap_value(old <= 0 ? 0 : to_number(std::sqrt(old)));
    case Op::absstore: return wrap_value(std::abs(old));
    default: return wrap_value(-old);
  }
}

}  // namespace palestra::darwin
