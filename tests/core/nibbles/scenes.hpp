#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/nibbles/endpoints.hpp"
#include "core/nibbles/referee.hpp"
#include "tests/support/testing.hpp"

namespace palestra::nibbles {

/// A turn from one letter for each seat (U, R, D, L, or - for no move), and the seats in their order.
inline Turn turn_of(std::string_view moves, std::initializer_list<int> order) {
  Turn turn;
  for (std::size_t seat = 0; seat < moves.size(); ++seat) {
    if (moves[seat] != '-') turn.moves[seat] = directions[std::string_view("URDL").find(moves[seat])];
  }
  for (const int seat : order) turn.order[turn.mover_count++] = static_cast<std::uint8_t>(seat);
  return turn;
}

inline void play_builtin_turn(Referee& referee, const std::vector<Builtin>& players) {
  std::vector<Answer> answers(players.size());
  for (int seat = 0; seat < referee.board().snake_count(); ++seat) {
    if (referee.board().snake(seat).alive) answers[seat] = referee.ask(players[seat], seat, 0);
  }
  referee.play(answers);
}

inline Referee play_builtins(const Rules& rules, const std::vector<Builtin>& players, Seed seed) {
  Referee referee(rules, std::vector<Identity>(players.size()), seed);
  while (!referee.game().over()) play_builtin_turn(referee, players);
  return referee;
}

}  // namespace palestra::nibbles
