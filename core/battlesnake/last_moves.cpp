#include "core/battlesnake/last_moves.hpp"

#include <algorithm>

namespace palestra::battlesnake {
namespace {

/// Sixteen snakes can vanish at once, which is too many to try every set of their moves. But a snake is put
/// out either by the survivors' board or by one other snake, so moves are tried alone and in pairs, and a
/// search then combines them.
class LastMoveFinder {
 public:
  LastMoveFinder(const Board& before, const Evidence& evidence) : before_(before), evidence_(evidence) {
    for (int seat = 0; seat < before.snake_count(); ++seat)
      known_[seat] = evidence.moves[seat].value_or(Move::up);
  }

  std::optional<LastMoves> find() {
    list_candidates();
    list_needs();
    Set all = 0;
    for (int index = 0; index < static_cast<int>(candidates_.size()); ++index) all |= only(index);
    const std::optional<Set> likeliest = solve(all);
    if (!likeliest) return std::nullopt;
    LastMoves found{moves_of(*likeliest)};
    for (int seat = 0; seat < before_.snake_count(); ++seat) {
      if (!evidence_.vanished[seat] || evidence_.moves[seat]) continue;
      Doubt doubt = doubt_about(seat, all, *likeliest);
      if (doubt.moves.size() > 1 || doubt.causes.size() > 1) found.doubts.push_back(std::move(doubt));
    }
    return found;
  }

 private:
  /// Of candidates, a bit for each.
  using Set = std::uint64_t;

  /// A move of a vanished snake that leaves the survivors alive.
  struct Candidate {
    int seat = 0;
    Move move = Move::up;
    /// What puts it out if no other vanished snake is there.
    std::optional<Cause> alone;
    /// Those that it would lose a collision with.
    Set killers = 0;
  };

  static Set only(int index) { return Set{1} << index; }

  /// The turn with these two, which may be the same, and without any other snake that vanished.
  Board trial(const Candidate& first, const Candidate& second) const {
    Board board = before_;
    for (int seat = 0; seat < board.snake_count(); ++seat) {
      if (evidence_.vanished[seat] && seat != first.seat && seat != second.seat) board.remove_snake(seat, {});
    }
    Moves moves = known_;
    moves[first.seat] = first.move;
    moves[second.seat] = second.move;
    board.play(moves);
    return board;
  }

  bool spares_survivors(const Board& after) const {
    for (int seat = 0; seat < after.snake_count(); ++seat) {
      if (before_.snake(seat).alive && !evidence_.vanished[seat] && !after.snake(seat).alive) return false;
    }
    return true;
  }

  /// Lower is likelier: bots seldom die by a move that they could see was fatal, and hardly ever turn back.
  int unlikeliness(const Candidate& candidate) const {
    const Move last = before_.snake(candidate.seat).last_move;
    if (before_.is_safe(candidate.seat, candidate.move)) return 0;
    if (candidate.alone == Cause::hazard || candidate.alone == Cause::out_of_health) return 1;
    return candidate.move == last ? 2 : candidate.move == opposite(last) ? 4 : 3;
  }

  void list_candidates() {
    for (int seat = 0; seat < before_.snake_count(); ++seat) {
      for (const Move move : all_moves) {
        if (!evidence_.vanished[seat] || evidence_.moves[seat].value_or(move) != move) continue;
        Candidate candidate{seat, move};
        const Board after = trial(candidate, candidate);
        if (!after.snake(seat).alive) candidate.alone = after.snake(seat).exit.cause;
        if (spares_survivors(after)) candidates_.push_back(candidate);
      }
    }
    std::stable_sort(candidates_.begin(), candidates_.end(), [this](const Candidate& a, const Candidate& b) {
      return unlikeliness(a) < unlikeliness(b);
    });
    for (int index = 0; index < static_cast<int>(candidates_.size()); ++index) {
      const Candidate& killer = candidates_[index];
      by_seat_[killer.seat] |= only(index);
      for (Candidate& victim : candidates_) {
        if (victim.seat == killer.seat || (victim.alone && victim.alone != Cause::head)) continue;
        const Snake snake = trial(victim, killer).snake(victim.seat);
        if (!snake.alive && snake.exit.rival == killer.seat) victim.killers |= only(index);
      }
    }
  }

  /// Each vanished snake made a move, and one of them ate each food that went without a survivor on it.
  void list_needs() {
    std::vector<bool> accounted(before_.area(), before_.constricts());
    for (const Cell cell : evidence_.food_after) accounted[before_.index_of(cell)] = true;
    for (int seat = 0; seat < before_.snake_count(); ++seat) {
      if (evidence_.vanished[seat]) {
        needs_.push_back(by_seat_[seat]);
      } else if (before_.snake(seat).alive) {
        accounted[before_.index_of(before_.step(before_.snake(seat).head, known_[seat]))] = true;
      }
    }
    for (const Cell cell : before_.food()) {
      if (accounted[before_.index_of(cell)]) continue;
      Set eaters = 0;
      for (int index = 0; index < static_cast<int>(candidates_.size()); ++index) {
        const Candidate& candidate = candidates_[index];
        if (before_.step(before_.snake(candidate.seat).head, candidate.move) == cell) eaters |= only(index);
      }
      if (eaters != 0) needs_.push_back(eaters);
    }
  }

  /// `open` without the other moves of that candidate's snake.
  Set choose(Set open, int index) const { return open & (~by_seat_[candidates_[index].seat] | only(index)); }

  /// One candidate for each snake, taken from `open`, such that all go out.
  std::optional<Set> solve(Set open) {
    // Real logs take a few dozen steps. This only stops a file that was made to waste our time.
    constexpr int max_steps = 2'000'000;
    if (++steps_ > max_steps) return std::nullopt;
    const int count = static_cast<int>(candidates_.size());
    for (Set last = 0; last != open;) {
      last = open;
      for (int index = 0; index < count; ++index) {
        if (!candidates_[index].alone && (candidates_[index].killers & open) == 0) open &= ~only(index);
      }
    }
    if (std::any_of(needs_.begin(), needs_.end(), [&](Set need) { return (need & open) == 0; }))
      return std::nullopt;
    for (int index = 0; index < count; ++index) {
      if ((open & only(index)) == 0 || choose(open, index) == open) continue;
      const std::optional<Set> with = solve(choose(open, index));
      return with ? with : solve(open & ~only(index));
    }
    return open;
  }

  Moves moves_of(Set chosen) const {
    Moves moves = known_;
    for (int index = 0; index < static_cast<int>(candidates_.size()); ++index) {
      if ((chosen & only(index)) != 0) moves[candidates_[index].seat] = candidates_[index].move;
    }
    return moves;
  }

  Doubt doubt_about(int seat, Set all, Set likeliest) {
    Doubt doubt{seat};
    const auto note = [&](std::optional<Set> solution) {
      if (!solution) return;
      Board after = before_;
      after.play(moves_of(*solution));
      const Snake& snake = after.snake(seat);
      const auto add = [](auto& list, auto value) {
        if (std::find(list.begin(), list.end(), value) == list.end()) list.push_back(value);
      };
      add(doubt.moves, snake.last_move);
      add(doubt.causes, snake.exit.cause);
    };
    note(likeliest);
    const int count = static_cast<int>(candidates_.size());
    for (int index = 0; index < count; ++index) {
      if (candidates_[index].seat != seat) continue;
      // The cause of one move can depend on who else is there.
      const Set open = choose(all, index);
      const Set killers = candidates_[index].killers;
      note(solve(open & ~killers));
      for (int killer = 0; killer < count; ++killer) {
        if ((killers & only(killer)) != 0) note(solve(choose(open, killer)));
      }
    }
    return doubt;
  }

  const Board& before_;
  const Evidence& evidence_;
  Moves known_{};
  /// The likeliest first.
  std::vector<Candidate> candidates_;
  std::array<Set, max_snakes> by_seat_{};
  /// A solution has a candidate from each.
  std::vector<Set> needs_;
  int steps_ = 0;
};

}  // namespace

std::optional<LastMoves> work_out_last_moves(const Board& before, const Evidence& evidence) {
  return LastMoveFinder(before, evidence).find();
}

}  // namespace palestra::battlesnake
