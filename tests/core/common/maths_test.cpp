#include "core/common/maths.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/hash.hpp"
#include "core/common/random.hpp"
#include "tests/support/testing.hpp"

namespace palestra {

TEST_CASE("our maths agree with the C library's, and have the same bits on every platform") {
  Random random(7);
  Hasher bits;
  double worst = 0;
  const auto compare = [&](double ours, double library) {
    bits.add_double(ours);
    worst = std::max(worst, std::abs(ours - library) / std::max(1.0, std::abs(library)));
  };
  for (int i = 0; i < 20000; ++i) {
    const double x = (random.uniform() - 0.5) * 400;
    const double y = (random.uniform() - 0.5) * 400;
    compare(maths::sin(x), std::sin(x));
    compare(maths::cos(x), std::cos(x));
    compare(maths::atan2(y, x), std::atan2(y, x));
    compare(maths::exp(x), std::exp(x));
    compare(maths::log(std::abs(x)), std::log(std::abs(x)));
    compare(maths::log2(std::abs(x)), std::log2(std::abs(x)));
  }
  CHECK(worst < 1e-15);
  CHECK(bits.hex() == "4c20cb0fdd3f58a7");
}

TEST_CASE("our maths are exact where rules compare exactly") {
  CHECK(maths::sin(0) == 0);
  CHECK(maths::cos(0) == 1);
  CHECK(maths::atan2(0, 0) == 0);
  CHECK(maths::atan2(1, 0) == maths::pi / 2);
  CHECK(maths::atan2(0, -1) == maths::pi);
  CHECK(maths::log2(1024) == 10);
  CHECK(maths::exp(0) == 1);
  CHECK(maths::pow(0, 2) == 0);
  CHECK(maths::pow(27, 1.0 / 3) == doctest::Approx(3).epsilon(1e-14));
}

}  // namespace palestra
