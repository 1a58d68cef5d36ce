#pragma once

#include <cstdint>
#include <optional>

#include "wasm/pads/session.hpp"

namespace palestra::page::pads_ui {

/// The mode, Start and Stop.
void draw_game_controls(Session& session, std::optional<std::int64_t> seed);
/// The chart of reaction times, and the settings. No `seed` draws one.
void draw_game_panel(Session& session, std::optional<std::int64_t>& seed);
void draw_top_ten(Session& session);

}  // namespace palestra::page::pads_ui
