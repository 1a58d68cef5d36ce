#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/games/protocol.hpp"
#include "core/nibbles/referee.hpp"

namespace palestra::games {

const Game& nibbles_game();

/// One game of Nibbles. Those who show it while it is played make it themselves, to see its referee.
class NibblesGame : public Match {
 public:
  /// The move of a snake that a person steers, given the way that it faces.
  using Steer = std::function<nibbles::Direction(nibbles::Person, nibbles::Direction)>;

  /// `timeout_ms` is 0 for none. Throws InputError if the players do not fit the board.
  NibblesGame(const nibbles::Rules& rules, std::vector<nibbles::Endpoint> players, Seed seed, int timeout_ms,
              Steer steer = {});
  explicit NibblesGame(const Setup& setup);

  /// A step is one turn.
  net::Step step() override;
  void answer(std::span<const net::Reply> replies) override;
  bool over() const override { return referee_.game().over(); }
  Result result() const override;
  Json record() const override;

  const nibbles::Referee& referee() const { return referee_; }
  void set_timeout(int timeout_ms) { timeout_ms_ = timeout_ms; }

 private:
  std::vector<nibbles::Endpoint> players_;
  int timeout_ms_;
  Steer steer_;
  nibbles::Referee referee_;
  nibbles::Questions questions_;
};

nibbles::Endpoint to_endpoint(const Entrant& entrant);

/// What each seat scores in a finished game.
std::vector<double> game_scores(const nibbles::Game& game);

/// For a terminal: a letter for each snake, with a capital and an arrow for its head.
std::string board_text(const nibbles::Game& game, const nibbles::Replay& replay);

/// One line, such as "2 (flood) ran into 1 (clockwise) at (4, 7) on turn 57".
std::string describe_loss(const nibbles::Loss& loss, const nibbles::Replay& replay);

}  // namespace palestra::games
