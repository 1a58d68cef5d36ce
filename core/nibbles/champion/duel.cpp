#include "core/nibbles/champion/duel.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/common/transpositions.hpp"
#include "core/nibbles/champion/budget.hpp"
#include "core/nibbles/champion/duel_position.hpp"

namespace palestra::nibbles::champion {
namespace {

/// Iterative-deepening alpha-beta over whole turns. Moves are really made at once; the search lets the rival
/// answer the champion's, which errs on the safe side whatever the order turns out to be.
class DuelSearch {
 public:
  DuelSearch(const Board& board, int seat, const Circumstances& circumstances, std::int64_t work_budget,
             const Judge& judge)
      : position_(board, seat, circumstances.preset),
        preset_(circumstances.preset),
        judge_(judge),
        budget_(circumstances, work_budget) {}

  /// Nothing if `search` plays this position as well: a snake has no safe move, or the two cannot meet.
  std::optional<Choice> run() {
    Ways own = ways_of(0);
    if (own.count == 0) return std::nullopt;
    Choice choice{directions[own.ways[0]]};
    if (own.count == 1) return choice;
    int work = 0;
    const Outlook outlook = position_.survey(work);
    const Ways replies = ways_of(1);
    if (replies.count == 0 || (!outlook.contact && preset_ != Preset::classic)) return std::nullopt;
    Entry entry;
    for (int turns = 1; turns < max_plies && std::abs(choice.score) < sure; ++turns) {
      const int depth = turns * whole_turn - cost_of(own, replies);
      int best = -endless;
      for (std::uint8_t& way : own) {
        const int score = try_move(entry, way, replies, depth, 0, best, endless, &way == own.begin());
        // The best move so far was searched first, so an unfinished pass can only have improved on it.
        if (budget_.is_spent()) break;
        if (score <= best) continue;
        best = choice.score = score;
        std::swap(own.ways[0], way);
      }
      choice.move = directions[own.ways[0]];
      if (budget_.is_spent()) break;
      choice.depth = turns;
      budget_.allow_stop();
    }
    choice.positions = positions_;
    return choice;
  }

 private:
  using Entry = Transpositions::Entry;

  static constexpr int win = 10'000'000;
  /// Scores beyond this are certain results, nearer ones being larger.
  static constexpr int sure = win / 2;
  static constexpr int endless = 2 * win;
  static constexpr int three_to_one = 1100;
  static constexpr int eleven_to_nine = 200;
  static constexpr int max_plies = 100;
  /// Depth is counted in parts of a turn, so that a turn with little choice can cost less.
  static constexpr int whole_turn = 4;

  struct Ways {
    std::array<std::uint8_t, 4> ways{};
    int count = 0;

    std::uint8_t* begin() { return ways.data(); }
    std::uint8_t* end() { return ways.data() + count; }
    void bring_forward(std::uint8_t way) {
      for (int i = 1; i < count; ++i) {
        if (ways[i] == way) std::swap(ways[0], ways[i]);
      }
    }
  };

  static int cost_of(const Ways& own, const Ways& replies) {
    return std::clamp(own.count + replies.count - 2, 1, whole_turn);
  }

  /// The last best move from a spot is tried first: it is usually the best again.
  Ways ways_of(int snake) const {
    Ways ways;
    const Spot head = position_.head(snake);
    for (int turned = 0; turned < 4; ++turned) {
      const auto way = static_cast<std::uint8_t>((best_way_[snake][head] + turned) % 4);
      ways.ways[ways.count] = way;
      ways.count += position_.can_enter(snake, head + spot_steps[way]) ? 1 : 0;
    }
    return ways;
  }

  /// If both must crash, the order of moves decides who loses. One that must crash beside the other's head
  /// takes it along half the time.
  int score_of_crash(const Ways& own, const Ways& replies, int ply) const {
    if (own.count == replies.count) return 0;
    const int apart = std::abs(position_.head(0) - position_.head(1));
    const int score = apart == 1 || apart == spot_stride ? three_to_one : win - ply;
    return own.count == 0 ? -score : score;
  }

  /// A head-on crash is a draw. Most rivals are weaker than the champion, so it risks one on this very move
  /// only if it is well behind. A later one costs a little too, or in a level game it would steer into a
  /// place from which it has no other move.
  static int score_of_head_on(int ply) { return ply == 0 ? -three_to_one : -eleven_to_nine; }

  int value_of(int depth, int ply, int alpha, int beta) {
    Ways own = ways_of(0);
    const Ways replies = ways_of(1);
    if (own.count == 0 || replies.count == 0) return score_of_crash(own, replies, ply);
    if (depth <= 0 || ply == max_plies) return evaluate();

    Entry entry = table_.find(position_.key());
    if (entry.settles(depth, alpha, beta)) return entry.settled_score(beta);
    own.bring_forward(entry.move);
    int best = -endless;
    for (const std::uint8_t way : own) {
      const int score = try_move(entry, way, replies, depth - cost_of(own, replies), ply,
                                 std::max(alpha, best), beta, way == own.ways[0]);
      if (budget_.is_spent()) return 0;
      if (score <= best) continue;
      best = score;
      if (best > alpha) entry.move = best_way_[0][position_.head(0)] = way;
      if (best >= beta) break;
    }
    entry.note(depth, best, alpha, beta);
    table_.store(entry);
    return best;
  }

  /// A later move is first only tested for being better, which is quicker than finding its score.
  int try_move(Entry& entry, int way, const Ways& replies, int depth, int ply, int alpha, int beta,
               bool first) {
    if (!first && depth > 0 && alpha + 1 < beta) {
      const int score = worst_reply(entry, way, replies, depth, ply, alpha, alpha + 1);
      if (score <= alpha || score >= beta) return score;
    }
    return worst_reply(entry, way, replies, depth, ply, alpha, beta);
  }

  int worst_reply(Entry& entry, int way, Ways replies, int depth, int ply, int alpha, int beta) {
    const Spot to = position_.head(0) + spot_steps[way];
    const Spot from = position_.head(1);
    replies.bring_forward(entry.replies[way]);
    position_.advance(0, to);
    int worst = endless;
    for (const std::uint8_t reply : replies) {
      const int score = from + spot_steps[reply] == to
                            ? score_of_head_on(ply)
                            : after_reply(reply, depth, ply, alpha, std::min(beta, worst));
      if (budget_.is_spent()) break;
      if (score >= worst) continue;
      worst = score;
      if (worst < beta) entry.replies[way] = best_way_[1][from] = reply;
      if (worst <= alpha) break;
    }
    position_.retreat(0);
    return worst;
  }

  int after_reply(int reply, int depth, int ply, int alpha, int beta) {
    position_.advance(1, position_.head(1) + spot_steps[reply]);
    position_.end_turn();
    budget_.spend(5);
    ++positions_;
    const int score = value_of(depth, ply + 1, alpha, beta);
    position_.undo_turn();
    position_.retreat(1);
    return score;
  }

  int evaluate() {
    int work = 0;
    const Outlook outlook = position_.survey(work);
    budget_.spend(work);
    if (outlook.contact || preset_ != Preset::tron)
      return static_cast<int>(1000 * judge_.log_odds(measure(outlook, position_.scene())));
    // Once the snakes are apart for good, a lead of one move is nearly as good as a large one.
    const int lead = moves_left(outlook.features[0]) - moves_left(outlook.features[1]);
    return 1000 * ((lead > 0) - (lead < 0)) + 250 * lead;
  }

  DuelPosition position_;
  Preset preset_;
  const Judge& judge_;
  Budget budget_;
  std::int64_t positions_ = 0;
  Transpositions table_;
  std::array<std::array<std::uint8_t, DuelPosition::spots>, 2> best_way_{};
};

}  // namespace

bool suits_duel_search(const Board& board) {
  return board.alive_count() == 2 && std::max(board.width(), board.height()) <= max_duel_side;
}

Outlook outlook_of(const Board& board, int seat, Preset preset, Vectors vectors) {
  int work = 0;
  return DuelPosition(board, seat, preset, vectors).survey(work);
}

Measures measures_of(const Board& board, int seat, Preset preset) {
  DuelPosition position(board, seat, preset);
  int work = 0;
  return measure(position.survey(work), position.scene());
}

Choice search_duel(const Board& board, int seat, const Circumstances& circumstances, std::int64_t work_budget,
                   const Judge& judge) {
  if (const auto choice = DuelSearch(board, seat, circumstances, work_budget, judge).run()) return *choice;
  return search(board, seat, circumstances, work_budget, weights_for(circumstances.preset));
}

}  // namespace palestra::nibbles::champion
