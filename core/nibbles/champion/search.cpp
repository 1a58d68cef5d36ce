#include "core/nibbles/champion/search.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/common/hash.hpp"
#include "core/nibbles/champion/budget.hpp"
#include "core/nibbles/champion/chambers.hpp"

namespace palestra::nibbles::champion {
namespace {

constexpr int victory = 100'000'000;
/// Scores beyond this are certain results, nearer ones being larger.
constexpr int certain = victory - 1000;
constexpr int max_depth = 100;
/// Each turn that a head-on crash is put off gives the rival a chance to turn away.
constexpr int head_on_delay = 100;
constexpr int me = 0;
constexpr int rival = 1;

struct Moves {
  std::array<int, 4> ways{};
  int count = 0;

  const int* begin() const { return ways.data(); }
  const int* end() const { return ways.data() + count; }
};

struct Filling {
  std::uint64_t key = 0;
  int moves = 0;
};

/// Iterative-deepening alpha-beta. Moves are really made at once; the search lets the rival answer the
/// champion's, which errs on the safe side whatever the order turns out to be.
class Search {
 public:
  Search(const Board& board, int seat, const Circumstances& circumstances, std::int64_t work_budget,
         const Weights& weights, const TerrainMaker& make_terrain)
      : position_(board, seat, circumstances.preset, make_terrain),
        weights_(weights),
        budget_(circumstances, work_budget),
        work_per_move_(std::max(board.width(), board.height()) <= 32 ? 1 : 4),
        rival_is_the_last_(circumstances.ending == Ending::first_crash || board.alive_count() == 2),
        facing_(board.snake(seat).direction) {}

  Choice run() {
    const Moves moves = moves_of(me);
    if (moves.count == 0) return {last_resort(), -victory};
    Choice choice{directions[moves.ways[0]]};
    if (moves.count == 1) return choice;

    // Once nobody can be met, all that is left is to fill the space well, and to be there when a tail opens
    // it.
    alone_ = !position_.survey(weights_.horizon).contact;
    for (int depth = 1; depth <= max_depth && std::abs(choice.score) < certain; ++depth) {
      search_root(depth, choice);
      if (budget_.is_spent()) break;
      choice.depth = depth;
      budget_.allow_stop();
    }
    choice.positions = positions_;
    return choice;
  }

 private:
  /// The last best move from a spot is tried first: it is usually the best again.
  Moves moves_of(int snake) const {
    Moves moves;
    const Spot head = position_.head(snake);
    for (int turned = 0; turned < 4; ++turned) {
      const int way = (best_way_[snake][head] + turned) % 4;
      const Spot to = head + spot_steps[way];
      if (position_.is_free(to) && to != position_.behind(snake)) moves.ways[moves.count++] = way;
    }
    return moves;
  }

  /// With no safe move: follow a tail that may move first, else take a rival's head along, else go straight.
  Direction last_resort() const {
    Direction best = facing_;
    for (const Direction direction : directions) {
      const Spot to = position_.head(me) + spot_steps[static_cast<int>(direction)];
      if (direction == opposite(facing_)) continue;
      if (position_.is_being_vacated(to)) return direction;
      if (position_.rival_count() > 0 && to == position_.head(rival)) best = direction;
    }
    return best;
  }

  static bool touches(Spot a, Spot b) { return std::abs(a - b) == 1 || std::abs(a - b) == spot_stride; }

  /// The rivals that the search does not move can still take a cell next to their heads.
  bool bystander_can_reach(Spot spot) const {
    for (int other = rival + 1; other <= position_.rival_count(); ++other) {
      if (touches(position_.head(other), spot)) return true;
    }
    return false;
  }

  void search_root(int depth, Choice& choice) {
    int best = -victory - 1;
    for (const int way : moves_of(me)) {
      const Spot to = position_.head(me) + spot_steps[way];
      const int ceiling = bystander_can_reach(to) ? -certain / 2 : victory;
      const int score = std::min(ceiling, after_my_move(to, depth, 0, best, victory + 1));
      // The best move so far was searched first, so an unfinished pass can only have improved on it.
      if (budget_.is_spent()) return;
      if (score <= best) continue;
      best = choice.score = score;
      choice.move = directions[way];
      root_way_ = way;
    }
    best_way_[me][position_.head(me)] = static_cast<std::uint8_t>(root_way_);
  }

  int my_turn(int depth, int ply, int alpha, int beta) {
    const Moves moves = moves_of(me);
    const bool rival_stuck = !alone_ && moves_of(rival).count == 0;
    // If both must crash, the order of moves decides who loses: an even chance.
    if (moves.count == 0) return rival_stuck && rival_is_the_last_ ? 0 : -victory + ply;
    if (rival_stuck) return with_rival_stuck(ply);
    if (depth == 0) return evaluate();

    int best = -victory;
    for (const int way : moves) {
      const int score =
          after_my_move(position_.head(me) + spot_steps[way], depth, ply, std::max(alpha, best), beta);
      if (budget_.is_spent()) return 0;
      if (score <= best) continue;
      best = score;
      if (best > alpha) best_way_[me][position_.head(me)] = static_cast<std::uint8_t>(way);
      if (best >= beta) break;
    }
    return best;
  }

  int with_rival_stuck(int ply) {
    if (!rival_is_the_last_) return evaluate() - weights_.head_on;
    // If it can strike my head and moves first, it takes me along.
    return touches(position_.head(me), position_.head(rival)) ? -weights_.head_on : victory - ply;
  }

  int after_my_move(Spot to, int depth, int ply, int alpha, int beta) {
    const Moves answers = alone_ ? Moves{} : moves_of(rival);
    position_.advance(me, to);
    int worst = answers.count == 0 ? next_turn(depth, ply, alpha, beta) : victory;
    for (const int way : answers) {
      const Spot from = position_.head(rival);
      int score = (rival_is_the_last_ ? weights_.head_on : -certain / 2) + ply * head_on_delay;
      if (from + spot_steps[way] != to) {
        position_.advance(rival, from + spot_steps[way]);
        score = next_turn(depth, ply, alpha, std::min(beta, worst));
        position_.retreat(rival);
      }
      if (budget_.is_spent()) break;
      if (score >= worst) continue;
      worst = score;
      if (worst < beta) best_way_[rival][from] = static_cast<std::uint8_t>(way);
      if (worst <= alpha) break;
    }
    position_.retreat(me);
    return worst;
  }

  int next_turn(int depth, int ply, int alpha, int beta) {
    budget_.spend(2);
    ++positions_;
    position_.end_turn();
    const int score = my_turn(depth - 1, ply + 1, alpha, beta);
    position_.undo_turn();
    return score;
  }

  int evaluate() {
    const Survey survey = position_.survey(alone_ ? weights_.horizon_alone : weights_.horizon);
    budget_.spend((survey.moves + 8) * work_per_move_);
    const auto ground = [&](int side) {
      return survey.cells[side] * weights_.cell + survey.edges[side] * weights_.edge;
    };
    if (alone_) return moves_left(survey, me) * weights_.decided_move + ground(me);
    // Among several rivals, ground taken from one may only go to another.
    if (position_.rival_count() > 1) return ground(me) - ground(rival) / position_.rival_count() / 4;
    const int lead = ground(me) - ground(rival);
    return survey.contact
               ? lead
               : lead + (moves_left(survey, me) - moves_left(survey, rival)) * weights_.decided_move;
  }

  int moves_left(const Survey& survey, int side) {
    if (weights_.decided_move == 0) return 0;
    // Where the sides are apart, each of one's positions comes up again for each of the other's.
    const Region region = position_.region(side);
    std::uint64_t key = position_.head(side);
    for (const std::uint64_t row : region) key = (key ^ key >> 29 ^ row) * golden_gamma;
    Filling& known = fillings_[scramble(key) % fillings_.size()];
    budget_.spend(6);
    if (known.key != key) {
      budget_.spend(survey.cells[side] * 3 / 4 + 20);
      known = {key, fillable_cells(region, position_.head(side))};
    }
    return known.moves;
  }

  Position position_;
  const Weights& weights_;
  Budget budget_;
  int work_per_move_;
  /// Whether the rival's crash would end the game.
  bool rival_is_the_last_;
  Direction facing_;

  bool alone_ = false;
  int root_way_ = 0;
  std::int64_t positions_ = 0;
  std::array<std::array<std::uint8_t, spot_count>, 2> best_way_{};
  std::array<Filling, 1024> fillings_{};
};

}  // namespace

Weights weights_for(Preset preset) {
  // Short snakes free each other again, so being apart decides nothing; and a lost lead can be won back, so a
  // draw is worth less.
  if (preset == Preset::classic) return {.decided_move = 0, .head_on = -60'000, .horizon_alone = 300};
  return {};
}

Choice search(const Board& board, int seat, const Circumstances& circumstances, std::int64_t work_budget,
              const Weights& weights, const TerrainMaker& make_terrain) {
  return Search(board, seat, circumstances, work_budget, weights, make_terrain).run();
}

}  // namespace palestra::nibbles::champion
