#pragma once

#include <cstdint>
#include <vector>

#include "core/pads/music/synth.hpp"
#include "core/pads/pad.hpp"

namespace palestra::pads::music {

/// How long one track takes to give way to the next.
constexpr Milliseconds cross_fade_time = 300;

/// One of our four tracks: a seamless loop of mono samples at `sample_rate`.
std::vector<std::int16_t> synthesise(Track track);

/// The gain of a volume setting. Squared, so that equal steps sound about equal.
constexpr float gain_of_volume(int percent) {
  return static_cast<float>(percent * percent) / 10'000;
}

}  // namespace palestra::pads::music
