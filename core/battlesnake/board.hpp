#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/battlesnake/rules.hpp"

namespace palestra::battlesnake {

/// How a snake went out.
struct Exit {
  /// Played turns count from 1.
  int turn = 0;
  Cause cause = Cause::hazard;
  /// The seat that gets the credit for a collision of two snakes, or -1.
  std::int8_t rival = -1;
};

struct Snake {
  Cell head;
  bool alive = true;
  Move last_move = Move::up;
  int health = max_health;
  int length = 0;
  /// Where the head is in the snake's ring of segments.
  unsigned ring_head = 0;
  /// Once it is not alive.
  Exit exit;
};

/// A position, and the part of a turn that follows from the moves alone. Chance is Game's business.
///
/// A turn takes time in proportion to the snakes, whatever their lengths: each body is a ring, and each cell
/// counts the segments on it.
class Board {
 public:
  /// It has no snakes, food or hazards.
  explicit Board(const Rules& rules, int turn = 0);

  /// `body` starts with the head, and lies on the board.
  void add_snake(std::span<const Cell> body, int health = max_health);
  /// Three segments on one cell.
  void add_snake(Cell start);
  /// Takes a living snake off the board.
  void remove_snake(int seat, Cause cause, int rival = -1);
  /// A cell holds one food at most.
  void add_food(Cell cell);
  /// A cell that is listed twice does twice the damage.
  void set_hazards(std::span<const Cell> cells);

  /// Plays a turn up to the fall of new food. The moves of snakes that are out are ignored.
  void play(const Moves& moves);

  int width() const { return width_; }
  int height() const { return height_; }
  int area() const { return width_ * height_; }
  bool wraps() const { return wraps_; }
  bool constricts() const { return constricts_; }
  int hazard_damage() const { return hazard_damage_; }
  /// How many turns have been played.
  int turn() const { return turn_; }
  bool over() const { return alive_count_ <= (snake_count_ > 1 ? 1 : 0) || turn_ >= max_turns; }
  /// The last one left of several.
  std::optional<int> winner() const;
  /// From 1. Snakes that went out together share a place, and so do the living.
  int place_of(int seat) const;

  int snake_count() const { return snake_count_; }
  int alive_count() const { return alive_count_; }
  const Snake& snake(int seat) const { return snakes_[seat]; }
  /// Segment 0 is the head. A snake that is out keeps the body that it had then.
  Cell segment(int seat, int index) const { return rings_[slot(seat, index)]; }
  std::vector<Cell> body(int seat) const;
  /// The oldest first.
  const std::vector<Cell>& food() const { return food_; }
  const std::vector<Cell>& hazards() const { return hazards_; }

  bool contains(Cell cell) const {
    return static_cast<unsigned>(cell.x) < static_cast<unsigned>(width_) &&
           static_cast<unsigned>(cell.y) < static_cast<unsigned>(height_);
  }
  int index_of(Cell cell) const { return cell.y * width_ + cell.x; }
  Cell cell_at(int index) const { return {index % width_, index / width_}; }
  /// Where a head on `from` comes to. It is off the board if the move hits a wall.
  Cell step(Cell from, Move move) const {
    constexpr std::array<int, 4> across{0, 1, 0, -1};
    constexpr std::array<int, 4> upwards{1, 0, -1, 0};
    const Cell to{from.x + across[static_cast<int>(move)], from.y + upwards[static_cast<int>(move)]};
    return wraps_ && !contains(to) ? Cell{(to.x + width_) % width_, (to.y + height_) % height_} : to;
  }
  /// Nothing unless the cells are one step apart.
  std::optional<Move> move_between(Cell from, Cell to) const;
  /// In moves, on an open board.
  int distance(Cell from, Cell to) const;

  // These take cells of the board.
  bool has_food(Cell cell) const { return squares_[index_of(cell)].food; }
  int hazard_count(Cell cell) const { return squares_[index_of(cell)].hazards; }
  /// What the hazards take from a head that comes to this cell.
  int damage_at(Cell cell) const { return has_food(cell) ? 0 : hazard_count(cell) * hazard_damage_; }
  /// Whether a living snake has a segment here, other than its head.
  bool has_body(Cell cell) const { return squares_[index_of(cell)].segments > 0; }

  /// Whether the move leaves the snake alive, leaving aside where its rivals' heads go.
  bool is_safe(int seat, Move move) const;

 private:
  struct Square {
    /// Of living snakes, without their heads.
    std::uint16_t segments = 0;
    /// It stops counting long after any damage is fatal.
    std::uint8_t hazards = 0;
    bool food = false;
  };

  std::size_t slot(int seat, int index) const {
    return seat * ring_size_ + ((snakes_[seat].ring_head + index) & (ring_size_ - 1));
  }
  Square& square(Cell cell) { return squares_[index_of(cell)]; }
  void widen_rings();
  void grow(int seat);
  bool advance(int seat, Move move);
  void clear_eaten_food();
  void judge_collisions();
  Exit body_collision(int seat) const;
  void constrict();

  int width_;
  int height_;
  int hazard_damage_;
  bool wraps_;
  bool constricts_;
  int turn_;
  int snake_count_ = 0;
  int alive_count_ = 0;
  /// A power of two. It is enough for any snake of the usual board, and doubles when one outgrows it.
  unsigned ring_size_ = 128;
  std::array<Snake, max_snakes> snakes_;
  std::vector<Cell> rings_;
  std::vector<Square> squares_;
  std::vector<Cell> food_;
  std::vector<Cell> hazards_;
};

}  // namespace palestra::battlesnake
