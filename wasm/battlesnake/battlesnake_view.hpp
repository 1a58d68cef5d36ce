#pragma once

#include <memory>

#include "wasm/games/game_view.hpp"

namespace palestra::page {

std::unique_ptr<GameView> make_battlesnake_view();

}  // namespace palestra::page
