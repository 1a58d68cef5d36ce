#pragma once

#include "core/battlesnake/referee.hpp"
#include "core/games/protocol.hpp"

namespace palestra::games {

const Game& battlesnake_game();
const Protocol& battlesnake_protocol();

/// One game of Battlesnake. Those who show it while it is played make it themselves, to see its referee.
class BattlesnakeGame : public Match {
 public:
  /// Throws InputError if the players cannot play under the rules.
  BattlesnakeGame(const Setup& setup, battlesnake::Referee::Options options);

  net::Step step() override { return referee_.step(); }
  void answer(std::span<const net::Reply> replies) override { referee_.answer(replies); }
  bool over() const override { return referee_.over(); }
  Result result() const override;
  Json record() const override;

  const battlesnake::Referee& referee() const { return referee_; }
  void set_timeout(int timeout_ms) { referee_.set_timeout(timeout_ms); }

 private:
  battlesnake::Referee referee_;
};

/// A line for each snake that is out, in the order in which they went.
std::vector<std::string> describe_exits(const battlesnake::Replay& replay, const battlesnake::Board& board);

}  // namespace palestra::games
