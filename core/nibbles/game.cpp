#include "core/nibbles/game.hpp"

#include <algorithm>
#include <cassert>
#include <climits>

namespace palestra::nibbles {

const Fault* Turn::fault_of(int seat) const {
  for (const Fault& fault : faults) {
    if (fault.seat == seat) return &fault;
  }
  return nullptr;
}

Game::Game(const Rules& rules, std::span<const Start> starts)
    : rules_(rules), board_(rules.width, rules.height) {
  for (const Start& start : starts) board_.add_snake(start.id, start.cell, start.direction);
}

void Game::play(const Turn& turn) {
  assert(!over() && turn.mover_count == board_.alive_count());
  // 1. All who faulted lose together, before anybody moves.
  if (rules_.on_fault == FaultPolicy::lose) lose_to_faults(turn);
  // 2. The others move one at a time, until the game is decided.
  const bool grows = grows_on(rules_.preset, board_.turn());
  for (const int seat : turn.movers()) {
    if (over()) break;
    if (board_.snake(seat).alive) move(seat, turn.moves[seat], grows);
  }
  board_.next_turn();
}

void Game::lose_to_faults(const Turn& turn) {
  const std::size_t first_loss = losses_.size();
  for (int seat = 0; seat < board_.snake_count(); ++seat) {
    if (turn.moves[seat] || !board_.snake(seat).alive) continue;
    const Fault* const fault = turn.fault_of(seat);
    losses_.push_back({seat, board_.turn(), fault ? fault->cause : Cause::bad_answer, board_.snake(seat).head,
                       std::nullopt, fault ? fault->detail : ""});
  }
  clear_away(first_loss);
}

void Game::move(int seat, std::optional<Direction> wish, bool grows) {
  const Snake& snake = board_.snake(seat);
  if (wish && *wish != opposite(snake.direction)) board_.face(seat, *wish);
  // The head moves before the tail does, so the snake's own tail is in the way.
  const Cell ahead = neighbour(snake.head, snake.direction);
  if (!board_.is_free(ahead)) return crash(seat, ahead);
  board_.extend(seat);
  if (!grows) board_.drop_tail(seat);
}

void Game::crash(int seat, Cell cell) {
  const std::size_t first_loss = losses_.size();
  const int turn = board_.turn();
  const std::optional<int> struck = board_.contains(cell) ? board_.seat_of(board_.id_at(cell)) : std::nullopt;
  if (!struck) {
    losses_.push_back({seat, turn, Cause::wall, cell});
  } else if (*struck == seat) {
    losses_.push_back({seat, turn, Cause::self, cell});
  } else if (board_.snake(*struck).head != cell) {
    losses_.push_back({seat, turn, Cause::snake, cell, struck});
  } else {
    losses_.push_back({seat, turn, Cause::head_on, cell, struck});
    losses_.push_back({*struck, turn, Cause::head_on, cell, seat});
  }
  clear_away(first_loss);
}

void Game::clear_away(std::size_t first_loss) {
  if (over()) return;
  for (std::size_t i = first_loss; i < losses_.size(); ++i) board_.remove(losses_[i].seat);
}

bool Game::over() const {
  if (losses_.empty()) return false;
  return rules_.ending == Ending::first_crash || static_cast<int>(losses_.size()) >= board_.snake_count() - 1;
}

const Loss* Game::loss_of(int seat) const {
  for (const Loss& loss : losses_) {
    if (loss.seat == seat) return &loss;
  }
  return nullptr;
}

std::vector<int> Game::loser_ids() const {
  std::vector<int> ids;
  ids.reserve(losses_.size());
  for (const Loss& loss : losses_) ids.push_back(board_.snake(loss.seat).id);
  std::sort(ids.begin(), ids.end());
  return ids;
}

int Game::place(int seat) const {
  const auto lasted = [this](int whose) {
    const Loss* const loss = loss_of(whose);
    return loss ? loss->turn : INT_MAX;
  };
  int place = 1;
  for (int other = 0; other < board_.snake_count(); ++other) place += lasted(other) > lasted(seat) ? 1 : 0;
  return place;
}

}  // namespace palestra::nibbles
