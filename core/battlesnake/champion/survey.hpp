#pragma once

#include <bit>
#include <cstdlib>
#include <span>

#include "core/battlesnake/champion/features.hpp"
#include "core/battlesnake/champion/position.hpp"

namespace palestra::battlesnake::champion {

/// The race for territory. On each move the tails give up a cell, and every snake spreads one cell from all
/// that it holds; but until it holds a square of four cells it cannot turn back, and spreads only onwards. Of
/// two that come together the longer gets the cell. A snake stops when its health is spent, or when it has
/// waited for more moves than it has cells. `seats` is 2 for a duel, whose loops then unroll.
template <int words, int seats>
class Survey {
 public:
  Survey(const Arena<words>& arena, const Position<words>& position)
      : arena_(arena), position_(position), open_((arena.passable | position.food) - position.occupied) {
    for (int snake = 0; snake < count(); ++snake) {
      const Body& body = position.snakes[snake];
      const Set head = body.alive() ? Set::of(body.head) : Set{};
      racers_[snake] = {head, head, body.alive(), false, false, 0, 0, 0, 0};
    }
    for (bool undecided = true; undecided && moves_ < max_moves;) {
      ++moves_;
      if (!arena.board.constricts()) release_tails();
      undecided = spread();
    }
  }

  int moves() const { return moves_; }

  void describe(std::span<Features> features) const {
    const int filled_percent = 100 * position_.occupied.count() / arena_.board.area();
    for (int snake = 0; snake < count(); ++snake) {
      if (!position_.snakes[snake].alive()) continue;
      describe_ground(snake, filled_percent, features[snake]);
      describe_body(snake, features[snake]);
    }
  }

 private:
  using Set = CellSet<words>;
  static constexpr int max_moves = 32 + 4 * words;
  static constexpr int near_moves = 8;

  struct Racer {
    Set held;
    /// The cells that it spreads from.
    Set source;
    bool racing;
    bool can_turn;
    bool shut_in;
    int narrows;
    int damage;
    /// 0 until it reaches food.
    int food_moves;
    int food_cost;
  };

  int count() const { return seats == 2 ? 2 : arena_.snake_count; }

  void release_tails() {
    for (int snake = 0; snake < count(); ++snake) {
      const Body& body = position_.snakes[snake];
      const int place = body.tail_place + moves_ - 1 - body.stacked;
      if (body.alive() && place >= body.tail_place && place < body.head_place) open_.add(arena_.paths[place]);
    }
  }

  /// Gives whether another move could change much: someone gained a free cell, or still waits for a way out.
  [[gnu::always_inline]] bool spread() {
    for (int snake = 0; snake < count(); ++snake)
      reach_[snake] = racers_[snake].racing ? arena_.around(racers_[snake].source) & open_ : Set{};
    bool undecided = false;
    for (int snake = 0; snake < count(); ++snake) {
      if (!racers_[snake].racing) continue;
      Set gains = reach_[snake];
      open_ = open_ - gains;
      for (int other = 0; other < count(); ++other) {
        if (other != snake && position_.snakes[other].length >= position_.snakes[snake].length)
          gains = gains - reach_[other];
      }
      undecided |= advance(racers_[snake], position_.snakes[snake], gains);
    }
    return undecided;
  }

  [[gnu::always_inline]] bool advance(Racer& racer, const Body& body, const Set& gains) {
    racer.held |= gains;
    if (!racer.can_turn) {
      const Set pairs = (racer.held - arena_.right_column) << 1 & racer.held;
      racer.can_turn = (pairs << arena_.board.width() & pairs).any();
    }
    racer.source = racer.can_turn ? racer.held : gains;
    if (moves_ <= near_moves && !gains.several())
      racer.narrows += (near_moves + 1 - moves_) * (gains.any() ? 1 : 2);
    if (racer.food_moves == 0 && !arena_.board.constricts()) {
      if ((gains & position_.food).any()) {
        racer.food_moves = moves_;
        racer.food_cost = moves_ + racer.damage;
      } else {
        if (gains.any() && !(gains - arena_.hazards).any()) racer.damage += arena_.board.hazard_damage();
        racer.racing = moves_ + racer.damage < body.health;
      }
    }
    if ((gains - position_.occupied).any()) return true;
    if (!racer.can_turn) {
      racer.shut_in = !gains.any();
      racer.racing = racer.racing && !racer.shut_in;
      return racer.racing && moves_ < body.length;
    }
    const bool follows_a_tail = ((racer.held & position_.occupied) - Set::of(body.head)).any();
    if (follows_a_tail || arena_.board.constricts()) return false;
    const int room = racer.held.count();
    racer.shut_in = room <= moves_;
    racer.racing = racer.racing && !racer.shut_in;
    return racer.racing && room < body.length;
  }

  void describe_ground(int snake, int filled_percent, Features& features) const {
    const Racer& racer = racers_[snake];
    const int cells = racer.held.count();
    features[Feature::cells] = cells;
    features[Feature::crowded_cells] = cells * filled_percent / 100;
    const int power = std::bit_width(static_cast<unsigned>(cells)) - 1;
    features[Feature::log_cells] = 10 * power + (10 * cells >> power);
    const int unseen = std::max(0, near_moves - moves_);
    features[Feature::narrows] = racer.narrows + unseen * (unseen + 1);
    features[Feature::hazard_cells] = arena_.hazards.any() ? (racer.held & arena_.hazards).count() : 0;
    features[Feature::own_tail] = racer.held.has(arena_.paths[position_.snakes[snake].tail_place]);
    features[Feature::edges] = ((racer.held - arena_.right_column) << 1 & racer.held).count() +
                               (racer.held << arena_.board.width() & racer.held).count();
    features[Feature::shut_in] = racer.shut_in;
    features[Feature::food] = racer.food_moves > 0 ? 1 + (racer.held & position_.food).several() : 0;
    features[Feature::food_nearness] = racer.food_moves > 0 ? std::max(0, 10 - racer.food_moves) : 0;
  }

  void describe_body(int snake, Features& features) const {
    const Board& board = arena_.board;
    const Racer& racer = racers_[snake];
    const Body& body = position_.snakes[snake];
    int rival_length = 0;
    for (int other = 0; other < count(); ++other) {
      const Body& rival = position_.snakes[other];
      if (other != snake && rival.alive()) rival_length = std::max<int>(rival_length, rival.length);
    }
    const int lead = body.length - (count() == 1 ? arena_.root.snakes[0].length : rival_length);
    features[Feature::longest] = lead > 0;
    features[Feature::small_lead] = std::clamp(lead, -3, 3);
    features[Feature::lead] = std::clamp(lead, -8, 8);
    features[Feature::hunger] = (max_health - body.health) * (max_health - body.health) / max_health;
    constexpr int spare_health = 8;
    constexpr int cost_of_unseen_food = 20;
    const int cost =
        racer.food_moves > 0 ? racer.food_cost : cost_of_unseen_food + std::min(racer.damage, 30);
    features[Feature::starving] = std::max(0, cost + spare_health - body.health);
    features[Feature::in_hazard] = arena_.hazards.has(body.head);
    const Cell head = arena_.squares[body.head].cell;
    const int across = board.wraps() ? 0 : std::abs(2 * head.x + 1 - board.width());
    const int upwards = board.wraps() ? 0 : std::abs(2 * head.y + 1 - board.height());
    features[Feature::on_edge] = (across == board.width() - 1) + (upwards == board.height() - 1);
    features[Feature::off_centre] = (across + upwards) / 2;
  }

  const Arena<words>& arena_;
  const Position<words>& position_;
  Set open_;
  int moves_ = 0;
  std::array<Racer, seats> racers_;
  std::array<Set, seats> reach_;
};

}  // namespace palestra::battlesnake::champion
