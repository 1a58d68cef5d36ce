#include "core/nibbles/board.hpp"

namespace palestra::nibbles {

Board::Board(int width, int height, int turn)
    : width_(width), height_(height), turn_(turn), ids_(area()), exits_(area()) {}

std::optional<int> Board::seat_of(int id) const {
  for (int seat = 0; seat < snake_count(); ++seat) {
    if (snakes_[seat].id == id) return seat;
  }
  return std::nullopt;
}

std::vector<Cell> Board::body(int seat) const {
  std::vector<Cell> cells(snakes_[seat].length);
  Cell next = snakes_[seat].tail;
  for (Cell& cell : cells) {
    cell = next;
    next = neighbour(cell, exit_of(cell));
  }
  return cells;
}

bool Board::is_safe(int seat, Direction direction) const {
  return direction != opposite(snakes_[seat].direction) && is_free(neighbour(snakes_[seat].head, direction));
}

void Board::add_snake(int id, Cell cell, Direction direction) {
  snakes_.push_back({id, cell, cell, direction});
  ++alive_count_;
  ids_[index_of(cell)] = static_cast<std::uint8_t>(id);
  exits_[index_of(cell)] = direction;
}

void Board::lay_snake(Cell tail, std::string_view path) {
  const int seat = snake_count();
  add_snake(seat + 1, tail, Direction::up);
  for (const char letter : path) {
    face(seat, directions[std::string_view("URDL").find(letter)]);
    extend(seat);
  }
}

void Board::face(int seat, Direction direction) {
  snakes_[seat].direction = direction;
  exits_[index_of(snakes_[seat].head)] = direction;
}

void Board::extend(int seat) {
  Snake& snake = snakes_[seat];
  snake.head = neighbour(snake.head, snake.direction);
  ++snake.length;
  const int index = index_of(snake.head);
  exits_[index] = snake.direction;
  ids_[index] = static_cast<std::uint8_t>(snake.id);
}

void Board::drop_tail(int seat) {
  Snake& snake = snakes_[seat];
  const int index = index_of(snake.tail);
  snake.tail = neighbour(snake.tail, exits_[index]);
  --snake.length;
  ids_[index] = 0;
}

void Board::remove(int seat) {
  while (snakes_[seat].length > 0) drop_tail(seat);
  snakes_[seat].alive = false;
  --alive_count_;
}

}  // namespace palestra::nibbles
