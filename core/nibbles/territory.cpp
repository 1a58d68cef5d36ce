#include "core/nibbles/territory.hpp"

#include <algorithm>
#include <climits>

namespace palestra::nibbles {
namespace {

/// For each cell, the first move on which it can be entered.
std::vector<int> opening_moves(const Board& board, Preset preset) {
  std::vector<int> opens(board.area(), 1);
  for (int seat = 0; seat < board.snake_count(); ++seat) {
    int move = 0;
    for (const Cell cell : board.body(seat)) {
      while (preset != Preset::tron && grows_on(preset, board.turn() + move)) ++move;
      opens[board.index_of(cell)] = preset == Preset::tron ? INT_MAX : ++move + 1;
    }
  }
  return opens;
}

bool is_shut_in(const Board& board, Preset preset, int seat) {
  const Territory territory = territory_of(board, preset);
  const std::vector<int>& counts = territory.cell_counts;
  return !territory.in_contact[seat] && counts[seat] < *std::max_element(counts.begin(), counts.end());
}

}  // namespace

Territory territory_of(const Board& board, Preset preset) {
  Territory territory{std::vector(board.area(), Territory::nobody), std::vector(board.snake_count(), 0),
                      std::vector(board.snake_count(), false)};
  const std::vector<int> opens = opening_moves(board, preset);
  std::vector<int> arrivals(board.area(), INT_MAX);
  struct Claim {
    Cell cell;
    int seat;
  };
  std::vector<Claim> frontier;
  for (int seat = 0; seat < board.snake_count(); ++seat) {
    if (board.snake(seat).alive) frontier.push_back({board.snake(seat).head, seat});
  }
  std::vector<Claim> next;
  for (int move = 1; !frontier.empty(); ++move, frontier.swap(next)) {
    next.clear();
    for (const Claim& from : frontier) {
      for (const Direction direction : directions) {
        const Cell cell = neighbour(from.cell, direction);
        if (!board.contains(cell) || opens[board.index_of(cell)] > move) continue;
        int& arrival = arrivals[board.index_of(cell)];
        std::int8_t& owner = territory.owners[board.index_of(cell)];
        if (arrival == INT_MAX) {
          arrival = move;
          owner = static_cast<std::int8_t>(from.seat);
          next.push_back({cell, from.seat});
        } else if (owner != from.seat) {
          territory.in_contact[from.seat] = true;
          if (owner != Territory::nobody) territory.in_contact[owner] = true;
          if (arrival == move) owner = Territory::nobody;
        }
      }
    }
    std::erase_if(
        next, [&](const Claim& claim) { return territory.owners[board.index_of(claim.cell)] != claim.seat; });
    for (const Claim& claim : next) ++territory.cell_counts[claim.seat];
  }
  return territory;
}

std::optional<int> shut_in_turn(const Replay& replay, const Loss& loss) {
  const auto shut_after = [&](int turn) {
    return is_shut_in(game_after(replay, turn).board(), replay.rules.preset, loss.seat);
  };
  int shut = loss.turn - 1;
  if (is_fault(loss.cause) || !shut_after(shut)) return std::nullopt;
  // Step back in growing strides to a turn on which it was free, then halve the gap.
  int stride = 1;
  for (; shut - stride > 0 && shut_after(shut - stride); stride *= 2) shut -= stride;
  for (int open = std::max(0, shut - stride); shut - open > 1;) {
    const int middle = (open + shut) / 2;
    (shut_after(middle) ? shut : open) = middle;
  }
  return shut;
}

}  // namespace palestra::nibbles
