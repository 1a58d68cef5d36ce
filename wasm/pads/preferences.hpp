#pragma once

#include <optional>
#include <string>

#include "core/pads/game.hpp"
#include "core/pads/protocol.hpp"
#include "wasm/ui/stored.hpp"

namespace palestra::page::pads_ui {

/// What the Pads screen remembers between visits.
class Preferences {
 public:
  static constexpr int max_idle_seconds = 3600;

  Preferences();
  void save();

  pads::Mode mode = pads::Mode::classic;
  /// 0 is never.
  int idle_seconds = 0;
  int volume = 100;
  bool muted = false;
  std::string player;

  /// Empty is the bridge that served the page, if one did.
  std::string bridge_address;
  std::string bridge_token;
  /// The last port that was chosen by hand, to ask a restarted bridge for.
  std::optional<pads::protocol::Port> port;
  bool uses_web_serial = false;

 private:
  ui::Stored stored_{"palestra-pads-settings", 1};
};

}  // namespace palestra::page::pads_ui
