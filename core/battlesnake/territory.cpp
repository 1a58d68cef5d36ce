#include "core/battlesnake/territory.hpp"

#include <algorithm>

namespace palestra::battlesnake {
namespace {

constexpr std::uint16_t never_opens = UINT16_MAX;

}  // namespace

Territory::Territory(const Board& board) : cells_(board.area()), neighbours_(board.area()) {
  for (int index = 0; index < board.area(); ++index) {
    cells_[index] = board.cell_at(index);
    for (const Move move : all_moves) {
      const Cell next = board.step(cells_[index], move);
      neighbours_[index][static_cast<int>(move)] = board.contains(next) ? board.index_of(next) : board.area();
    }
  }
  queue_.reserve(board.area());
  survey(board);
}

void Territory::survey(const Board& board) {
  reset(board);
  for (int seat = 0; seat < board.snake_count(); ++seat) {
    if (!board.snake(seat).alive) continue;
    for (const int next : neighbours_[board.index_of(board.snake(seat).head)]) reach(board, next, seat, 1);
  }
  spread(board);
}

void Territory::survey_alone(const Board& board, int seat, Move move) {
  reset(board);
  reach(board, neighbours_[board.index_of(board.snake(seat).head)][static_cast<int>(move)], seat, 1);
  spread(board);
}

void Territory::reset(const Board& board) {
  marks_.assign(board.area() + 1, {});
  marks_.back().opens = never_opens;
  queue_.clear();
  shares_.fill({});
  for (int seat = 0; seat < board.snake_count(); ++seat) {
    const Snake& snake = board.snake(seat);
    if (!snake.alive) continue;
    for (int index = snake.length - 1; index >= 0; --index) {
      marks_[board.index_of(board.segment(seat, index))].opens =
          board.constricts() ? never_opens : snake.length - index;
    }
  }
  for (const Cell cell : board.hazards()) {
    if (board.damage_at(cell) >= max_health - 1) marks_[board.index_of(cell)].opens = never_opens;
  }
}

inline void Territory::reach(const Board& board, int index, int seat, int move) {
  Mark& mark = marks_[index];
  if (mark.claimant == seat || mark.opens > move) return;
  if (mark.arrival == 0) {
    mark.arrival = move;
    mark.owner = mark.claimant = static_cast<std::int8_t>(seat);
    queue_.push_back(index);
    return;
  }
  shares_[seat].in_contact = shares_[mark.claimant].in_contact = true;
  const int lead = board.snake(seat).length - board.snake(mark.claimant).length;
  if (mark.arrival < move || lead < 0) return;
  mark.claimant = static_cast<std::int8_t>(seat);
  mark.owner = static_cast<std::int8_t>(lead > 0 ? seat : nobody);
}

void Territory::spread(const Board& board) {
  // The queue is in the order of arrival, so every claim on a cell is made before its turn comes.
  for (std::size_t done = 0; done < queue_.size();) {
    const int index = queue_[done++];
    const Mark mark = marks_[index];
    if (mark.owner == nobody) continue;
    Share& share = shares_[mark.owner];
    ++share.cells;
    share.hazards += board.damage_at(cells_[index]) > 0;
    if (share.food_distance == 0 && board.has_food(cells_[index])) share.food_distance = mark.arrival;
    for (const int next : neighbours_[index]) reach(board, next, mark.owner, mark.arrival + 1);
  }
}

bool is_shut_in(const Board& board, const Territory& territory, int seat) {
  int enough = board.snake(seat).length;
  for (int other = 0; other < board.snake_count(); ++other)
    enough = std::max(enough, territory.share(other).cells);
  return !territory.share(seat).in_contact && territory.share(seat).cells < enough;
}

}  // namespace palestra::battlesnake
