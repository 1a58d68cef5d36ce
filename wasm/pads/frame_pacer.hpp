#pragma once

#include <optional>

#include "core/pads/game.hpp"

namespace palestra::page::pads_ui {

/// Asks for the next frame. A press that arrives during a frame waits for it, which without a graphics card
/// takes tens of milliseconds. So while a target is shown, no frame is drawn that can be done without.
class FramePacer {
 public:
  void request_next_frame(const pads::Game& game);

 private:
  std::optional<double> due_ms_;
  /// How long after their time frames have been coming.
  double lateness_ms_ = 0;
};

}  // namespace palestra::page::pads_ui
