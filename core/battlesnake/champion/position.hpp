#pragma once

#include <algorithm>
#include <vector>

#include "core/battlesnake/board.hpp"
#include "core/battlesnake/champion/cell_set.hpp"
#include "core/common/hash.hpp"

namespace palestra::battlesnake::champion {

/// No line of the search is longer than this many turns.
constexpr int max_plies = 64;
constexpr int wall = -1;

struct Body {
  std::int16_t head = 0;
  /// Places in Arena::paths.
  std::int16_t head_place = 0;
  std::int16_t tail_place = 0;
  /// For how many turns the tail stays where it is.
  std::int16_t stacked = 0;
  std::int16_t length = 0;
  /// 0 once it is out.
  std::int16_t health = 0;

  bool alive() const { return health > 0; }
};

/// What changes from turn to turn. It is small, so the search copies it instead of taking moves back.
template <int words>
struct Position {
  CellSet<words> occupied;
  CellSet<words> food;
  int alive_count = 0;
  /// The champion is snake 0, and the rivals that were alive at the root follow.
  std::array<Body, max_snakes> snakes;
};

/// What stays the same throughout a search, and the rules of a turn on bitboards. No new food falls.
template <int words>
class Arena {
 public:
  using Set = CellSet<words>;

  static bool fits(const Board& board) { return board.area() <= 64 * words && board.width() < 64; }

  Arena(const Board& start, int seat) : board(start), squares(start.area()) {
    for (int index = 0; index < board.area(); ++index) add_square(index);
    for (const Cell cell : board.food()) root.food.add(board.index_of(cell));
    add_snake(seat);
    for (int other = 0; other < board.snake_count(); ++other) {
      if (other != seat && board.snake(other).alive) add_snake(other);
    }
    root.alive_count = snake_count;
  }

  /// The cells next to any of these. It may hold bits beyond the board.
  [[gnu::always_inline]] Set around(const Set& cells) const {
    const int width = board.width();
    const Set near =
        (cells - right_column) << 1 | (cells - left_column) >> 1 | cells << width | cells >> width;
    if (!board.wraps()) return near;
    const int top_row = board.area() - width;
    return near | (cells & right_column) >> (width - 1) | (cells & left_column) << (width - 1) |
           Set::placed(cells.bits[0], top_row) | Set::placed(cells.row_from(top_row), 0);
  }

  /// The cells that no head can enter on this turn.
  Set blocked(const Position<words>& position) const {
    Set cells = position.occupied;
    for (int snake = 0; snake < snake_count; ++snake) {
      const Body& body = position.snakes[snake];
      if (body.alive() && body.stacked == 0) cells.remove(paths[body.tail_place]);
    }
    return cells;
  }

  /// The health that a move to `cell` leaves, which is 0 if it is fatal whatever the other heads do.
  int health_after(const Position<words>& position, const Set& blocked, int snake, int cell) const {
    if (cell == wall || blocked.has(cell)) return 0;
    if (position.food.has(cell)) return max_health;
    return std::clamp(position.snakes[snake].health - 1 - squares[cell].damage, 0, max_health);
  }

  /// Overwrites the paths beyond `from`, so only one line of play can be held at a time.
  Position<words> after(const Position<words>& from, const Set& blocked, const Moves& moves) {
    Position<words> next = from;
    next.occupied = blocked;
    for (int snake = 0; snake < snake_count; ++snake) {
      Body& body = next.snakes[snake];
      if (!body.alive()) continue;
      const int cell = squares[body.head].next[static_cast<int>(moves[snake])];
      body.health = static_cast<std::int16_t>(health_after(from, blocked, snake, cell));
      body.stacked > 0 ? --body.stacked : ++body.tail_place;
      paths[++body.head_place] = body.head = static_cast<std::int16_t>(cell);
      if (!body.alive() || !from.food.has(cell)) continue;
      next.food.remove(cell);
      ++body.length;
      ++body.stacked;
    }
    unsigned losers = 0;
    for (int snake = 0; snake < snake_count; ++snake) {
      if (from.snakes[snake].alive() && is_out(next, snake)) losers |= 1U << snake;
    }
    for (int snake = 0; snake < snake_count; ++snake) {
      Body& body = next.snakes[snake];
      if ((losers >> snake & 1) != 0) {
        for (int place = body.tail_place; place < body.head_place; ++place)
          next.occupied.remove(paths[place]);
        body.health = 0;
        --next.alive_count;
      } else if (body.alive()) {
        next.occupied.add(body.head);
        if (board.constricts()) constrict(body);
      }
    }
    return next;
  }

  std::uint64_t key_of(const Position<words>& position) const {
    std::uint64_t key = 0;
    const auto add = [&key](std::uint64_t word) { key = (key ^ key >> 29 ^ word) * golden_gamma; };
    for (const std::uint64_t word : (position.occupied | position.food).bits) add(word);
    for (int snake = 0; snake < snake_count; ++snake) {
      const Body& body = position.snakes[snake];
      if (!body.alive()) continue;
      add(body.head | paths[body.tail_place] << 10 | body.health << 20);
      add(body.length | paths[std::max<int>(body.head_place - 1, body.tail_place)] << 16);
    }
    return key;
  }

  struct Square {
    Cell cell;
    std::array<std::int16_t, 4> next{};
    int damage = 0;
  };

  const Board& board;
  std::vector<Square> squares;
  /// Each snake's cells from tail to head, with room for the moves of the search.
  std::vector<std::int16_t> paths;
  /// Without the hazards that kill at a touch.
  Set passable;
  Set hazards;
  Set left_column;
  Set right_column;
  int snake_count = 0;
  Position<words> root;

 private:
  void add_square(int index) {
    Square& square = squares[index];
    square.cell = board.cell_at(index);
    for (const Move move : all_moves) {
      const Cell to = board.step(square.cell, move);
      square.next[static_cast<int>(move)] =
          static_cast<std::int16_t>(board.contains(to) ? board.index_of(to) : wall);
    }
    square.damage = board.hazard_count(square.cell) * board.hazard_damage();
    if (square.damage < max_health - 1) passable.add(index);
    if (square.damage > 0) hazards.add(index);
    if (square.cell.x == 0) left_column.add(index);
    if (square.cell.x == board.width() - 1) right_column.add(index);
  }

  void add_snake(int seat) {
    const Snake& snake = board.snake(seat);
    Body& body = root.snakes[snake_count++];
    body.tail_place = static_cast<std::int16_t>(paths.size());
    for (int index = snake.length - 1; index >= 0; --index) {
      body.head = static_cast<std::int16_t>(board.index_of(board.segment(seat, index)));
      if (root.occupied.has(body.head) && index < snake.length - 1) {
        ++body.stacked;
      } else {
        paths.push_back(body.head);
      }
      root.occupied.add(body.head);
    }
    body.head_place = static_cast<std::int16_t>(paths.size() - 1);
    body.length = static_cast<std::int16_t>(snake.length);
    body.health = static_cast<std::int16_t>(snake.health);
    paths.resize(paths.size() + max_plies + 1);
  }

  bool is_out(const Position<words>& position, int snake) const {
    const Body& body = position.snakes[snake];
    for (int other = 0; other < snake_count; ++other) {
      const Body& rival = position.snakes[other];
      if (rival.head == body.head && other != snake && rival.alive() && rival.length >= body.length)
        return true;
    }
    return !body.alive();
  }

  static void constrict(Body& body) {
    body.health = max_health;
    if (body.stacked > 0) return;
    ++body.length;
    ++body.stacked;
  }
};

}  // namespace palestra::battlesnake::champion
