#include "core/pads/light_curves.h"

#include <vector>

#include "core/common/random.hpp"
#include "tests/support/testing.hpp"

using light_curves::duty;

TEST_CASE("the sketch's copy of the light curves is up to date") {
  CHECK(palestra::testing::read_source_file("bridge/firmware/pads/light_curves.h") ==
        palestra::testing::read_source_file("core/pads/light_curves.h"));
}

TEST_CASE("each pattern has its shape") {
  for (std::uint8_t strip = 0; strip < 4; ++strip) {
    const auto at = [&](char pattern, const std::vector<std::uint32_t>& moments) {
      std::vector<int> duties;
      duties.reserve(moments.size());
      for (const std::uint32_t ms : moments) duties.push_back(duty(pattern, strip, ms));
      return duties;
    };
    CHECK(at('s', {0, 1300, 2600, 3900, 5200, 7800}) == std::vector{0, 63, 255, 63, 0, 255});
    CHECK(at('o', {0, 500, 2750, 5000, 900'000}) == std::vector{255, 255, 63, 0, 0});
    CHECK(at('n', {0, 249, 250, 499, 500}) == std::vector{255, 255, 0, 0, 255});
    CHECK(at("qezc" [strip], { 0, 499, 500, 999, 1000 }) == std::vector{255, 255, 0, 0, 255});
    CHECK(at("ezcq" [strip], { 0, 500 }) == std::vector{0, 0});
  }
}

TEST_CASE("the flash limiter leaves every steady pattern alone") {
  for (const char pattern : {'s', 'o', 'n', 'q'}) {
    light_curves::Strips strips;
    strips.show(pattern, 0);
    for (std::uint32_t ms = 0; ms < 12'000; ms += 3) REQUIRE(strips.level(0, ms) == duty(pattern, 0, ms));
  }
}

TEST_CASE("no run of bytes flashes a strip more than three times in a second") {
  palestra::Random random(5);
  light_curves::Strips strips;
  std::vector<std::uint32_t> flashes;
  int last = 0;
  // The clock wraps around halfway.
  for (std::uint32_t ms = -100'000U; ms != 100'000; ++ms) {
    if (random.below(60) == 0) strips.show("sonqezc"[random.below(7)], ms);
    const int level = strips.level(0, ms);
    if (level - last >= 50) flashes.push_back(ms);
    last = level;
  }
  CHECK(flashes.size() > 300);
  for (std::size_t index = 3; index < flashes.size(); ++index)
    REQUIRE(flashes[index] - flashes[index - 3] > 1000);
}
