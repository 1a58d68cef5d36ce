#pragma once

#include <cstdint>
#include <functional>

#include "core/battlesnake/board.hpp"
#include "core/common/random.hpp"

// The strongest built-in: an alpha-beta search in which the nearest rivals know its move and join against it.
namespace palestra::battlesnake::champion {

/// The budget counts work, not time, so that a seed repeats a game. A unit is about one cell surveyed, and
/// this many take about a millisecond.
constexpr std::int64_t work_per_ms = 50'000;

struct Budget {
  std::int64_t work = 0;
  /// If set, it is asked about ten times a millisecond, and can end the search sooner.
  std::function<bool()> out_of_time;
};

struct Choice {
  Move move = Move::up;
  int score = 0;
  /// Turns fully searched. The first is always searched, whatever the budget.
  int depth = 0;
};

/// `random` decides among equal moves.
Choice search(const Board& board, int seat, Random& random, const Budget& budget);

}  // namespace palestra::battlesnake::champion
