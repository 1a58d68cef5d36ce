#include "core/common/random.hpp"

#include <array>
#include <map>

#include "core/common/hash.hpp"
#include "tests/support/testing.hpp"

namespace palestra {

TEST_CASE("the generator is seeded by SplitMix64's published sequence") {
  CHECK(Random(0).state()[0] == 0xe220a8397b1dcdaf);
  CHECK(Random(0).state()[1] == 0x6e789e6aa1b965f4);
  CHECK(Random(0).next() == 0x99ec5f36cb75f2b4);
}

TEST_CASE("every order of a shuffle is equally likely") {
  Random random(1);
  std::map<std::array<int, 3>, int> counts;
  for (int i = 0; i < 60000; ++i) {
    std::array<int, 3> items{0, 1, 2};
    random.shuffle(items);
    ++counts[items];
  }
  CHECK(counts.size() == 6);
  for (const auto& count : counts) CHECK(count.second == doctest::Approx(10000).epsilon(0.04));
}

TEST_CASE("derived seeds differ and fit a double") {
  CHECK(derive_seed(1, 0) != derive_seed(0, 1));
  CHECK(derive_seed(1, 0) != derive_seed(1, 1));
  for (int i = 0; i < 100; ++i) CHECK(derive_seed(max_seed, i) <= max_seed);
}

TEST_CASE("a hash tells apart texts that are split differently") {
  Hasher one;
  one.add_text("ab");
  one.add_text("c");
  Hasher other;
  other.add_text("a");
  other.add_text("bc");
  CHECK(one.hex() != other.hex());
  CHECK(one.hex().size() == 16);
}

}  // namespace palestra
