#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/battlesnake/replay.hpp"

// Reads requests: those that a served built-in gets, and those in the runner's log.
namespace palestra::battlesnake {

struct RequestedSnake {
  std::string id;
  int health = 0;
  std::vector<Cell> body;
};

/// A request's "board".
struct RequestedBoard {
  std::vector<RequestedSnake> snakes;
  std::vector<Cell> food;
  std::vector<Cell> hazards;
};

/// The rules that a request states. A mode that we do not know is refused, or else taken as standard.
Rules read_requested_rules(JsonView request, bool refuse_unknown_mode);
/// Throws InputError unless each body is a chain of cells that no other segment crosses.
RequestedBoard read_requested_board(JsonView json, const Rules& rules);

/// A position, and the snake that is asked.
struct Question {
  Rules rules;
  std::string game_id;
  Board board;
  int seat = 0;
};

/// Throws InputError, naming the field, unless the body describes a possible position.
Question read_move_request(std::string_view body);
std::string answer_body(Move move);

}  // namespace palestra::battlesnake
