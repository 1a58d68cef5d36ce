#pragma once

#include <array>
#include <string>

#include "wasm/pads/session.hpp"
#include "wasm/ui/theme.hpp"

namespace palestra::page::pads_ui {

/// What the room sees: the phase, the four pads, the score and the countdown.
class Arena {
 public:
  void draw(Session& session, ui::Rect area);

 private:
  void draw_pad(Session& session, pads::Pad pad, ui::Rect box);

  std::array<bool, pads::pad_count> pointer_down_{};
};

/// The phase in a few words, and a line under them.
struct Headline {
  std::string title;
  std::string hint;
  ui::Color color = ui::color::text;
};
Headline headline_of(const Session& session);

/// "0.412 s", or a dash.
std::string seconds_text(std::optional<pads::Milliseconds> time);

}  // namespace palestra::page::pads_ui
