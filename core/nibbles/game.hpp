#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/nibbles/board.hpp"
#include "core/nibbles/rules.hpp"
#include "core/nibbles/starts.hpp"

namespace palestra::nibbles {

struct Fault {
  int seat = 0;
  Cause cause = Cause::bad_answer;
  /// One printable line, such as `HTTP 500: <html>`.
  std::string detail;
};

/// Everything that decides one turn, and what was measured in it. Arrays go by seat.
struct Turn {
  /// The first `mover_count` entries are the living snakes' seats, in the order in which they move.
  std::array<std::uint8_t, max_snakes> order{};
  int mover_count = 0;
  /// A living snake without a move has faulted.
  std::array<std::optional<Direction>, max_snakes> moves{};
  /// 0 for a player that is not timed.
  std::array<float, max_snakes> latency_ms{};
  std::vector<Fault> faults;

  std::span<const std::uint8_t> movers() const { return std::span(order).first(mover_count); }
  const Fault* fault_of(int seat) const;
};

struct Loss {
  int seat = 0;
  int turn = 0;
  Cause cause = Cause::wall;
  /// The cell that it ran into, which is off the board for a wall. For a fault, where its head was.
  Cell cell;
  /// The seat of the other snake in the crash.
  std::optional<int> rival;
  std::string detail;
};

/// The rules of a turn, with no chance in them: the order of moves is an input.
class Game {
 public:
  Game(const Rules& rules, std::span<const Start> starts);

  /// The game must not be over, and the order must hold each living snake once.
  void play(const Turn& turn);

  const Rules& rules() const { return rules_; }
  /// Snakes that lose in the end stay on it, to be seen.
  const Board& board() const { return board_; }
  int turns_played() const { return board_.turn() - 1; }
  bool over() const;
  /// In the order in which they happened.
  const std::vector<Loss>& losses() const { return losses_; }
  const Loss* loss_of(int seat) const;
  /// In rising order.
  std::vector<int> loser_ids() const;
  /// 1 + the number of snakes that lasted more turns. Those that never lost share first place.
  int place(int seat) const;

 private:
  void lose_to_faults(const Turn& turn);
  void move(int seat, std::optional<Direction> wish, bool grows);
  void crash(int seat, Cell cell);
  void clear_away(std::size_t first_loss);

  Rules rules_;
  Board board_;
  std::vector<Loss> losses_;
};

}  // namespace palestra::nibbles
