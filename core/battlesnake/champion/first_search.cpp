#include <algorithm>
#include <deque>

#include "core/battlesnake/champion/search.hpp"
#include "core/battlesnake/territory.hpp"

namespace palestra::battlesnake::champion {
namespace {

constexpr int max_depth = 40;
/// More rivals would leave no time to look ahead. Those that are not searched make any safe move.
constexpr int max_searched_rivals = 3;

// Scores are in tenths of a cell of territory.
constexpr int won_score = 1'000'000;
constexpr int drawn_score = -won_score / 4;
constexpr int decided_score = won_score / 2;
constexpr int cell_worth = 10;
constexpr int hazard_cell_cost = 7;
constexpr int length_lead_worth = 70;
/// A greater lead in length wins no more collisions, and takes up room.
constexpr int useful_length_lead = 4;
constexpr int food_step_cost = 6;
constexpr int cramped_cell_cost = 150;
constexpr int starving_cost = 2000;
constexpr int living_rival_cost = 400;

class FirstSearch {
 public:
  FirstSearch(const Board& root, int seat, const Budget& budget)
      : seat_(seat), budget_(budget), boards_(1, root), territory_(root) {}

  Choice run(std::array<Move, 4> order) {
    const Board& root = boards_.front();
    const auto unsafe = std::stable_partition(order.begin(), order.end(),
                                              [&](Move move) { return root.is_safe(seat_, move); });
    Choice choice{order.front()};
    if (unsafe - order.begin() < 2) return choice;
    for (depth_ = 1; depth_ <= max_depth && std::abs(choice.score) < decided_score; ++depth_) {
      boards_.push_back(root);
      int best = -2 * won_score;
      for (auto move = order.begin(); move != unsafe; ++move) {
        const int score = worst_reply(0, *move, best, 2 * won_score);
        if (out_of_work()) return choice;
        if (score <= best) continue;
        best = score;
        std::rotate(order.begin(), move, move + 1);
      }
      // If the rivals can always win, the move that held out longest gives them most chances to err.
      choice = {order.front(), best, depth_};
    }
    return choice;
  }

 private:
  struct Options {
    int seat = 0;
    int count = 0;
    std::array<Move, 4> moves{};
  };

  bool out_of_work() const { return exhausted_ && depth_ > 1; }

  void spend(int work) {
    constexpr std::int64_t work_between_looks = work_per_ms / 10;
    const bool look = budget_.out_of_time && spent_ % work_between_looks + work >= work_between_looks;
    spent_ += work;
    if (spent_ > budget_.work || (look && budget_.out_of_time())) exhausted_ = true;
  }

  /// The safe moves, starting with the one that last proved best at this level. A doomed snake has one move.
  Options options_of(int level, int seat) const {
    Options options{seat};
    const int first = static_cast<int>(favourites_[level][seat]);
    for (int turn = 0; turn < 4; ++turn) {
      const Move move = all_moves[(first + turn) % 4];
      if (boards_[level].is_safe(seat, move)) options.moves[options.count++] = move;
    }
    options.count = std::max(options.count, 1);
    return options;
  }

  int best_move(int level, int alpha, int beta) {
    const Board& board = boards_[level];
    if (!board.snake(seat_).alive) {
      return board.alive_count() == 0 && board.snake_count() > 1 ? drawn_score : level - won_score;
    }
    if (board.winner()) return won_score - level;
    if (level == depth_) return evaluate(board);
    const Options options = options_of(level, seat_);
    for (int i = 0; i < options.count && alpha < beta && !out_of_work(); ++i) {
      const int score = worst_reply(level, options.moves[i], alpha, beta);
      if (score <= alpha) continue;
      alpha = score;
      favourites_[level][seat_] = options.moves[i];
    }
    return alpha;
  }

  /// The living rivals, nearest first. Only the nearest, and those that could meet us within the search, keep
  /// more than one option.
  int list_rivals(int level, std::array<Options, max_snakes>& rivals) const {
    const Board& board = boards_[level];
    const auto distance = [&](const Options& rival) {
      return board.distance(board.snake(seat_).head, board.snake(rival.seat).head);
    };
    int count = 0;
    for (int seat = 0; seat < board.snake_count(); ++seat) {
      if (seat == seat_ || !board.snake(seat).alive) continue;
      int place = count++;
      rivals[place] = options_of(level, seat);
      for (; place > 0 && distance(rivals[place]) < distance(rivals[place - 1]); --place) {
        std::swap(rivals[place], rivals[place - 1]);
      }
    }
    for (int i = 1; i < count; ++i) {
      if (i >= max_searched_rivals || distance(rivals[i]) > 2 * std::min(2, depth_ - level))
        rivals[i].count = 1;
    }
    return count;
  }

  int worst_reply(int level, Move own_move, int alpha, int beta) {
    std::array<Options, max_snakes> rivals;
    const int rival_count = list_rivals(level, rivals);
    int reply_count = 1;
    for (int i = 0; i < rival_count; ++i) reply_count *= rivals[i].count;
    Moves moves{};
    moves[seat_] = own_move;
    for (int reply = 0; reply < reply_count && alpha < beta && !out_of_work(); ++reply) {
      for (int i = 0, rest = reply; i < rival_count; rest /= rivals[i++].count) {
        moves[rivals[i].seat] = rivals[i].moves[rest % rivals[i].count];
      }
      Board& next = boards_[level + 1];
      next = boards_[level];
      next.play(moves);
      spend(8 * next.snake_count() + next.area() / 64);
      const int score = best_move(level + 1, alpha, beta);
      if (score >= beta) continue;
      beta = score;
      for (int i = 0; i < rival_count; ++i) favourites_[level][rivals[i].seat] = moves[rivals[i].seat];
    }
    return beta;
  }

  int ground_of(int seat) const {
    return cell_worth * territory_.share(seat).cells - hazard_cell_cost * territory_.share(seat).hazards;
  }

  int evaluate(const Board& board) {
    territory_.survey(board);
    spend(board.area());
    const Snake& snake = board.snake(seat_);
    const Territory::Share& share = territory_.share(seat_);
    int rivals_ground = 0;
    int longest_rival = 0;
    for (int seat = 0; seat < board.snake_count(); ++seat) {
      if (seat == seat_ || !board.snake(seat).alive) continue;
      rivals_ground = std::max(rivals_ground, ground_of(seat));
      longest_rival = std::max(longest_rival, board.snake(seat).length);
    }
    int score = ground_of(seat_) - rivals_ground - living_rival_cost * (board.alive_count() - 1);
    if (board.constricts()) return score;

    const int lead = snake.length - longest_rival;
    const int food_distance = share.food_distance > 0 ? share.food_distance : board.width() + board.height();
    score += length_lead_worth * std::min(lead, useful_length_lead) + snake.health / 2;
    if (lead < useful_length_lead) score -= food_step_cost * std::min(food_distance, 10);
    if (snake.health <= food_distance + 2)
      score -= starving_cost + cell_worth * (food_distance - snake.health);
    return score - cramped_cell_cost * std::max(0, snake.length - share.cells);
  }

  int seat_;
  const Budget& budget_;
  std::int64_t spent_ = 0;
  bool exhausted_ = false;
  int depth_ = 0;
  /// The position at each level. Assigning one to the next reuses its memory.
  std::deque<Board> boards_;
  std::array<Moves, max_depth> favourites_{};
  Territory territory_;
};

}  // namespace

Choice first_search(const Board& board, int seat, Random& random, const Budget& budget) {
  std::array<Move, 4> order = all_moves;
  random.shuffle(order);
  return FirstSearch(board, seat, budget).run(order);
}

}  // namespace palestra::battlesnake::champion
