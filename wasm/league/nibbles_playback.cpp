#include <algorithm>

#include "core/fixtures/nibbles_match.hpp"
#include "core/fixtures/nibbles_record.hpp"
#include "wasm/league/pace.hpp"
#include "wasm/league/playback.hpp"
#include "wasm/nibbles/board_view.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

class NibblesPlayback : public Playback {
 public:
  NibblesPlayback(std::vector<nibbles::Replay> games, std::vector<Look> looks)
      : games_(std::move(games)), looks_(std::move(looks)), game_(games_.at(0).rules, games_.at(0).starts) {
    const int count = static_cast<int>(looks_.size());
    for (int index = 0; index < static_cast<int>(games_.size()); ++index) {
      const nibbles::Game end = game_after(games_[index], games_[index].result.turns);
      Part part{ui::tr("league.game-of", {{"game", index + 1}, {"count", games_.size()}}),
                describe_loss(end.losses().back(), seated(index)), std::vector<double>(count)};
      const std::vector<double> scores = fixtures::game_scores(end);
      for (int seat = 0; seat < count; ++seat)
        part.scores[fixtures::player_in_seat(index, seat, count)] = scores[seat];
      parts_.push_back(std::move(part));
    }
  }

  void advance(double seconds) override {
    seconds_ += seconds;
    const std::vector<nibbles::Turn>& turns = games_[index_].turns;
    const double due = (seconds_ - pace::game_start_seconds) * pace();
    while (!game_.over() && game_.turns_played() < due)
      nibbles::play_recorded(game_, turns[game_.turns_played()]);
    if (held_long_enough() && !is_last()) go_to(index_ + 1);
  }

  void draw(ui::Rect area) override { draw_board(area, game_, seated(index_)); }
  bool over() const override { return is_last() && held_long_enough(); }
  int part() const override { return index_; }
  bool part_is_over() const override { return game_.over(); }
  std::string moment() const override { return ui::tr("league.turn", {{"turn", game_.turns_played()}}); }
  void open_in_viewer() const override { browser::publish("nibbles:open", {to_json(games_[index_])}); }

  void go_to(int part) override {
    index_ = part;
    seconds_ = 0;
    game_ = nibbles::Game(games_[part].rules, games_[part].starts);
  }

 private:
  double turn_count() const { return static_cast<double>(games_[index_].turns.size()); }
  double pace() const { return std::max(pace::turns_a_second, turn_count() / pace::longest_game_seconds); }
  bool is_last() const { return index_ + 1 == static_cast<int>(games_.size()); }
  bool held_long_enough() const {
    return seconds_ > pace::game_start_seconds + turn_count() / pace() + pace::game_end_seconds;
  }

  std::vector<Look> seated(int game) const {
    const int count = static_cast<int>(looks_.size());
    std::vector<Look> looks(count);
    for (int seat = 0; seat < count; ++seat)
      looks[seat] = looks_[fixtures::player_in_seat(game, seat, count)];
    return looks;
  }

  std::vector<nibbles::Replay> games_;
  std::vector<Look> looks_;
  nibbles::Game game_;
  int index_ = 0;
  double seconds_ = 0;
};

}  // namespace

std::unique_ptr<Playback> make_nibbles_playback(const Contest& contest, const league::Match& match,
                                                std::vector<Look> looks) {
  const Json record = contest.stored().record_of(match);
  const nibbles::Rules rules = fixtures::read_nibbles_rules(contest.league().settings().rules.view()).game;
  return std::make_unique<NibblesPlayback>(
      fixtures::unpack_games(record.view(), rules, fixtures::players_of(contest.league(), match.seats)),
      std::move(looks));
}

}  // namespace palestra::page
