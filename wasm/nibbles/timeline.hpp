#pragma once

#include <map>
#include <optional>
#include <vector>

#include "core/nibbles/replay.hpp"
#include "wasm/players/look.hpp"

namespace palestra::page {

/// A game as the page has it, finished or still growing, and the turn of it that is in view. Looking back
/// changes nothing of the game.
class Timeline {
 public:
  /// The replay must be one that `verify` finds sound.
  explicit Timeline(nibbles::Replay replay);

  void append(const nibbles::Turn& turn);

  const nibbles::Replay& replay() const { return replay_; }
  const std::vector<Look>& looks() const { return looks_; }
  const nibbles::Game& latest() const { return latest_; }
  const nibbles::Game& in_view() const { return earlier_ ? *earlier_ : latest_; }
  bool looking_back() const { return earlier_.has_value(); }

  /// Shows the board after that many turns. At the last turn or past it, the view follows the game again.
  void view(int turn_count);

  /// See nibbles::shut_in_turn. Nothing for a snake that has not lost.
  std::optional<int> shut_in_turn(int seat);

 private:
  std::map<int, std::optional<int>> shut_in_turns_;
  nibbles::Replay replay_;
  std::vector<Look> looks_;
  nibbles::Game latest_;
  std::optional<nibbles::Game> earlier_;
};

/// "flood ran into 👾 on turn 57", with what a faulting bot sent.
std::string describe_loss(const nibbles::Loss& loss, std::span<const Look> looks);
/// "flood wins", for a game that is over.
std::string describe_result(const nibbles::Game& game, std::span<const Look> looks);

}  // namespace palestra::page
