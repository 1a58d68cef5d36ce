#pragma once

#include "wasm/browser/page.hpp"
#include "wasm/nibbles/series.hpp"

namespace palestra::page {

/// The side panel's account of the game in view: each player's score, latency and fate, and the replay's
/// buttons. `open_replay` is called with a file that the host picks. Gives the seat of a loser whose "See
/// why" was pressed.
std::optional<int> draw_game_panel(Series& series, const browser::FilesHandler& open_replay);

}  // namespace palestra::page
