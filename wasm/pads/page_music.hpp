#pragma once

#include <array>
#include <optional>

#include "core/pads/pad.hpp"
#include "wasm/browser/channel.hpp"

namespace palestra::page::pads_ui {

/// Our four tracks through the browser's own audio.
class PageMusic {
 public:
  /// Nothing fades to silence. Until a track is first asked for, no audio is opened or synthesised.
  void play(std::optional<pads::Track> track, int volume);

  std::optional<pads::Track> playing() const { return track_; }
  /// It would be heard, but the browser has had no click or key yet.
  bool is_blocked() const;

 private:
  void load(pads::Track track);
  void load_the_rest();

  std::optional<pads::Track> track_;
  int volume_ = -1;
  std::array<bool, pads::track_count> loaded_{};
  browser::Subscription loading_;
};

}  // namespace palestra::page::pads_ui
