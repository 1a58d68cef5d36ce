#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/battlesnake/replay.hpp"
#include "core/net/call.hpp"

// The host's side of the bots' protocol. docs/battlesnake.md describes it.
namespace palestra::battlesnake {

/// What requests say of a bot that has asked for no colour.
constexpr std::string_view default_color = "#888888";

enum class Route { greeting, start, move, end };
/// By Route.
using Routes = std::array<net::Url, 4>;
/// A bot's base URL, and the same with /start, /move and /end added to its path.
Routes routes_of(const net::Url& base);

/// What a player gave for one turn. Without a move, its last one is repeated.
struct Answer {
  std::optional<Move> move;
  std::string shout;
  /// Why a bot gave no move.
  std::optional<net::Fault> fault;
  float latency_ms = 0;
};
Answer judge_move(const net::Reply& reply);
/// As much of it as the protocol allows.
std::string cut_shout(std::string_view shout);

/// The answer to the GET before a game.
struct Greeting {
  Looks looks;
  /// What was wrong with it, in words; empty if nothing was.
  std::string problem;
  /// Nothing answered, or not with the status 200.
  bool down = false;
};
Greeting judge_greeting(const net::Reply& reply);
/// Longer than a game's timeout may be, since a bot that is only slow to wake is not down.
int greeting_timeout_ms(int timeout_ms);

/// Writes a game's requests. They go straight to text, since a JSON tree would cost as much as the round
/// trip, and what does not change is written once.
class Requests {
 public:
  /// `replay` gives the rules and the players.
  explicit Requests(const Replay& replay);

  /// Prepares the requests about a position. `turns` are those that led to it, or more; they give the
  /// latencies and the shouts. It may be empty.
  void describe(const Board& board, std::span<const Turn> turns);
  /// The seat's snake may be out.
  std::string body(int seat) const;

  /// The requests' "game".
  const std::string& game() const { return game_; }

 private:
  struct Seat {
    /// Its snake's JSON up to the latency, from the squad on, and whole.
    std::string opening;
    std::string closing;
    std::string text;
  };

  std::string game_;
  std::vector<Seat> seats_;
  std::string shared_;
};

/// The body that a seat was sent after that many turns of a replay.
std::string recorded_request(const Replay& replay, const Board& board, int seat);

}  // namespace palestra::battlesnake
