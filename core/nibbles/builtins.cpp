#include "core/nibbles/builtins.hpp"

#include <algorithm>
#include <vector>

#include "core/nibbles/champion/duel.hpp"

namespace palestra::nibbles {
namespace {

Direction clockwise_move(const Board& board, int seat) {
  const Direction straight = board.snake(seat).direction;
  if (board.is_safe(seat, straight)) return straight;
  for (const Direction direction : directions) {
    if (board.is_safe(seat, direction)) return direction;
  }
  return straight;
}

/// A random one of the moves with the highest worth. A worth of 0 is a crash.
Direction any_of_best(const std::array<int, 4>& worth, const Board& board, int seat, Seed seed) {
  const Snake& snake = board.snake(seat);
  Random random(
      derive_seed(seed, std::uint64_t{1} << 40 | static_cast<std::uint64_t>(board.turn()) << 8 | snake.id));
  Direction best = snake.direction;
  int best_worth = 1;
  int ties = 0;
  for (const Direction direction : directions) {
    const int value = worth[static_cast<int>(direction)];
    if (value > best_worth) {
      best_worth = value;
      ties = 0;
    }
    if (value == best_worth && random.below(++ties) == 0) best = direction;
  }
  return best;
}

std::array<int, 4> safety_by_move(const Board& board, int seat) {
  std::array<int, 4> safety{};
  for (const Direction direction : directions) {
    safety[static_cast<int>(direction)] = board.is_safe(seat, direction) ? 1 : 0;
  }
  return safety;
}

/// How many free cells each move leads to. Moves into one region share one flood.
std::array<int, 4> room_by_move(const Board& board, int seat) {
  std::array<int, 4> room{};
  std::vector<std::int8_t> flooded_by(board.area(), -1);
  std::vector<Cell> pending;
  for (std::int8_t move = 0; move < 4; ++move) {
    if (!board.is_safe(seat, directions[move])) continue;
    const Cell entry = neighbour(board.snake(seat).head, directions[move]);
    if (const std::int8_t earlier = flooded_by[board.index_of(entry)]; earlier >= 0) {
      room[move] = room[earlier];
      continue;
    }
    flooded_by[board.index_of(entry)] = move;
    for (pending.push_back(entry); !pending.empty(); ++room[move]) {
      const Cell cell = pending.back();
      pending.pop_back();
      for (const Direction direction : directions) {
        const Cell next = neighbour(cell, direction);
        if (!board.is_free(next) || flooded_by[board.index_of(next)] >= 0) continue;
        flooded_by[board.index_of(next)] = move;
        pending.push_back(next);
      }
    }
  }
  return room;
}

std::int64_t champion_budget(int level_ms, const Circumstances& circumstances) {
  // The budget is nominal, so leave room for a machine that is several times slower.
  constexpr int safety_factor = 5;
  std::int64_t budget = level_ms * champion::work_per_ms;
  if (circumstances.timeout_ms > 0)
    budget = std::min(budget, circumstances.timeout_ms * champion::work_per_ms / safety_factor);
  return circumstances.out_of_time ? INT64_MAX : budget;
}

Direction first_champion_move(int level_ms, const Board& board, int seat,
                              const Circumstances& circumstances) {
  return champion::search(board, seat, circumstances, champion_budget(level_ms, circumstances),
                          champion::weights_for(circumstances.preset))
      .move;
}

Direction champion_move(int level_ms, const Board& board, int seat, const Circumstances& circumstances) {
  if (!champion::suits_duel_search(board)) return first_champion_move(level_ms, board, seat, circumstances);
  return champion::search_duel(board, seat, circumstances, champion_budget(level_ms, circumstances),
                               champion::judge_for(circumstances.preset, board.area()))
      .move;
}

}  // namespace

Preset infer_preset(const Board& board, int seat) {
  const int turns = board.turn() - 1;
  const int growth = board.snake(seat).length - 1;
  if (growth <= turns / growth_step) return Preset::classic;
  return growth < turns ? Preset::lagash : Preset::tron;
}

Direction choose_move(Builtin builtin, const Board& board, int seat, const Circumstances& circumstances) {
  switch (builtin) {
    case Builtin::random: return any_of_best(safety_by_move(board, seat), board, seat, circumstances.seed);
    case Builtin::flood: return any_of_best(room_by_move(board, seat), board, seat, circumstances.seed);
    case Builtin::champion_easy: return champion_move(1, board, seat, circumstances);
    case Builtin::champion: return champion_move(10, board, seat, circumstances);
    case Builtin::champion_hard: return champion_move(100, board, seat, circumstances);
    case Builtin::champion_1: return first_champion_move(10, board, seat, circumstances);
    case Builtin::clockwise: break;
  }
  return clockwise_move(board, seat);
}

}  // namespace palestra::nibbles
