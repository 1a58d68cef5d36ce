#include "core/darwin/geometry.hpp"

#include "core/common/maths.hpp"

namespace palestra::darwin {

Vec direction(float radians) {
  const maths::SinCos angle = maths::sin_cos(radians);
  return {static_cast<float>(angle.cos), static_cast<float>(-angle.sin)};
}

}  // namespace palestra::darwin
