#include "core/nibbles/champion/position.hpp"

#include <algorithm>
#include <cstdlib>

namespace palestra::nibbles::champion {
namespace {

struct Window {
  Window(const Board& board, Cell center)
      : width(std::min(board.width(), window_side)),
        height(std::min(board.height(), window_side)),
        corner{std::clamp(center.x - width / 2, 0, board.width() - width),
               std::clamp(center.y - height / 2, 0, board.height() - height)} {}

  Spot spot_of(Cell cell) const {
    const int x = cell.x - corner.x;
    const int y = cell.y - corner.y;
    return x >= 0 && x < width && y >= 0 && y < height ? spot_at(x, y) : nowhere;
  }

  int width;
  int height;
  Cell corner;
};

std::vector<int> seats_by_distance(const Board& board, int seat, const Window& window) {
  const Cell from = board.snake(seat).head;
  std::vector<std::array<int, 3>> ranked;
  for (int other = 0; other < board.snake_count(); ++other) {
    const Snake& snake = board.snake(other);
    if (!snake.alive) continue;
    ranked.push_back({window.spot_of(snake.head) == nowhere ? 1 : 0,
                      std::abs(snake.head.x - from.x) + std::abs(snake.head.y - from.y), other});
  }
  std::sort(ranked.begin(), ranked.end());
  std::vector<int> seats;
  seats.reserve(ranked.size());
  for (const auto& entry : ranked) seats.push_back(entry.back());
  return seats;
}

}  // namespace

Position::Position(const Board& board, int seat, Preset preset, const TerrainMaker& make_terrain)
    : preset_(preset), turn_(board.turn()), free_(spot_count) {
  const Window window(board, board.snake(seat).head);
  terrain_ = make_terrain(window.width, window.height);
  for (int x = 0; x < window.width; ++x) {
    for (int y = 0; y < window.height; ++y) {
      if (board.is_free({window.corner.x + x, window.corner.y + y})) set_free(spot_at(x, y), true);
    }
  }
  for (const int each : seats_by_distance(board, seat, window)) {
    const Snake& snake = board.snake(each);
    Path& path = paths_.emplace_back();
    path.spots.push_back(window.spot_of(neighbour(snake.head, opposite(snake.direction))));
    for (const Cell cell : board.body(each)) path.spots.push_back(window.spot_of(cell));
    if (each != seat && path.spots.back() != nowhere) ++rival_count_;
  }
}

void Position::set_free(Spot spot, bool free) {
  if (spot == nowhere) return;
  free_[spot] = free ? 1 : 0;
  terrain_->set_free(spot, free);
}

bool Position::is_being_vacated(Spot spot) const {
  return !grows_on(preset_, turn_) && std::any_of(paths_.begin() + 1, paths_.end(), [spot](const Path& path) {
    return path.tail_spot() == spot;
  });
}

void Position::advance(int snake, Spot to) {
  paths_[snake].spots.push_back(to);
  set_free(to, false);
}

void Position::retreat(int snake) {
  set_free(head(snake), true);
  paths_[snake].spots.pop_back();
}

void Position::end_turn() {
  if (grows_on(preset_, turn_++)) return;
  for (Path& path : paths_) {
    set_free(path.tail_spot(), true);
    ++path.tail;
  }
}

void Position::undo_turn() {
  if (grows_on(preset_, --turn_)) return;
  for (Path& path : paths_) {
    --path.tail;
    set_free(path.tail_spot(), false);
  }
}

Survey Position::survey(int horizon) {
  rival_heads_.clear();
  for (int rival = 1; rival <= rival_count_; ++rival) rival_heads_.push_back(head(rival));
  releases_.clear();
  std::size_t dropped = 0;
  for (int move = 1; move < horizon && preset_ != Preset::tron; ++move) {
    if (grows_on(preset_, turn_ + move - 1)) continue;
    for (const Path& path : paths_) {
      if (const Spot spot = path.tail_spot(dropped); spot != nowhere) releases_.push_back({move + 1, spot});
    }
    ++dropped;
  }
  return terrain_->survey(head(0), rival_heads_, releases_);
}

}  // namespace palestra::nibbles::champion
