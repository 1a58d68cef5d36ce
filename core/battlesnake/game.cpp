#include "core/battlesnake/game.hpp"

#include "core/battlesnake/starts.hpp"

namespace palestra::battlesnake {
namespace {

const Rules& checked_rules(const Rules& rules, int snake_count) {
  check_playable(rules, snake_count);
  return rules;
}

}  // namespace

Game::Game(const Rules& rules, int snake_count, Seed seed)
    : rules_(checked_rules(rules, snake_count)),
      random_(seed),
      side_random_(random_.next()),
      board_(deal_board(rules, snake_count, random_)) {}

void Game::play(const Moves& moves) {
  board_.play(moves);
  old_food_count_ = board_.food().size();
  if (rules_.map != Map::empty) drop_new_food();
  hazards_changed_ = false;
  if (rules_.shrinks() && rules_.shrink_every > 0 && board_.turn() % rules_.shrink_every == 0) shrink();
}

void Game::drop_new_food() {
  int wanted = rules_.minimum_food - static_cast<int>(board_.food().size());
  // The official runner's chance is one short of its setting, and bots are tuned to that.
  if (wanted <= 0) wanted = random_.below(100) < rules_.food_spawn_chance - 1 ? 1 : 0;
  while (wanted > 0 && drop_food(board_, random_)) --wanted;
}

void Game::shrink() {
  if (static_cast<int>(outside_.size()) == board_.area()) return;
  ++margins_[side_random_.below(4)];
  const auto [top, right, bottom, left] = margins_;
  outside_.clear();
  for (int x = 0; x < board_.width(); ++x) {
    for (int y = 0; y < board_.height(); ++y) {
      if (x < left || x >= board_.width() - right || y < bottom || y >= board_.height() - top) {
        outside_.emplace_back(x, y);
      }
    }
  }
  board_.set_hazards(outside_);
  hazards_changed_ = true;
}

}  // namespace palestra::battlesnake
