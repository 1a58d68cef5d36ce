#pragma once

#include <chrono>
#include <cstdio>

#include "core/games/battlesnake.hpp"

namespace palestra::cli {

/// The runner's flags for watching a game.
struct Watching {
  bool sequential = false;
  bool draw = false;
  bool colored = false;
  int delay_ms = 0;
  int duration_ms = 0;
  std::FILE* screen = stdout;
};

/// A game that draws its turns, and paces them, as those flags say.
class WatchedGame : public games::BattlesnakeGame {
 public:
  /// In the first game of a series, a bot that is down is an InputError. Later it only repeats its moves.
  WatchedGame(const games::Setup& setup, const Watching& watching, bool is_first);

  net::Step step() override;
  void answer(std::span<const net::Reply> replies) override;

 private:
  using Clock = std::chrono::steady_clock;

  void refuse_absent_bots() const;
  void show_any_new_turn();

  const Watching& watching_;
  bool is_first_;
  int shown_turn_ = -1;
  Clock::time_point next_turn_at_;
};

}  // namespace palestra::cli
