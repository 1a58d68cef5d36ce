#include "core/battlesnake/starts.hpp"

#include <algorithm>
#include <cstdlib>

namespace palestra::battlesnake {
namespace {

constexpr int least_side_with_fixed_starts = 7;
constexpr int usual_side = 11;

Cell centre_of(int width, int height) {
  return {(width - 1) / 2, (height - 1) / 2};
}

bool is_square_of_at_least(const Board& board, int side) {
  return board.width() == board.height() && board.width() >= side;
}

void start_on_corners_and_sides(Board& board, int snake_count, Random& random) {
  const int low = 1;
  const int middle = (board.width() - 1) / 2;
  const int high = board.width() - 2;
  std::array<Cell, 4> first{{{low, low}, {low, high}, {high, low}, {high, high}}};
  std::array<Cell, 4> second{{{low, middle}, {middle, low}, {middle, high}, {high, middle}}};
  random.shuffle(first);
  random.shuffle(second);
  if (random.below(2) == 1) std::swap(first, second);
  for (int seat = 0; seat < snake_count; ++seat) board.add_snake(seat < 4 ? first[seat] : second[seat - 4]);
}

void start_in_quadrants(Board& board, int snake_count, Random& random) {
  const int half = board.width() / 2;
  const int outer = half / 3;
  const int inner = half - outer;
  const int last = board.width() - 1;
  std::array<std::array<Cell, 4>, 4> quadrants;
  for (int quadrant = 0; quadrant < 4; ++quadrant) {
    quadrants[quadrant] = {{{outer, outer}, {inner, outer}, {outer, inner}, {inner, inner}}};
    for (Cell& cell : quadrants[quadrant]) {
      cell = {quadrant % 2 == 1 ? last - cell.x : cell.x, quadrant >= 2 ? last - cell.y : cell.y};
    }
    random.shuffle(quadrants[quadrant]);
  }
  const int first = random.below(4);
  for (int seat = 0; seat < snake_count; ++seat) board.add_snake(quadrants[(first + seat) % 4][seat / 4]);
}

void start_anywhere(Board& board, int snake_count, Random& random) {
  std::vector<Cell> cells;
  for (int index = 0; index < board.area(); ++index) {
    const Cell cell = board.cell_at(index);
    if ((cell.x + cell.y) % 2 == 0 && cell != centre_of(board.width(), board.height())) cells.push_back(cell);
  }
  random.shuffle(cells);
  for (int seat = 0; seat < snake_count; ++seat) board.add_snake(cells[seat]);
}

void lay_food_beside(Board& board, Cell head, Random& random) {
  const Cell centre = centre_of(board.width(), board.height());
  std::array<Cell, 4> choices;
  int count = 0;
  for (const int x : {head.x - 1, head.x + 1}) {
    for (const int y : {head.y - 1, head.y + 1}) {
      const bool further = std::abs(x - centre.x) > std::abs(head.x - centre.x) ||
                           std::abs(y - centre.y) > std::abs(head.y - centre.y);
      const bool corner = (x == 0 || x == board.width() - 1) && (y == 0 || y == board.height() - 1);
      if (further && !corner && !board.has_food({x, y})) choices[count++] = {x, y};
    }
  }
  if (count > 0) board.add_food(choices[random.below(count)]);
}

void lay_first_food(Board& board, Random& random) {
  if (!is_square_of_at_least(board, least_side_with_fixed_starts)) {
    for (int seat = 0; seat < board.snake_count(); ++seat) drop_food(board, random);
    return;
  }
  if (board.snake_count() <= 4 || board.width() >= usual_side) {
    for (int seat = 0; seat < board.snake_count(); ++seat)
      lay_food_beside(board, board.snake(seat).head, random);
  }
  board.add_food(centre_of(board.width(), board.height()));
}

}  // namespace

int start_capacity(const Rules& rules) {
  const Cell centre = centre_of(rules.width, rules.height);
  const int even_cells = (rules.width * rules.height + 1) / 2;
  return std::min(max_snakes, even_cells - ((centre.x + centre.y) % 2 == 0 ? 1 : 0));
}

Board deal_board(const Rules& rules, int snake_count, Random& random) {
  Board board(rules);
  if (snake_count <= 8 && is_square_of_at_least(board, least_side_with_fixed_starts)) {
    start_on_corners_and_sides(board, snake_count, random);
  } else if (is_square_of_at_least(board, usual_side)) {
    start_in_quadrants(board, snake_count, random);
  } else {
    start_anywhere(board, snake_count, random);
  }
  if (rules.map != Map::empty && !rules.constricts()) lay_first_food(board, random);
  return board;
}

bool takes_food(const Board& board, Cell cell) {
  if (board.has_food(cell) || board.has_body(cell)) return false;
  for (int seat = 0; seat < board.snake_count(); ++seat) {
    // Here the edges never wrap, as in the recorded games.
    const Snake& snake = board.snake(seat);
    if (snake.alive && std::abs(snake.head.x - cell.x) + std::abs(snake.head.y - cell.y) <= 1) return false;
  }
  return true;
}

bool drop_food(Board& board, Random& random) {
  // Guessing is quick unless the board is nearly full. Either way every free cell is as likely.
  constexpr int guesses = 16;
  for (int guess = 0; guess < guesses; ++guess) {
    const Cell cell = board.cell_at(random.below(board.area()));
    if (!takes_food(board, cell)) continue;
    board.add_food(cell);
    return true;
  }
  int free_count = 0;
  Cell chosen;
  for (int index = 0; index < board.area(); ++index) {
    const Cell cell = board.cell_at(index);
    if (takes_food(board, cell) && random.below(++free_count) == 0) chosen = cell;
  }
  if (free_count > 0) board.add_food(chosen);
  return free_count > 0;
}

}  // namespace palestra::battlesnake
