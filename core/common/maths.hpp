#pragma once

/// Transcendental functions built from + - * / alone. The C library's differ in the last bit between
/// platforms, which would send a simulation down another path. Each is good to a few units in the last place.
namespace palestra::maths {

constexpr double pi = 3.141592653589793;

struct SinCos {
  double sin;
  double cos;
};

/// Accurate for angles up to about a million radians; the same everywhere for any finite one.
SinCos sin_cos(double radians);
inline double sin(double radians) {
  return sin_cos(radians).sin;
}
inline double cos(double radians) {
  return sin_cos(radians).cos;
}

/// The angle of (x, y), from -pi to pi; 0 at the origin.
double atan2(double y, double x);

double exp(double x);
/// The natural logarithm; minus infinity at 0 and below.
double log(double x);
double log2(double x);
/// `base` must not be negative.
double pow(double base, double exponent);

}  // namespace palestra::maths
