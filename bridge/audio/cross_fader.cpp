#include "bridge/audio/cross_fader.hpp"

#include <algorithm>

#include "core/pads/music/tracks.hpp"

namespace palestra::bridge {
namespace {

constexpr float fade_step = 1000.0F / (pads::music::cross_fade_time * pads::music::sample_rate);

float approach(float gain, float goal) {
  return std::clamp(goal, gain - fade_step, gain + fade_step);
}

}  // namespace

CrossFader::CrossFader(const std::array<Samples, pads::track_count>& tracks) {
  for (std::size_t index = 0; index < tracks.size(); ++index) voices_[index].samples = tracks[index];
}

void CrossFader::play(std::optional<pads::Track> track) {
  wanted_track_ = track ? pads::index_of(*track) : -1;
}

void CrossFader::set_volume(int percent) {
  volume_ = percent;
}

void CrossFader::render(std::span<std::int16_t> stereo) {
  const int wanted = wanted_track_;
  const float volume = pads::music::gain_of_volume(volume_);
  if (std::all_of(voices_.begin(), voices_.end(), [](const Voice& voice) { return voice.gain == 0; })) {
    master_gain_ = volume;
    if (wanted < 0) return std::fill(stereo.begin(), stereo.end(), 0);
  }

  for (std::size_t at = 0; at + 1 < stereo.size(); at += 2) {
    float left = 0;
    float right = 0;
    for (int index = 0; index < pads::track_count; ++index) {
      Voice& voice = voices_[index];
      voice.gain = approach(voice.gain, index == wanted ? 1 : 0);
      // A track that has faded out starts afresh the next time.
      if (voice.gain == 0 || voice.position + 1 >= voice.samples.size()) voice.position = 0;
      if (voice.gain == 0) continue;
      left += voice.gain * voice.samples[voice.position++];
      right += voice.gain * voice.samples[voice.position++];
    }
    master_gain_ = approach(master_gain_, volume);
    stereo[at] = static_cast<std::int16_t>(std::clamp<float>(master_gain_ * left, INT16_MIN, INT16_MAX));
    stereo[at + 1] = static_cast<std::int16_t>(std::clamp<float>(master_gain_ * right, INT16_MIN, INT16_MAX));
  }
}

}  // namespace palestra::bridge
