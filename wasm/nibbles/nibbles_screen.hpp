#pragma once

#include <memory>

#include "wasm/games/game_view.hpp"

namespace palestra::page {

/// It listens to two topics: "pad:press", whose data is "q", "e", "z" or "c", for a person on the pads; and
/// "nibbles:open", whose data is a replay to show.
std::unique_ptr<Screen> make_nibbles_screen();
std::unique_ptr<GameView> make_nibbles_view();

}  // namespace palestra::page
