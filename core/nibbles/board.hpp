#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/nibbles/geometry.hpp"

namespace palestra::nibbles {

constexpr int max_snake_id = 255;

/// Code names a snake by its *seat*, its index from 0. Bots and files know it by its id.
struct Snake {
  int id = 0;
  Cell head;
  Cell tail;
  Direction direction = Direction::up;
  int length = 1;
  bool alive = true;
};

/// A position: what the bots are asked about.
///
/// Each body cell holds the direction in which the body leaves it, so a snake needs no list of its own and
/// moving one costs the same at any length.
class Board {
 public:
  Board(int width, int height, int turn = 1);

  int width() const { return width_; }
  int height() const { return height_; }
  /// The turn about to be played, from 1.
  int turn() const { return turn_; }
  const std::vector<Snake>& snakes() const { return snakes_; }
  const Snake& snake(int seat) const { return snakes_[seat]; }
  int snake_count() const { return static_cast<int>(snakes_.size()); }
  int alive_count() const { return alive_count_; }
  std::optional<int> seat_of(int id) const;

  bool contains(Cell cell) const { return cell.x >= 0 && cell.x < width_ && cell.y >= 0 && cell.y < height_; }
  /// Column by column, as in a request's map.
  int index_of(Cell cell) const { return cell.x * height_ + cell.y; }
  int area() const { return width_ * height_; }
  /// The id of the snake on a cell of the board, or 0.
  int id_at(Cell cell) const { return ids_[index_of(cell)]; }
  const std::vector<std::uint8_t>& ids() const { return ids_; }
  bool is_free(Cell cell) const { return contains(cell) && id_at(cell) == 0; }
  /// Which way the body goes on from one of its cells; at the head, the way that it faces.
  Direction exit_of(Cell cell) const { return exits_[index_of(cell)]; }
  /// Tail first.
  std::vector<Cell> body(int seat) const;
  /// Whether the snake could go that way if it moved first: not backwards, and onto a free cell.
  bool is_safe(int seat, Direction direction) const;

  /// Seats a one-cell snake on a free cell.
  void add_snake(int id, Cell cell, Direction direction);
  /// Seats the next id along a path of U, R, D and L from its tail, for making up a position.
  void lay_snake(Cell tail, std::string_view path);
  void face(int seat, Direction direction);
  /// Moves the head onto the free cell that it faces.
  void extend(int seat);
  void drop_tail(int seat);
  void remove(int seat);
  void next_turn() { ++turn_; }

 private:
  int width_;
  int height_;
  int turn_;
  int alive_count_ = 0;
  std::vector<std::uint8_t> ids_;
  std::vector<Direction> exits_;
  std::vector<Snake> snakes_;
};

}  // namespace palestra::nibbles
