#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>
#include <span>

#include "core/pads/pad.hpp"

namespace palestra::bridge {

/// Loops one of four tracks, and fades between them. SDL2_mixer's own fades start from silence or full
/// volume, so they click when a quick player changes the track in the middle of one.
class CrossFader {
 public:
  /// Interleaved stereo at music::sample_rate.
  using Samples = std::span<const std::int16_t>;

  /// No track may be empty. The samples must outlive the fader.
  explicit CrossFader(const std::array<Samples, pads::track_count>& tracks);

  /// These two may be called while another thread renders.
  void play(std::optional<pads::Track> track);
  void set_volume(int percent);

  void render(std::span<std::int16_t> stereo);

 private:
  struct Voice {
    Samples samples;
    std::size_t position = 0;
    float gain = 0;
  };

  std::array<Voice, pads::track_count> voices_;
  float master_gain_ = 1;
  std::atomic<int> wanted_track_ = -1;
  std::atomic<int> volume_ = 100;
};

}  // namespace palestra::bridge
