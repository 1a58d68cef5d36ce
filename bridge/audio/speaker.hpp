#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bridge/audio/cross_fader.hpp"
#include "bridge/audio/music_folder.hpp"

namespace palestra::bridge {

/// The sound card, through SDL2_mixer. With no card it plays nothing, and says why.
class Speaker {
 public:
  /// Plays the user's `files`, or else our own tracks. Throws InputError if one cannot be decoded.
  explicit Speaker(const std::optional<TrackFiles>& files);
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  bool is_available() const { return fader_.has_value(); }
  const std::string& why_unavailable() const { return failure_; }

  /// Nothing fades to silence.
  void play(std::optional<pads::Track> track);
  void set_volume(int percent);

 private:
  /// A member, so that the card is also closed when the constructor throws.
  struct Device {
    ~Device();
    bool is_open = false;
  };

  Device device_;
  std::string failure_;
  std::array<std::vector<std::int16_t>, pads::track_count> tracks_;
  std::optional<CrossFader> fader_;
};

}  // namespace palestra::bridge
