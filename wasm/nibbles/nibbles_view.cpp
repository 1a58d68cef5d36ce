#include "wasm/nibbles/nibbles_view.hpp"

#include <algorithm>

#include "core/games/nibbles.hpp"
#include "core/nibbles/steering.hpp"
#include "wasm/nibbles/nibbles_timeline.hpp"
#include "wasm/snakes/snake_view.hpp"

namespace palestra::page {
namespace {

class LiveNibbles : public LiveGame {
 public:
  LiveNibbles(const games::Setup& setup, std::vector<nibbles::Endpoint> players)
      : game_(nibbles::read_rules(setup.rules.view()), std::move(players), setup.seed,
              setup.rules.view()["timeout_ms"].integer(0),
              [this](nibbles::Person person, nibbles::Direction facing) {
                return steering_[static_cast<int>(person)].next(facing);
              }) {}

  net::Task& task() override { return game_; }
  Json opening() const override {
    return to_json(nibbles::Replay{replay().rules, replay().seed, replay().players, replay().starts});
  }
  Json turn(int index) const override { return to_json(replay().turns[index], replay()); }
  int turn_count() const override { return static_cast<int>(replay().turns.size()); }
  void set_timeout(int timeout_ms) override { game_.set_timeout(timeout_ms); }

  Standing standing(int seat) const override {
    const nibbles::Game& game = game_.referee().game();
    return game.loss_of(seat) == nullptr ? Standing::won
           : game.place(seat) == 1       ? Standing::drawn
                                         : Standing::lost;
  }

  void steer(int person, int quarter_turns, bool relative) override {
    relative ? steering_.at(person).turn(quarter_turns == 1)
             : steering_.at(person).point(nibbles::directions.at(quarter_turns));
  }

 private:
  const nibbles::Replay& replay() const { return game_.referee().replay(); }

  std::array<nibbles::Steering, nibbles::person_names.size()> steering_;
  games::NibblesGame game_;
};

class NibblesView : public SnakeView {
 public:
  NibblesView() : SnakeView(games::nibbles_game(), nibbles::person_names, "endpoints.json") {}

  std::string_view api_page() const override { return "api.html"; }

  std::unique_ptr<LiveGame> start_live_game(const games::Setup& setup) const override {
    std::vector<nibbles::Endpoint> players(setup.players.size());
    std::transform(setup.players.begin(), setup.players.end(), players.begin(), games::to_endpoint);
    return std::make_unique<LiveNibbles>(setup, std::move(players));
  }

  std::unique_ptr<Timeline> open_timeline(JsonView replay) const override {
    return make_nibbles_timeline(nibbles::read_replay(replay));
  }

  /// A game lasts about until a tenth of the board is covered.
  double usual_turns(JsonView json, int seats) const override {
    const nibbles::Rules rules = nibbles::read_rules(json);
    return rules.width * rules.height * 0.1 / (rules.preset == nibbles::Preset::classic ? 0.2 : 0.9) / seats;
  }

  double thinking_ms(const league::Entrant& entrant) const override {
    return entrant.url == "builtin:champion-easy"   ? 1
           : entrant.url == "builtin:champion"      ? 10
           : entrant.url == "builtin:champion-1"    ? 10
           : entrant.url == "builtin:champion-hard" ? 100
                                                    : 0;
  }
};

}  // namespace

std::unique_ptr<GameView> make_nibbles_view() {
  return std::make_unique<NibblesView>();
}

}  // namespace palestra::page
