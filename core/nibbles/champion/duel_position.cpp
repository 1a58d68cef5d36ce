#include "core/nibbles/champion/duel_position.hpp"

#include <algorithm>

#include "core/nibbles/champion/chambers.hpp"

namespace palestra::nibbles::champion {

DuelPosition::DuelPosition(const Board& board, int seat, Preset preset, Vectors vectors)
    : preset_(preset),
      turn_(board.turn()),
      width_(board.width()),
      height_(board.height()),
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
  // By preset. These make a unit of work take as long here as it does in `search`.
  constexpr std::array twelfths{14, 20, 15};
  work += (std::max(width_, height_) <= 16 ? 12 + outlook.moves / 2 : 16 + outlook.moves * 5 / 8) *
          twelfths[static_cast<int>(preset_)] / 12;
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
    features[Feature::choked_cells] = moves_left(features) - known.moves;
  }
  return outlook;
}

Scene DuelPosition::scene() const {
  Scene scene{width_, height_, static_cast<int>(paths_[0].size() - tail_), {head(0), head(1)}};
  for (const int snake : {0, 1}) {
    for (const int step : spot_steps) scene.openings[snake] += can_enter(snake, head(snake) + step) ? 1 : 0;
  }
  scene.turns_per_release = growth_step / (preset_ == Preset::classic ? growth_step - 1.0F : 1.0F);
  return scene;
}

}  // namespace palestra::nibbles::champion
