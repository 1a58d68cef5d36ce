#include "core/darwin/evolution/estimate.hpp"

#include <array>

namespace palestra::darwin {
namespace {

/// The 97.5th percentile. Beyond the table, a series in 1/n is right to three places.
double students_t(int degrees) {
  constexpr std::array<double, 9> table{12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262};
  if (degrees <= std::ssize(table)) return table[degrees - 1];
  const double inverse = 1.0 / degrees;
  return 1.96 + inverse * (2.372 + inverse * (2.823 + inverse * 2.556));
}

}  // namespace

Estimate estimate_mean(std::span<const double> values) {
  Estimate estimate{.count = static_cast<int>(values.size())};
  if (values.empty()) return estimate;
  for (const double value : values) estimate.mean += value;
  estimate.mean /= estimate.count;
  if (estimate.count == 1) return estimate;
  double squares = 0;
  for (const double value : values) squares += (value - estimate.mean) * (value - estimate.mean);
  estimate.margin =
      students_t(estimate.count - 1) * std::sqrt(squares / (estimate.count - 1) / estimate.count);
  return estimate;
}

}  // namespace palestra::darwin
