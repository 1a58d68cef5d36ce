#pragma once

#include "core/games/game.hpp"

namespace palestra::games {

/// The smallest game there is: each player throws a die, and the higher throw wins.
const Game& dice_game();

}  // namespace palestra::games
