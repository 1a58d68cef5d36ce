#pragma once

#include <functional>
#include <vector>

namespace palestra::league {

constexpr int unpaired = -1;

/// Pairs as many of the players 0 to `count` - 1 as `allowed` permits, and gives each one's partner.
///
/// Of the ways to pair them all it takes the one in which player 0 has the earliest partner, then the next
/// player left, and so on. Player 0 is left out only if nobody is allowed to it.
std::vector<int> pair_in_order(int count, const std::function<bool(int, int)>& allowed);

}  // namespace palestra::league
