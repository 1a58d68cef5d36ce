#pragma once

#include "wasm/pads/session.hpp"

namespace palestra::page::pads_ui {

/// The bridge, the board and the sound, each with its state and, where it has failed, the remedy.
class HardwarePanel {
 public:
  void draw(Session& session);

 private:
  void draw_bridge_ports(Hardware& hardware);

  double ports_listed_at_ms_ = -1e9;
};

}  // namespace palestra::page::pads_ui
