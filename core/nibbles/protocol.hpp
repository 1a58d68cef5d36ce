#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/net/call.hpp"
#include "core/nibbles/board.hpp"
#include "core/nibbles/rules.hpp"

// The HTTP bots' requests and answers, as text. docs/nibbles-protocol.md describes them.
namespace palestra::nibbles {

/// Above the largest request: 16 snakes that turn on every cell of a 200 x 200 board make under 3 MB.
constexpr std::size_t max_request_bytes = 8 << 20;

/// What a player gave for one turn. With neither a direction nor a fault, the snake keeps its direction.
struct Answer {
  std::optional<Direction> direction;
  std::optional<Cause> fault;
  std::string detail;
  float latency_ms = 0;

  /// The fault in words; empty if there is none.
  std::string problem() const { return fault && detail.empty() ? std::string(name_of(*fault)) : detail; }
};

Answer judge_reply(const net::Reply& reply);

/// An answer without "direction" keeps the snake's. One that has other members instead, such as
/// {"move":"up"}, most likely means to turn; this says so. It is empty for any other reply.
std::string misnamed_direction(const net::Reply& reply);

/// The request bodies of one turn. What they share is written once.
class Requests {
 public:
  explicit Requests(const Board& board);
  /// For a living snake.
  std::string body(int seat) const;

 private:
  std::vector<std::string> snakes_;
  std::string shared_;
};

/// A harmless first turn, to see whether a bot answers. No game uses its snakes' ids, so a bot that keeps
/// state by id is not disturbed.
std::string probe_request();
std::string probe_request(const Rules& rules);
/// Longer than a game's timeout may be, since a bot that is merely slow is not down.
int probe_timeout_ms(int game_timeout_ms);
/// Why the bot that was probed is down. It is empty after any answer, even a wrong one.
std::string probe_problem(const net::Reply& reply);

using net::curl_command;

/// The bot's side: a position, and the snake that is asked.
struct Question {
  Board board;
  int seat = 0;
};

/// Throws InputError, naming the field, unless the body describes a possible position.
Question read_request(std::string_view body);
std::string answer_body(Direction direction);

}  // namespace palestra::nibbles

#ifndef PALESTRA_OWN_CODE
#include "compat/names.hpp"
#endif
