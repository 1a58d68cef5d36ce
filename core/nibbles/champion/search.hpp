#pragma once

#include <cstdint>

#include "core/nibbles/builtins.hpp"
#include "core/nibbles/champion/position.hpp"

// The strongest built-in. docs/champion.md explains how it plays and how it was tuned.
namespace palestra::nibbles::champion {

/// Scores are in hundredths of a cell of open ground, which has one cell and two edges.
struct Weights {
  int cell = 28;
  int edge = 36;
  /// For each move that one side can outlast the other, once they cannot meet.
  int decided_move = 100;
  /// What a head-on crash is worth. It is far below even, since it wins nothing.
  int head_on = -20'000;
  /// How many moves ahead tails are counted on to move away.
  int horizon = 48;
  /// The same, once no rival can be met within that.
  int horizon_alone = 48;
};

Weights weights_for(Preset preset);

/// The budget counts work, not time, so that a seed repeats a game. This much takes about a millisecond.
constexpr std::int64_t work_per_ms = 34'000;

struct Choice {
  Direction move = Direction::up;
  int score = 0;
  /// Turns fully searched.
  int depth = 0;
  std::int64_t positions = 0;

  bool operator==(const Choice&) const = default;
};

Choice search(const Board& board, int seat, const Circumstances& circumstances, std::int64_t work_budget,
              const Weights& weights, const TerrainMaker& make_terrain = make_bitboard_terrain);

}  // namespace palestra::nibbles::champion
