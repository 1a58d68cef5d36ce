#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/battlesnake/builtins.hpp"
#include "core/battlesnake/game.hpp"
#include "core/battlesnake/protocol.hpp"
#include "core/net/endpoints.hpp"

namespace palestra::battlesnake {

/// The built-in that a player's "url" names, if it does.
std::optional<Builtin> builtin_of(std::string_view url);

/// A record of a game that has not begun: its rules, starts and first food.
Replay opening_record(const Rules& rules, std::span<const net::Endpoint> players, const Board& board,
                      Seed seed);
/// Plays a turn and notes its moves, food and hazards in `turn`.
void play_and_record(Game& game, const Moves& moves, Turn& turn);

/// Plays one game from a seed, and records it. It does no I/O, but hands out each bot's calls in the
/// protocol's order: GET, /start, a /move each turn, and /end.
///
/// The starts depend on the seed and the seats alone, so one seed with the players in another order gives
/// another game of a fair set.
class Referee : public net::Task {
 public:
  struct Options {
    /// Games that share a seed need different values here, or they would share their ids.
    std::uint64_t id_salt = 0;
    /// Calls one bot at a time.
    bool sequential = false;
    /// The move of a seat that a person steers, given its last.
    std::function<Move(int seat, Move last)> steer;
  };

  /// Throws InputError if a player's "url" is none, or the players cannot play under these rules.
  Referee(const Rules& rules, std::span<const net::Endpoint> players, Seed seed, Options options);

  /// A step is one turn at most.
  net::Step step() override;
  void answer(std::span<const net::Reply> replies) override;
  bool over() const override { return phase_ == Phase::over; }

  /// From the next call on; 0 for none. Bots are still told the timeout that the game began with.
  void set_timeout(int timeout_ms) { timeout_ms_ = timeout_ms; }

  const Board& board() const { return game_.board(); }
  const Replay& replay() const { return replay_; }
  /// Whether the bots have been greeted, so that the replay has their looks.
  bool greeted() const { return phase_ != Phase::greeting; }

  struct Absence {
    int seat = 0;
    std::string problem;
  };
  /// The bots that were down when they were greeted.
  const std::vector<Absence>& absences() const { return absences_; }

 private:
  /// The first four are in the order of Route.
  enum class Phase { greeting, starting, moving, ending, over };

  struct Seat {
    std::optional<Builtin> builtin;
    /// By Route; empty unless it is an HTTP bot.
    std::vector<net::Url> urls;
  };

  void begin_phase();
  void end_phase();
  void play_turn();

  Options options_;
  Seed seed_;
  int timeout_ms_;
  Game game_;
  Replay replay_;
  std::vector<Seat> seats_;
  std::optional<Requests> requests_;
  std::vector<Absence> absences_;
  Phase phase_ = Phase::greeting;
  /// The seats to call in this phase, and how many of them have replied.
  std::vector<int> called_;
  std::size_t replied_ = 0;
  std::vector<Answer> answers_;
};

}  // namespace palestra::battlesnake
