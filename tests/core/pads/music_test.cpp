#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "core/pads/music/tracks.hpp"
#include "tests/support/testing.hpp"

using namespace palestra::pads;

namespace {

using Mono = std::vector<std::int16_t>;

const Mono& samples_of(Track track) {
  static const std::array<Mono, track_count> tracks = {
      music::synthesise(Track::calm), music::synthesise(Track::fast), music::synthesise(Track::happy),
      music::synthesise(Track::aggressive)};
  return tracks[index_of(track)];
}

/// The root mean square of what lies roughly between two frequencies.
double level_between(const Mono& samples, double low_hertz, double high_hertz) {
  const auto share = [](double hertz) { return 1 - std::exp(-2 * 3.14159 * hertz / music::sample_rate); };
  const double low_share = share(low_hertz);
  const double high_share = share(high_hertz);
  double below_low = 0;
  double below_high = 0;
  double sum = 0;
  for (const double sample : samples) {
    below_low += low_share * (sample - below_low);
    below_high += high_share * (sample - below_high);
    sum += (below_high - below_low) * (below_high - below_low);
  }
  return std::sqrt(sum / static_cast<double>(samples.size()));
}

}  // namespace

TEST_CASE("each track is a short loop that neither clips nor clicks") {
  for (const Track track : all_tracks) {
    CAPTURE(track_names[index_of(track)]);
    const Mono& samples = samples_of(track);
    CHECK(samples.size() > 5 * music::sample_rate);
    CHECK(samples.size() < 20 * music::sample_rate);
    const auto [lowest, highest] = std::minmax_element(samples.begin(), samples.end());
    CHECK(std::max<int>(-*lowest, *highest) < 30'000);

    // The step across the seam is like the steps that lead up to it.
    int largest_step = 0;
    for (std::size_t at = samples.size() - 200; at < samples.size(); ++at) {
      largest_step = std::max(largest_step, std::abs(samples[at] - samples[at - 1]));
    }
    CHECK(std::abs(samples.front() - samples.back()) <= largest_step);
    CHECK(level_between(samples, 20, 150) > 800);
    CHECK(level_between(samples, 400, 2000) > 800);
  }
}

TEST_CASE("calm is the softest and dullest track, and aggressive the loudest and harshest") {
  for (const double low_hertz : {20, 3000}) {
    const auto level = [&](Track track) { return level_between(samples_of(track), low_hertz, 20'000); };
    for (const Track between : {Track::fast, Track::happy}) {
      CHECK(level(Track::calm) < level(between));
      CHECK(level(between) < level(Track::aggressive));
    }
  }
}

TEST_CASE("a note has its pitch, and what rings past the end sounds at the start") {
  music::Loop loop(2, 0.5);
  loop.play({.harmonics = {1}, .decay_seconds = 10, .release_seconds = 0.25F}, 1, ". A4");
  const Mono samples = loop.finish(0.5F);
  const auto cycles = [&](std::size_t from, std::size_t to) {
    int count = 0;
    for (std::size_t at = from + 1; at < to; ++at) count += samples[at - 1] <= 0 && samples[at] > 0;
    return count;
  };
  CHECK(cycles(22'050, 44'100) == 220);
  CHECK(cycles(50, 4460) == 44);
  CHECK(cycles(12'000, 22'000) == 0);
}
