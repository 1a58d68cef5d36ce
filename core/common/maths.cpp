#include "core/common/maths.hpp"

#include <array>
#include <cmath>
#include <cstdint>
#include <limits>

namespace palestra::maths {
namespace {

// pi/2 and ln 2 in two parts. The first has trailing zero bits, so its small multiples are exact.
constexpr double half_pi_high = 0x1.921fb544p0;
constexpr double half_pi_low = 6.077100506506192e-11;
constexpr double ln2_high = 0x1.62e42feep-1;
constexpr double ln2_low = 1.9082149292705877e-10;
constexpr double ln2 = ln2_high + ln2_low;

/// Coefficients sign^k / (first + k * stride)!, highest power first.
template <int terms>
constexpr std::array<double, terms> factorial_series(int first, int stride, double sign) {
  std::array<double, terms> series{};
  double factor = 1;
  for (int k = 0; k < terms; ++k, factor *= sign) {
    double factorial = 1;
    for (int n = 2; n <= first + k * stride; ++n) factorial *= n;
    series[terms - 1 - k] = factor / factorial;
  }
  return series;
}

/// Coefficients sign^k / (2k + 1), highest power first.
template <int terms>
constexpr std::array<double, terms> odd_series(double sign) {
  std::array<double, terms> series{};
  double factor = 1;
  for (int k = 0; k < terms; ++k, factor *= sign) series[terms - 1 - k] = factor / (2 * k + 1);
  return series;
}

template <std::size_t terms>
double polynomial(const std::array<double, terms>& series, double x) {
  double sum = series[0];
  for (std::size_t k = 1; k < terms; ++k) sum = sum * x + series[k];
  return sum;
}

constexpr auto sin_series = factorial_series<9>(1, 2, -1);
constexpr auto cos_series = factorial_series<9>(0, 2, -1);
constexpr auto exp_series = factorial_series<14>(0, 1, 1);
constexpr auto atan_series = odd_series<9>(-1);
constexpr auto atanh_series = odd_series<11>(1);

/// For x from 0 to 1: the angle of the nearest quarter, plus a short series for what is left.
double atan_of_fraction(double x) {
  constexpr std::array<double, 5> atan_of_quarters{0, 0.24497866312686414, 0.4636476090008061,
                                                   0.6435011087932844, pi / 4};
  const int quarters = static_cast<int>(x * 8 + 1) / 2;
  const double anchor = quarters * 0.25;
  const double rest = (x - anchor) / (1 + x * anchor);
  return atan_of_quarters[quarters] + rest * polynomial(atan_series, rest * rest);
}

struct Logarithm {
  int twos;
  double of_mantissa;
};

Logarithm split_logarithm(double x) {
  int twos = 0;
  double mantissa = std::frexp(x, &twos);
  if (mantissa < 0.7071067811865476) {
    mantissa *= 2;
    --twos;
  }
  const double ratio = (mantissa - 1) / (mantissa + 1);
  return {twos, 2 * ratio * polynomial(atanh_series, ratio * ratio)};
}

constexpr double infinity = std::numeric_limits<double>::infinity();

}  // namespace

SinCos sin_cos(double radians) {
  if (std::abs(radians) > 1e9) radians = std::fmod(radians, 2 * pi);
  const auto quadrant = static_cast<std::int64_t>(radians * (2 / pi) + (radians < 0 ? -0.5 : 0.5));
  const auto turns = static_cast<double>(quadrant);
  const double rest = (radians - turns * half_pi_high) - turns * half_pi_low;
  const double sine = rest * polynomial(sin_series, rest * rest);
  const double cosine = polynomial(cos_series, rest * rest);
  switch (quadrant & 3) {
    case 0: return {sine, cosine};
    case 1: return {cosine, -sine};
    case 2: return {-sine, -cosine};
    default: return {-cosine, sine};
  }
}

double atan2(double y, double x) {
  const double across = std::abs(x);
  const double up = std::abs(y);
  if (across == 0 && up == 0) return 0;
  double angle = up <= across ? atan_of_fraction(up / across) : pi / 2 - atan_of_fraction(across / up);
  if (x < 0) angle = pi - angle;
  return y < 0 ? -angle : angle;
}

double exp(double x) {
  if (x > 710) return infinity;
  if (x < -746) return 0;
  const double twos = std::floor(x / ln2 + 0.5);
  const double rest = (x - twos * ln2_high) - twos * ln2_low;
  return std::ldexp(polynomial(exp_series, rest), static_cast<int>(twos));
}

double log(double x) {
  if (x <= 0) return -infinity;
  const Logarithm parts = split_logarithm(x);
  return parts.twos * ln2_high + (parts.of_mantissa + parts.twos * ln2_low);
}

double log2(double x) {
  if (x <= 0) return -infinity;
  const Logarithm parts = split_logarithm(x);
  return parts.twos + parts.of_mantissa / ln2;
}

double pow(double base, double exponent) {
  return exponent == 0 ? 1 : exp(exponent * log(base));
}

}  // namespace palestra::maths
