#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/common/random.hpp"
#include "core/nibbles/board.hpp"
#include "core/nibbles/rules.hpp"

namespace palestra::nibbles {

enum class Builtin : std::uint8_t { clockwise, random, flood };
constexpr std::array<std::string_view, 3> builtin_names{"clockwise", "random", "flood"};

/// What a built-in knows besides the board.
struct Circumstances {
  Preset preset = Preset::classic;
  Ending ending = Ending::first_crash;
  Seed seed = 0;
  /// 0 for none.
  int timeout_ms = 0;
};

/// Built-ins keep no state: the same question always gets the same move.
Direction choose_move(Builtin builtin, const Board& board, int seat, const Circumstances& circumstances);

}  // namespace palestra::nibbles
