#pragma once

#include <span>
#include <vector>

#include "core/nibbles/endpoints.hpp"
#include "core/nibbles/protocol.hpp"
#include "core/nibbles/replay.hpp"

namespace palestra::nibbles {

/// The seed of the `index`th game of a series. The first game has the series' own, so the seed reported for
/// any game plays that game again alone.
Seed game_seed(Seed series_seed, std::int64_t index);

/// One turn's questions. The host posts the requests, all at once, and hands each reply to `take_reply`.
struct Questions {
  struct Request {
    int seat = 0;
    const net::Url* url = nullptr;
    std::string body;
  };
  std::vector<Request> requests;
  /// By seat. Those of built-ins are already here.
  std::vector<Answer> answers;

  void take_reply(std::size_t request, const net::Reply& reply) {
    answers[requests[request].seat] = judge_reply(reply);
  }
};

/// Runs one game from a seed, and records it. It does no I/O: the host asks the players about `board()`, and
/// hands their answers to `play`.
///
/// The starts and the orders of moves depend on the seed and the seats alone, so one seed with the players in
/// another order gives the other half of a pair.
class Referee {
 public:
  /// Throws InputError if the players do not fit the board.
  Referee(const Rules& rules, std::vector<Identity> players, Seed seed);

  const Game& game() const { return game_; }
  const Board& board() const { return game_.board(); }
  const Replay& replay() const { return replay_; }

  /// What a built-in answers in that seat. `timeout_ms` is 0 for none.
  Answer ask(Builtin builtin, int seat, int timeout_ms) const;

  /// Built-ins think now, before anything is sent, so that their time is not counted against the bots.
  Questions questions(std::span<const Endpoint> players, int timeout_ms) const;

  /// Plays a turn from one answer for each seat; those of snakes that are gone are ignored.
  void play(std::span<const Answer> answers);

 private:
  Random random_;
  Replay replay_;
  Game game_;
};

}  // namespace palestra::nibbles
