#include "core/battlesnake/board.hpp"

#include <algorithm>
#include <cstdlib>

namespace palestra::battlesnake {

Board::Board(const Rules& rules, int turn)
    : width_(rules.width),
      height_(rules.height),
      hazard_damage_(rules.hazard_damage),
      wraps_(rules.wraps()),
      constricts_(rules.constricts()),
      turn_(turn),
      squares_(area()) {
  food_.reserve(area());
}

void Board::add_snake(std::span<const Cell> body, int health) {
  while (body.size() > ring_size_) widen_rings();
  const int seat = snake_count_++;
  ++alive_count_;
  rings_.resize(snake_count_ * ring_size_);
  Snake& snake = snakes_[seat];
  snake.head = body.front();
  snake.health = health;
  snake.length = static_cast<int>(body.size());
  if (body.size() > 1) snake.last_move = move_between(body[1], body[0]).value_or(Move::up);
  std::copy(body.begin(), body.end(), &rings_[slot(seat, 0)]);
  for (const Cell cell : body.subspan(1)) ++square(cell).segments;
}

void Board::add_snake(Cell start) {
  std::array<Cell, start_length> body;
  body.fill(start);
  add_snake(body);
}

void Board::remove_snake(int seat, Cause cause, int rival) {
  Snake& snake = snakes_[seat];
  for (int index = 1; index < snake.length; ++index) --square(segment(seat, index)).segments;
  snake.alive = false;
  snake.exit = {turn_, cause, static_cast<std::int8_t>(rival)};
  --alive_count_;
}

void Board::add_food(Cell cell) {
  if (has_food(cell)) return;
  square(cell).food = true;
  food_.push_back(cell);
}

void Board::set_hazards(std::span<const Cell> cells) {
  for (const Cell cell : hazards_) square(cell).hazards = 0;
  hazards_.assign(cells.begin(), cells.end());
  for (const Cell cell : hazards_) {
    if (square(cell).hazards < UINT8_MAX) ++square(cell).hazards;
  }
}

void Board::play(const Moves& moves) {
  ++turn_;
  // Until the collisions, nothing that befalls one snake depends on another.
  bool anyone_ate = false;
  for (int seat = 0; seat < snake_count_; ++seat) {
    if (snakes_[seat].alive) anyone_ate |= advance(seat, moves[seat]);
  }
  if (anyone_ate) clear_eaten_food();
  judge_collisions();
  if (constricts_) constrict();
}

/// Returns whether the snake ate.
bool Board::advance(int seat, Move move) {
  Snake& snake = snakes_[seat];
  // 1. Move.
  ++square(snake.head).segments;
  --square(segment(seat, snake.length - 1)).segments;
  snake.head = step(snake.head, move);
  snake.last_move = move;
  --snake.ring_head;
  rings_[slot(seat, 0)] = snake.head;
  // 2. Hunger.
  --snake.health;
  const bool on_board = contains(snake.head);
  const Square under = on_board ? square(snake.head) : Square{};
  // 3. Food, which also spares it the hazards.
  if (under.food) {
    snake.health = max_health;
    grow(seat);
    return true;
  }
  // 4. Hazards.
  if (under.hazards > 0)
    snake.health = std::clamp(snake.health - under.hazards * hazard_damage_, 0, max_health);
  // 5. Out by itself.
  if (snake.health <= 0) {
    remove_snake(seat, under.hazards > 0 ? Cause::hazard : Cause::out_of_health);
  } else if (!on_board) {
    remove_snake(seat, Cause::wall);
  }
  return false;
}

void Board::grow(int seat) {
  Snake& snake = snakes_[seat];
  if (static_cast<unsigned>(snake.length) == ring_size_) widen_rings();
  const Cell tail = segment(seat, snake.length - 1);
  rings_[slot(seat, snake.length++)] = tail;
  if (snake.alive) ++square(tail).segments;
}

void Board::widen_rings() {
  std::vector<Cell> wider(rings_.size() * 2);
  for (int seat = 0; seat < snake_count_; ++seat) {
    for (int index = 0; index < snakes_[seat].length; ++index) {
      wider[seat * ring_size_ * 2 + index] = segment(seat, index);
    }
    snakes_[seat].ring_head = 0;
  }
  rings_ = std::move(wider);
  ring_size_ *= 2;
}

void Board::clear_eaten_food() {
  for (const Snake& snake : std::span(snakes_).first(snake_count_)) {
    if (snake.alive) square(snake.head).food = false;
  }
  std::erase_if(food_, [this](Cell cell) { return !has_food(cell); });
}

void Board::judge_collisions() {
  // The losers stay on the board until all are judged.
  unsigned losers = 0;
  for (int seat = 0; seat < snake_count_; ++seat) {
    Snake& snake = snakes_[seat];
    if (!snake.alive) continue;
    if (has_body(snake.head)) {
      snake.exit = body_collision(seat);
      losers |= 1U << seat;
      continue;
    }
    int longest = snake.length - 1;
    for (int other = 0; other < snake_count_; ++other) {
      const Snake& rival = snakes_[other];
      if (rival.head != snake.head || other == seat || !rival.alive || rival.length <= longest) continue;
      longest = rival.length;
      snake.exit = {turn_, Cause::head, static_cast<std::int8_t>(other)};
      losers |= 1U << seat;
    }
  }
  for (int seat = 0; losers != 0; ++seat, losers >>= 1) {
    if ((losers & 1) != 0) remove_snake(seat, snakes_[seat].exit.cause, snakes_[seat].exit.rival);
  }
}

Exit Board::body_collision(int seat) const {
  const auto lies_under_head = [&](int owner) {
    for (int index = 1; index < snakes_[owner].length; ++index) {
      if (segment(owner, index) == snakes_[seat].head) return true;
    }
    return false;
  };
  if (lies_under_head(seat)) return {turn_, Cause::self};
  // Living snakes never overlap, so the body is one rival's.
  int rival = 0;
  while (!snakes_[rival].alive || !lies_under_head(rival)) ++rival;
  return {turn_, Cause::snake, static_cast<std::int8_t>(rival)};
}

void Board::constrict() {
  for (const Cell cell : food_) square(cell).food = false;
  food_.clear();
  // Snakes that are out are fed too, as the last request to each of them shows.
  for (int seat = 0; seat < snake_count_; ++seat) {
    Snake& snake = snakes_[seat];
    snake.health = max_health;
    if (snake.length < 2 || segment(seat, snake.length - 1) != segment(seat, snake.length - 2)) grow(seat);
  }
}

std::optional<int> Board::winner() const {
  if (snake_count_ < 2 || alive_count_ != 1) return std::nullopt;
  int seat = 0;
  while (!snakes_[seat].alive) ++seat;
  return seat;
}

int Board::place_of(int seat) const {
  const auto lasted = [this](const Snake& snake) { return snake.alive ? turn_ + 1 : snake.exit.turn; };
  int place = 1;
  for (int other = 0; other < snake_count_; ++other) place += lasted(snakes_[other]) > lasted(snakes_[seat]);
  return place;
}

std::vector<Cell> Board::body(int seat) const {
  std::vector<Cell> cells(snakes_[seat].length);
  for (int index = 0; index < snakes_[seat].length; ++index) cells[index] = segment(seat, index);
  return cells;
}

std::optional<Move> Board::move_between(Cell from, Cell to) const {
  for (const Move move : all_moves) {
    if (step(from, move) == to) return move;
  }
  return std::nullopt;
}

int Board::distance(Cell from, Cell to) const {
  const int across = std::abs(from.x - to.x);
  const int upwards = std::abs(from.y - to.y);
  if (!wraps_) return across + upwards;
  return std::min(across, width_ - across) + std::min(upwards, height_ - upwards);
}

bool Board::is_safe(int seat, Move move) const {
  const Cell to = step(snakes_[seat].head, move);
  if (!contains(to)) return false;
  if (!has_food(to) && snakes_[seat].health - 1 - damage_at(to) <= 0) return false;
  // Each head leaves a neck behind, and each last segment moves away.
  int segments = squares_[index_of(to)].segments;
  for (int other = 0; other < snake_count_; ++other) {
    const Snake& snake = snakes_[other];
    if (snake.alive) segments += (snake.head == to) - (segment(other, snake.length - 1) == to);
  }
  return segments == 0;
}

}  // namespace palestra::battlesnake
