#pragma once

#include <cstdint>
#include <functional>

#include "core/battlesnake/board.hpp"
#include "core/battlesnake/champion/features.hpp"
#include "core/common/random.hpp"

// The strongest built-in. docs/battlesnake.md explains how it plays.
namespace palestra::battlesnake::champion {

/// The budget counts work, not time, so that a seed repeats a game. This much takes about a millisecond.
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
Choice search(const Board& board, int seat, Random& random, const Budget& budget, const Weights& weights);

/// The search of `champion-1`, on plain arrays. It also plays the boards that are too large for bitboards.
Choice first_search(const Board& board, int seat, Random& random, const Budget& budget);

}  // namespace palestra::battlesnake::champion
