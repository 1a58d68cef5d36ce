#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string_view>

#include "core/common/random.hpp"
#include "core/nibbles/board.hpp"
#include "core/nibbles/rules.hpp"

namespace palestra::nibbles {

enum class Builtin : std::uint8_t {
  clockwise,
  random,
  flood,
  champion_easy,
  champion,
  champion_hard,
  champion_1
};
constexpr std::array<std::string_view, 7> builtin_names{
    "clockwise", "random", "flood", "champion-easy", "champion", "champion-hard", "champion-1"};

/// What a built-in knows besides the board.
struct Circumstances {
  Preset preset = Preset::classic;
  Ending ending = Ending::first_crash;
  Seed seed = 0;
  /// 0 for none. A short one cuts the champion's budget.
  int timeout_ms = 0;
  /// If set, the champion thinks until this says so, whatever its level. Its moves then cannot be repeated.
  std::function<bool()> out_of_time;
};

/// A request does not name the preset, but a snake's length gives it away by turn 6.
Preset infer_preset(const Board& board, int seat);

/// Built-ins keep no state: the same question always gets the same move.
Direction choose_move(Builtin builtin, const Board& board, int seat, const Circumstances& circumstances);

}  // namespace palestra::nibbles
