#include "wasm/pads/page_music.hpp"

#include <algorithm>
#include <utility>

#include "core/pads/music/tracks.hpp"

namespace palestra::page::pads_ui {

void PageMusic::play(std::optional<pads::Track> track, int volume) {
  if (track && std::exchange(volume_, volume) != volume) {
    browser::call("music:gain", pads::music::gain_of_volume(volume));
  }
  if (std::exchange(track_, track) == track) return;
  if (track) load(*track);
  const Json name = track ? Json(pads::track_names[pads::index_of(*track)]) : Json(nullptr);
  browser::call("music:play", Json::object({{"track", name}, {"fadeMs", pads::music::cross_fade_time}}));
}

bool PageMusic::is_blocked() const {
  if (!track_ || volume_ == 0) return false;
  const browser::Message blocked = browser::call("music:blocked");
  return blocked.data().boolean();
}

void PageMusic::load(pads::Track track) {
  if (std::exchange(loaded_[pads::index_of(track)], true)) return;
  const std::vector<std::int16_t> samples = pads::music::synthesise(track);
  browser::call("music:load",
                Json::object({{"track", pads::track_names[pads::index_of(track)]},
                              {"sampleRate", pads::music::sample_rate}}),
                {reinterpret_cast<const char*>(samples.data()), samples.size() * sizeof samples[0]});
  // One at a time, and before they are needed, so that synthesis is never part of a reaction time.
  loading_ = browser::after(50, [this] { load_the_rest(); });
}

void PageMusic::load_the_rest() {
  const auto missing = std::find(loaded_.begin(), loaded_.end(), false) - loaded_.begin();
  if (missing < pads::track_count) load(pads::all_tracks[missing]);
}

}  // namespace palestra::page::pads_ui
