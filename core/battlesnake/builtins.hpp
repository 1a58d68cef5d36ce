#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string_view>

#include "core/battlesnake/board.hpp"
#include "core/common/random.hpp"

namespace palestra::battlesnake {

enum class Builtin : std::uint8_t { random, flood, champion, champion_1 };
constexpr std::array<std::string_view, 4> builtin_names{"random", "flood", "champion", "champion-1"};

/// What a built-in knows besides the board.
struct Thinking {
  Seed seed = 0;
  /// 0 for none. A short one cuts the champion's budget.
  int timeout_ms = 0;
  /// If set, the champion thinks until this says so. Its moves then cannot be repeated.
  std::function<bool()> out_of_time;
};

/// Built-ins keep no state: the same question and seed always get the same move.
Move choose_move(Builtin builtin, const Board& board, int seat, const Thinking& thinking);

}  // namespace palestra::battlesnake
