#include "core/battlesnake/champion/search.hpp"

#include <numeric>

#include "core/battlesnake/champion/survey.hpp"
#include "core/common/transpositions.hpp"

namespace palestra::battlesnake::champion {
namespace {

constexpr int victory = 1'000'000;
/// Scores beyond this are certain results, nearer ones being larger.
constexpr int certain = victory / 2;
constexpr int infinite = 2 * victory;
/// The champion takes a draw only when its odds are worse than about 1 to 3.
constexpr int draw = -1200;
/// Depth is counted in parts of a turn, so that a turn with little choice can cost less.
constexpr int whole_turn = 4;

/// The strength of two rivals together: the logarithm of the sum of their odds, to within 0.03.
int joint_strength(int a, int b) {
  const int closeness = std::max(0, 3200 - std::abs(a - b));
  return std::max(a, b) + closeness * closeness / 15'000;
}

/// A snake's moves that are not fatal in themselves, the likeliest first. A doomed snake has one move.
struct Options {
  int count = 0;
  std::array<Move, 4> moves{};
};

/// One rival's move, as 4 * snake + move, while the others make their likeliest.
struct Replies {
  int count = 0;
  std::array<std::uint8_t, 4 * max_snakes> list;
  Moves likeliest{};
};

/// Iterative-deepening alpha-beta over whole turns. All moves of a turn are made together, but the rivals
/// choose theirs knowing the champion's, so a score is one that it can be sure of.
template <int words>
class Search {
 public:
  Search(const Board& board, int seat, const Budget& budget, const Weights& weights)
      : arena_(board, seat),
        budget_(budget),
        weights_(weights),
        history_(arena_.snake_count * board.area()) {}

  Choice run(Random& random) {
    const Node root = node_of(arena_.root, 0);
    Options own = root.own;
    std::span moves = std::span(own.moves).first(own.count);
    random.shuffle(moves);
    Choice choice{moves[0]};
    if (own.count == 1) return choice;
    Entry entry;
    for (int turns = 1; turns < max_plies && std::abs(choice.score) < certain; ++turns) {
      int best = -infinite;
      for (auto move = moves.begin(); move != moves.end(); ++move) {
        const int score =
            try_move(root, entry, *move, turns * whole_turn, best, infinite, move == moves.begin());
        // The best move so far was searched first, so an unfinished pass can only have improved on it.
        if (stopped_) return choice;
        if (score <= best) continue;
        best = score;
        if (score > -certain) choice.move = *move;
        std::rotate(moves.begin(), move, move + 1);
      }
      choice = {moves[0], best, turns};
      may_stop_ = true;
    }
    if (choice.score < -certain) choice.move = best_gamble(root, moves, choice.depth);
    return choice;
  }

 private:
  using Set = CellSet<words>;
  using Entry = Transpositions::Entry;

  struct Node {
    const Position<words>& position;
    Set blocked;
    int ply;
    Options own;
    Replies replies;
  };

  int& history(const Position<words>& position, int snake, Move move) {
    return history_[snake * arena_.squares.size() + position.snakes[snake].head][static_cast<int>(move)];
  }

  /// Moves are ranked by how often they proved best from this cell, and else by the room and food ahead.
  Options options_of(const Position<words>& position, const Set& blocked, int snake) {
    Options options;
    std::array<int, 4> ranks{};
    for (const Move move : all_moves) {
      const int cell = arena_.squares[position.snakes[snake].head].next[static_cast<int>(move)];
      if (arena_.health_after(position, blocked, snake, cell) == 0) continue;
      int exits = 0;
      for (const int next : arena_.squares[cell].next) exits += next != wall && !blocked.has(next);
      const int rank =
          exits == 0 ? -1 : 4 * history(position, snake, move) + exits + 2 * position.food.has(cell);
      int place = options.count++;
      for (; place > 0 && ranks[place - 1] < rank; --place) {
        ranks[place] = ranks[place - 1];
        options.moves[place] = options.moves[place - 1];
      }
      ranks[place] = rank;
      options.moves[place] = move;
    }
    options.count = std::max(options.count, 1);
    return options;
  }

  int distance_to(const Position<words>& position, int rival) const {
    return arena_.board.distance(arena_.squares[position.snakes[0].head].cell,
                                 arena_.squares[position.snakes[rival].head].cell);
  }

  /// Only the nearest rival, and those that could soon meet the champion, try more than one move.
  Node node_of(const Position<words>& position, int ply, int depth = max_plies) {
    Node node{position, arena_.blocked(position), ply};
    node.own = options_of(position, node.blocked, 0);
    int reach = INT32_MAX;
    for (int rival = 1; rival < arena_.snake_count; ++rival) {
      if (position.snakes[rival].alive()) reach = std::min(reach, distance_to(position, rival));
    }
    reach = std::max(reach, 2 + 2 * depth / whole_turn);
    Replies& replies = node.replies;
    for (int rival = 1; rival < arena_.snake_count; ++rival) {
      if (!position.snakes[rival].alive()) continue;
      const Options options = options_of(position, node.blocked, rival);
      replies.likeliest[rival] = options.moves[0];
      const int tried = distance_to(position, rival) <= reach ? options.count : 1;
      for (int i = replies.count == 0 ? 0 : 1; i < tried; ++i)
        replies.list[replies.count++] =
            static_cast<std::uint8_t>(4 * rival + static_cast<int>(options.moves[i]));
    }
    if (replies.count == 0) replies.list[replies.count++] = 4;
    return node;
  }

  int value_of(const Position<words>& position, int ply, int depth, int alpha, int beta) {
    // Among those who go out, it is better to take a rival along.
    if (!position.snakes[0].alive())
      return position.alive_count == 0 && arena_.snake_count > 1 ? draw
                                                                 : 16 * ply - position.alive_count - victory;
    if (position.alive_count == 1 && arena_.snake_count > 1) return victory - ply;
    if (depth <= 0 || ply == max_plies) return evaluate(position);

    Entry entry = table_.find(arena_.key_of(position) + ply * golden_gamma);
    if (entry.settles(depth, alpha, beta)) return entry.settled_score(beta);
    Node node = node_of(position, ply, depth);
    spend(2 * arena_.snake_count);
    const std::span moves = std::span(node.own.moves).first(node.own.count);
    bring_forward(moves, static_cast<Move>(entry.move));
    int best = -infinite;
    for (const Move move : moves) {
      const int score = try_move(node, entry, move, depth, std::max(alpha, best), beta, move == moves[0]);
      if (stopped_) return 0;
      if (score <= best) continue;
      best = score;
      if (best > alpha) entry.move = static_cast<std::uint8_t>(move);
      if (best >= beta) break;
    }
    if (best > alpha) history(position, 0, static_cast<Move>(entry.move)) += 1 + depth / whole_turn;
    entry.note(depth, best, alpha, beta);
    table_.store(entry);
    return best;
  }

  template <typename Item>
  static void bring_forward(std::span<Item> items, Item first) {
    const auto found = std::find(items.begin(), items.end(), first);
    if (found != items.end()) std::rotate(items.begin(), found, found + 1);
  }

  /// A later move is first only tested for being better, which is quicker than finding its score.
  int try_move(const Node& node, Entry& entry, Move move, int depth, int alpha, int beta, bool first) {
    if (!first && depth > whole_turn && alpha + 1 < beta) {
      const int score = worst_reply(node, entry, move, depth, alpha, alpha + 1);
      if (score <= alpha || score >= beta) return score;
    }
    return worst_reply(node, entry, move, depth, alpha, beta);
  }

  int worst_reply(const Node& node, Entry& entry, Move move, int depth, int alpha, int beta) {
    auto list = node.replies.list;
    const std::span replies = std::span(list).first(node.replies.count);
    std::uint8_t& best_reply = entry.replies[static_cast<int>(move)];
    bring_forward(replies, best_reply);
    int worst = infinite;
    for (const std::uint8_t reply : replies) {
      const int score = after_turn(node, move, reply, depth, alpha, std::min(beta, worst));
      if (stopped_) return 0;
      if (score >= worst) continue;
      worst = score;
      if (worst < beta) best_reply = reply;
      if (worst <= alpha) break;
    }
    if (worst < beta && arena_.snake_count > 1)
      history(node.position, best_reply / 4, all_moves[best_reply % 4]) += 1 + depth / whole_turn;
    return worst;
  }

  int after_turn(const Node& node, Move move, int reply, int depth, int alpha, int beta) {
    Moves moves = node.replies.likeliest;
    moves[0] = move;
    moves[reply / 4] = all_moves[reply % 4];
    spend(arena_.snake_count);
    const int fewer = std::min(node.own.count, node.replies.count);
    const int more = std::max(node.own.count, node.replies.count);
    const int cost = fewer == 1 ? (more + 1) / 2 : std::min(whole_turn, fewer + more - 1);
    return value_of(arena_.after(node.position, node.blocked, moves), node.ply + 1, depth - cost, alpha,
                    beta);
  }

  /// The rivals can win if they guess the champion's move, but they cannot see it. So it takes the move that
  /// does best over all their replies, and else the one that holds out longest.
  Move best_gamble(const Node& root, std::span<const Move> moves, int turns) {
    Move best = moves[0];
    int best_total = INT32_MIN;
    for (const Move move : moves) {
      int total = 0;
      for (const int reply : std::span(root.replies.list).first(root.replies.count)) {
        const int score = after_turn(root, move, reply, turns * whole_turn, -infinite, infinite);
        if (stopped_) return best;
        total += score < -certain ? (score + victory) * 40 - 50'000 : std::clamp(score, -5000, 5000);
      }
      if (total <= best_total) continue;
      best_total = total;
      best = move;
    }
    return best;
  }

  template <int seats>
  int evaluate_among(const Position<words>& position) {
    const Survey<words, seats> survey(arena_, position);
    spend((survey.moves() + 8) * position.alive_count * words / 4);
    std::array<Features, seats> features;
    survey.describe(features);
    const auto strength = [&](int snake) {
      return std::inner_product(weights_.begin(), weights_.end(), features[snake].begin(), 0);
    };
    int rivals = -infinite;
    for (int rival = 1; rival < std::min(seats, arena_.snake_count); ++rival) {
      if (position.snakes[rival].alive()) rivals = joint_strength(rivals, strength(rival));
    }
    return strength(0) - (arena_.snake_count > 1 ? rivals : 0);
  }

  int evaluate(const Position<words>& position) {
    return arena_.snake_count == 2 ? evaluate_among<2>(position) : evaluate_among<max_snakes>(position);
  }

  void spend(int work) {
    constexpr std::int64_t work_between_looks = work_per_ms / 10;
    spent_ += work;
    if (!may_stop_ || stopped_) return;
    stopped_ = spent_ > budget_.work;
    if (!budget_.out_of_time || spent_ < next_look_) return;
    next_look_ = spent_ + work_between_looks;
    stopped_ = stopped_ || budget_.out_of_time();
  }

  Arena<words> arena_;
  const Budget& budget_;
  const Weights& weights_;
  Transpositions table_;
  /// By snake and cell, and then by move.
  std::vector<std::array<int, 4>> history_;
  std::int64_t spent_ = 0;
  std::int64_t next_look_ = 0;
  /// The first pass always ends, so that there is a move.
  bool may_stop_ = false;
  bool stopped_ = false;
};

}  // namespace

Choice search(const Board& board, int seat, Random& random, const Budget& budget, const Weights& weights) {
  if (Arena<2>::fits(board)) return Search<2>(board, seat, budget, weights).run(random);
  if (Arena<6>::fits(board)) return Search<6>(board, seat, budget, weights).run(random);
  if (Arena<10>::fits(board)) return Search<10>(board, seat, budget, weights).run(random);
  return first_search(board, seat, random, budget);
}

}  // namespace palestra::battlesnake::champion
