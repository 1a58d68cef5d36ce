#pragma once

#include <memory>

#include "wasm/games/game_view.hpp"

namespace palestra::page {

/// It shows any match that is published under "darwin:open", in a form that LiveMatch::open takes.
std::unique_ptr<Screen> make_darwin_screen();
std::unique_ptr<GameView> make_darwin_view();

}  // namespace palestra::page
