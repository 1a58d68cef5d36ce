#include "core/nibbles/champion/duel_position.hpp"

#include <algorithm>

#include "core/nibbles/champion/chambers.hpp"

namespace palestra::nibbles::champion {

DuelPosition::DuelPosition(const Board& board, int seat, Preset preset, Vectors vectors)
    : preset_(preset),
      turn_(board.turn()),
      is_small_(std::max(board.width(), board.height()) <= 16),
      ground_(make_ground(board.width(), board.height(), preset, vectors)) {
  for (int x = 0; x < board.width(); ++x) {
    for (int y = 0; y < board.height(); ++y) {
      if (board.is_free({x, y})) flip(spot_at(x, y));
    }
  }
  for (int each = 0; each < board.snake_count(); ++each) {
    const Snake& snake = board.snake(each);
    if (!snake.alive) continue;
    std::vector<Spot>& path = paths_[each == seat ? 0 : 1];
    const Cell back = neighbour(snake.head, opposite(snake.direction));
    path.push_back(spot_at(back.x, back.y));
    for (const Cell cell : board.body(each)) path.push_back(spot_at(cell.x, cell.y));
  }
}

Outlook DuelPosition::survey(int& work) {
  Outlook outlook =
      ground_->survey({std::span(paths_[0]).subspan(tail_), std::span(paths_[1]).subspan(tail_)}, turn_);
  work += (is_small_ ? 6 + outlook.moves / 2 : 10 + outlook.moves * 5 / 8) *
          (preset_ == Preset::lagash ? 4 : 3) / 3;
  // Short snakes open their choke points again.
  if (outlook.contact || preset_ == Preset::classic) return outlook;
  for (const int snake : {0, 1}) {
    // Where the snakes are apart, each of one's positions comes up again for each of the other's.
    Features& features = outlook.features[snake];
    const std::uint64_t key = scramble(ground_->region_key(snake) + head(snake));
    Filling& known = fillings_[key % fillings_.size()];
    work += 1;
    if (known.key != key) {
      work += features[Feature::cells] * 3 / 4 + 20;
      known = {key, fillable_cells(ground_->region(snake), head(snake))};
    }
    features[Feature::choked_cells] =
        features[Feature::cells] - 1 - features[Feature::colour_surplus] - known.moves;
  }
  return outlook;
}

}  // namespace palestra::nibbles::champion
