#pragma once

#include <vector>

#include "core/battlesnake/board.hpp"
#include "core/common/random.hpp"

namespace palestra::battlesnake {

/// How many snakes can start on a board of that size.
int start_capacity(const Rules& rules);

/// The position of turn 0: the snakes on their starts, and the first food. The rules must be playable.
Board deal_board(const Rules& rules, int snake_count, Random& random);

/// Whether new food may fall here: the cell has no food or snake, and is not next to a living head.
bool takes_food(const Board& board, Cell cell);
/// Drops one food on a random cell that takes it. Returns false if there is none.
bool drop_food(Board& board, Random& random);

}  // namespace palestra::battlesnake
