#pragma once

#include <optional>

#include "wasm/browser/page.hpp"
#include "wasm/snakes/series.hpp"

namespace palestra::page {

/// The side panel's account of the game in view: the replay's buttons, and each player's score, latency and
/// fate. `open_replay` is called with a file that the host picks. Gives the seat of a loser whose "See why"
/// was pressed.
std::optional<int> draw_game_panel(std::string_view game, Series& series,
                                   const browser::FilesHandler& open_replay);

}  // namespace palestra::page
