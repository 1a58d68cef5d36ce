#include "wasm/battlesnake/battlesnake_view.hpp"

#include <algorithm>

#include "core/common/text.hpp"
#include "core/games/battlesnake.hpp"
#include "core/nibbles/endpoints.hpp"
#include "core/nibbles/steering.hpp"
#include "wasm/battlesnake/battlesnake_timeline.hpp"
#include "wasm/snakes/snake_view.hpp"

namespace palestra::page {
namespace {

class LiveBattlesnake : public LiveGame {
 public:
  explicit LiveBattlesnake(const games::Setup& setup)
      : game_(setup,
              {.steer = [this](int seat, battlesnake::Move last) { return steered_move(seat, last); }}) {}

  net::Task& task() override { return game_; }
  Json opening() const override {
    battlesnake::Replay start = replay();
    start.turns.clear();
    return to_json(start);
  }
  Json turn(int index) const override { return to_json(replay().turns[index], replay()); }
  int turn_count() const override { return static_cast<int>(replay().turns.size()); }
  void set_timeout(int timeout_ms) override { game_.set_timeout(timeout_ms); }

  Standing standing(int seat) const override {
    const battlesnake::Board& board = game_.referee().board();
    if (board.winner() == seat) return Standing::won;
    return board.snake_count() > 1 && board.place_of(seat) == 1 ? Standing::drawn : Standing::lost;
  }

  void steer(int person, int quarter_turns, bool relative) override {
    relative ? steering_.at(person).turn(quarter_turns == 1)
             : steering_.at(person).point(nibbles::directions.at(quarter_turns));
  }

 private:
  const battlesnake::Replay& replay() const { return game_.referee().replay(); }

  /// People steer as in Nibbles. Both games list their moves clockwise from the top of the screen.
  battlesnake::Move steered_move(int seat, battlesnake::Move last) {
    const int person =
        choose_name(replay().players[seat].url.substr(net::person_prefix.size()), nibbles::person_names);
    const nibbles::Direction way = steering_[person].next(nibbles::directions[static_cast<int>(last)]);
    return battlesnake::all_moves[static_cast<int>(way)];
  }

  std::array<nibbles::Steering, nibbles::person_names.size()> steering_;
  games::BattlesnakeGame game_;
};

class BattlesnakeView : public SnakeView {
 public:
  BattlesnakeView() : SnakeView(games::battlesnake_game(), nibbles::person_names, "") {}

  std::string_view api_page() const override { return "https://docs.battlesnake.com/api"; }

  std::unique_ptr<LiveGame> start_live_game(const games::Setup& setup) const override {
    return std::make_unique<LiveBattlesnake>(setup);
  }

  std::unique_ptr<Timeline> open_timeline(JsonView replay) const override {
    return make_battlesnake_timeline(battlesnake::read_replay(replay));
  }

  /// Snakes that always grow soon fill the board. Others last about a turn for each cell.
  double usual_turns(JsonView json, int seats) const override {
    const battlesnake::Rules rules = battlesnake::read_rules(json);
    return rules.width * rules.height * (rules.constricts() ? 0.7 / seats : 1);
  }

  double thinking_ms(const league::Entrant& entrant) const override {
    return entrant.url.starts_with("builtin:champion") ? 10 : 0;
  }
};

}  // namespace

std::unique_ptr<GameView> make_battlesnake_view() {
  return std::make_unique<BattlesnakeView>();
}

}  // namespace palestra::page
