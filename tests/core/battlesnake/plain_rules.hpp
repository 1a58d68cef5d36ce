#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "core/battlesnake/rules.hpp"

// The rules step by step as docs/battlesnake.md words them, with no thought for speed. They check Board, and
// are the benchmark's baseline.
namespace palestra::battlesnake {

struct PlainSnake {
  std::vector<Cell> body;
  int health = max_health;
  std::optional<Cause> cause;
};

inline int count_cell(const std::vector<Cell>& cells, Cell cell, int from = 0) {
  return static_cast<int>(std::count(cells.begin() + from, cells.end(), cell));
}

inline void move_plainly(const Rules& rules, const std::vector<Cell>& food, const std::vector<Cell>& hazards,
                         Move move, PlainSnake& snake) {
  Cell head{snake.body[0].x + (move == Move::right) - (move == Move::left),
            snake.body[0].y + (move == Move::up) - (move == Move::down)};
  if (rules.wraps()) head = {(head.x + rules.width) % rules.width, (head.y + rules.height) % rules.height};
  snake.body.insert(snake.body.begin(), head);
  snake.body.pop_back();
  --snake.health;
  const bool eats = count_cell(food, head) > 0;
  for (int stack = eats ? 0 : count_cell(hazards, head); stack > 0 && !snake.cause; --stack) {
    snake.health = std::clamp(snake.health - rules.hazard_damage, 0, max_health);
    if (snake.health == 0) snake.cause = Cause::hazard;
  }
  if (eats) snake.health = max_health;
  if (eats) snake.body.push_back(snake.body.back());
  if (!snake.cause && snake.health == 0) snake.cause = Cause::out_of_health;
  const bool on_board = head.x >= 0 && head.x < rules.width && head.y >= 0 && head.y < rules.height;
  if (!snake.cause && !on_board) snake.cause = Cause::wall;
}

/// It leaves the food to the caller.
inline void play_plainly(const Rules& rules, const std::vector<Cell>& food, const std::vector<Cell>& hazards,
                         const Moves& moves, std::vector<PlainSnake>& snakes) {
  for (std::size_t seat = 0; seat < snakes.size(); ++seat) {
    if (!snakes[seat].cause) move_plainly(rules, food, hazards, moves[seat], snakes[seat]);
  }
  const std::vector<PlainSnake> moved = snakes;
  for (std::size_t seat = 0; seat < snakes.size(); ++seat) {
    const auto blame = [&](Cause cause) {
      snakes[seat].cause = std::min(cause, snakes[seat].cause.value_or(cause));
    };
    for (std::size_t other = 0; other < snakes.size(); ++other) {
      if (moved[seat].cause || moved[other].cause) continue;
      const std::vector<Cell>& own = moved[seat].body;
      const std::vector<Cell>& rival = moved[other].body;
      if (count_cell(rival, own[0], 1) > 0) blame(other == seat ? Cause::self : Cause::snake);
      if (other != seat && rival[0] == own[0] && rival.size() >= own.size()) blame(Cause::head);
    }
  }
  if (!rules.constricts()) return;
  for (PlainSnake& snake : snakes) {
    snake.health = max_health;
    if (snake.body.back() != snake.body.end()[-2]) snake.body.push_back(snake.body.back());
  }
}

}  // namespace palestra::battlesnake
