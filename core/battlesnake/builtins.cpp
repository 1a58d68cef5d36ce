#include "core/battlesnake/builtins.hpp"

#include <algorithm>
#include <tuple>

#include "core/battlesnake/champion/search.hpp"
#include "core/battlesnake/territory.hpp"

namespace palestra::battlesnake {
namespace {

/// A random one of the moves that `value_of` rates highest.
template <typename Rating>
Move any_best_move(Random& random, const Rating& value_of) {
  std::array<Move, 4> order = all_moves;
  random.shuffle(order);
  Move best = order[0];
  auto best_value = value_of(best);
  for (const Move move : std::span(order).subspan(1)) {
    if (const auto value = value_of(move); value > best_value) {
      best = move;
      best_value = value;
    }
  }
  return best;
}

bool risks_losing_head_on(const Board& board, int seat, Cell to) {
  for (int other = 0; other < board.snake_count(); ++other) {
    const Snake& rival = board.snake(other);
    if (other == seat || !rival.alive || rival.length < board.snake(seat).length) continue;
    if (board.distance(rival.head, to) == 1) return true;
  }
  return false;
}

/// Takes the move with the most room, keeps clear of longer heads, and eats when it is hungry or not the
/// longest.
Move flood_move(const Board& board, int seat, Random& random) {
  constexpr int hungry_below = 50;
  const Snake& snake = board.snake(seat);
  bool wants_food = snake.health < hungry_below;
  for (int other = 0; other < board.snake_count(); ++other) {
    wants_food |= other != seat && board.snake(other).alive && board.snake(other).length >= snake.length;
  }
  Territory territory(board);
  return any_best_move(random, [&](Move move) {
    if (!board.is_safe(seat, move)) return std::tuple(-1, false, 0, 0, 0);
    territory.survey_alone(board, seat, move);
    const Territory::Share& room = territory.share(seat);
    const Cell to = board.step(snake.head, move);
    const bool seeks_food = wants_food && room.food_distance > 0;
    return std::tuple(std::min(room.cells, snake.length), !risks_losing_head_on(board, seat, to),
                      seeks_food ? board.area() - room.food_distance : 0, -board.damage_at(to), room.cells);
  });
}

champion::Budget champion_budget(const Thinking& thinking) {
  if (thinking.out_of_time) return {INT64_MAX, thinking.out_of_time};
  // The budget is nominal, so leave room for a machine that is several times slower.
  constexpr int safety_factor = 5;
  constexpr std::int64_t usual_work = 10 * champion::work_per_ms;
  if (thinking.timeout_ms == 0) return {usual_work};
  return {std::min(usual_work, thinking.timeout_ms * champion::work_per_ms / safety_factor)};
}

}  // namespace

Move choose_move(Builtin builtin, const Board& board, int seat, const Thinking& thinking) {
  Random random(derive_seed(thinking.seed, std::uint64_t{max_snakes} * board.turn() + seat));
  switch (builtin) {
    case Builtin::flood: return flood_move(board, seat, random);
    case Builtin::champion:
      return champion::search(board, seat, random, champion_budget(thinking), champion::weights_for(board))
          .move;
    case Builtin::champion_1:
      return champion::first_search(board, seat, random, champion_budget(thinking)).move;
    case Builtin::random: break;
  }
  return any_best_move(random, [&](Move move) { return board.is_safe(seat, move); });
}

}  // namespace palestra::battlesnake
