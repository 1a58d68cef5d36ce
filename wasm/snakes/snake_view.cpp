#include "wasm/snakes/snake_view.hpp"

#include <algorithm>

#include "core/games/entrants.hpp"
#include "core/games/series.hpp"
#include "wasm/games/show_pace.hpp"
#include "wasm/ui/mirror.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

class SnakePlayback : public Playback {
 public:
  SnakePlayback(const SnakeView& view, const std::vector<games::Story>& stories,
                const std::vector<Look>& looks)
      : game_(view.name()) {
    const int count = static_cast<int>(looks.size());
    for (const games::Story& story : stories) {
      const int index = static_cast<int>(games_.size());
      Timeline& game = *games_.emplace_back(view.open_timeline(story.replay.view()));
      std::vector<double> scores(count);
      for (int seat = 0; seat < count; ++seat) {
        game.given_looks.push_back(looks[games::player_in_seat(index, seat, count)]);
        scores[games::player_in_seat(index, seat, count)] = game.scores()[seat];
      }
      parts_.push_back({ui::tr("league.game-of", {{"game", index + 1}, {"count", stories.size()}}),
                        game.losses().empty() ? game.result() : game.losses().back().text, scores});
    }
    games_.front()->view(0);
  }

  void advance(double seconds) override {
    seconds_ += seconds;
    const double due = std::ceil((seconds_ - pace::game_start_seconds) * pace());
    game().view(static_cast<int>(std::clamp<double>(due, 0, game().turn_count())));
    if (held_long_enough() && !is_last()) go_to(index_ + 1);
  }

  void draw(ui::Rect area) override {
    const BoardFrame frame = game().frame(area);
    draw_board_floor(frame);
    ui::note_picture(frame.box, [&] { return describe_board(frame, &game()); });
    game().draw(frame, true);
  }

  bool over() const override { return is_last() && held_long_enough(); }
  int part() const override { return index_; }
  bool part_is_over() const override { return !game().looking_back(); }
  std::string moment() const override { return ui::tr("league.turn", {{"turn", game().turn_in_view()}}); }
  void open_in_viewer() const override { browser::publish(game_ + ":open", {game().replay()}); }

  void go_to(int part) override {
    index_ = part;
    seconds_ = 0;
    game().view(0);
  }

 private:
  Timeline& game() const { return *games_[index_]; }
  double pace() const {
    return std::max(pace::turns_a_second, game().turn_count() / pace::longest_game_seconds);
  }
  bool is_last() const { return index_ + 1 == std::ssize(games_); }
  bool held_long_enough() const {
    return seconds_ > pace::game_start_seconds + game().turn_count() / pace() + pace::game_end_seconds;
  }

  std::string game_;
  std::vector<std::unique_ptr<Timeline>> games_;
  int index_ = 0;
  double seconds_ = 0;
};

}  // namespace

Roster* SnakeView::roster() {
  return roster_ ? &*roster_ : &roster_.emplace(game(), persons_, players_file_);
}

std::vector<Offer> SnakeView::offers() {
  std::vector<Offer> offers;
  for (const auto& [id, endpoint, playing] : roster()->entries()) {
    // A built-in with no name of its own is offered below.
    const bool plain = endpoint.url.starts_with(net::builtin_prefix) && endpoint.name.empty();
    if (!plain && !endpoint.url.starts_with(net::person_prefix))
      offers.push_back({id, games::to_entrant(endpoint)});
  }
  for (const std::string& player : roster()->local_players()) {
    if (player.starts_with(net::builtin_prefix))
      offers.push_back({player, games::to_entrant({player}), true});
  }
  return offers;
}

MatchTime SnakeView::match_time(JsonView rules, int seats, double move_ms) const {
  const double turns = usual_turns(rules, seats);
  const int games = (rules["games"].integer() + seats - 1) / seats * seats;
  const double game_seconds = pace::game_start_seconds + pace::game_end_seconds +
                              std::min(pace::longest_game_seconds, turns / pace::turns_a_second);
  return {games * turns * (0.05 + seats * move_ms) / 1000, games * game_seconds};
}

std::unique_ptr<Playback> SnakeView::make_playback(const games::Setup& setup, Json record,
                                                   std::vector<Look> looks) const {
  return std::make_unique<SnakePlayback>(
      *this, games::retell_match(game(), setup, record.view(), {.replay = true}), looks);
}

}  // namespace palestra::page
