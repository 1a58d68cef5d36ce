#pragma once

#include <cmath>
#include <span>

namespace palestra::darwin {

/// A mean, and half the width of its 95% interval. The margin of a single value is 0.
struct Estimate {
  double mean = 0;
  double margin = 0;
  int count = 0;

  bool differs_from_zero() const { return count > 1 && std::abs(mean) > margin; }
};

/// By Student's t.
Estimate estimate_mean(std::span<const double> values);

}  // namespace palestra::darwin
