#include <algorithm>

#include "core/fixtures/nibbles_match.hpp"
#include "core/fixtures/nibbles_record.hpp"
#include "wasm/games/show_pace.hpp"
#include "wasm/nibbles/board_view.hpp"
#include "wasm/nibbles/nibbles_screen.hpp"
#include "wasm/nibbles/timeline.hpp"
#include "wasm/players/settings.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/layout.hpp"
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

class NibblesView : public GameView {
 public:
  std::string_view name() const override { return "nibbles"; }
  std::unique_ptr<Screen> make_screen() override { return make_nibbles_screen(); }
  Roster* roster() override { return &page::roster(); }
  int offers_revision() override { return roster()->revision(); }

  std::vector<Offer> offers() override {
    std::vector<Offer> offers;
    for (const Roster::Entry& entry : roster()->entries()) {
      // A built-in with no name of its own is offered below.
      const bool plain = entry.endpoint.url() == nullptr && entry.endpoint.name.empty();
      if (plain || std::holds_alternative<nibbles::Person>(entry.endpoint.driver)) continue;
      offers.push_back({std::to_string(offers.size()) + to_text(entry.endpoint.driver),
                        fixtures::to_entrant(entry.endpoint)});
    }
    for (std::size_t index = 0; index < nibbles::builtin_names.size(); ++index) {
      const league::Entrant builtin = fixtures::to_entrant({static_cast<nibbles::Builtin>(index)});
      offers.push_back({builtin.url, builtin, true});
    }
    return offers;
  }

  int draw_rules(Json& json) const override {
    fixtures::NibblesRules rules;
    if (!json.view().is_null()) rules = fixtures::read_nibbles_rules(json.view());
    ui::setting(ui::tr("league.games"));
    ui::integer_field("league.games", rules.games, 1, fixtures::max_games_a_match);
    draw_nibbles_rules(rules.game);
    ui::setting(ui::tr("settings.timeout"));
    ui::integer_field("settings.timeout", rules.timeout_ms, 1, nibbles::max_timeout_ms);
    json = to_json(rules);
    return nibbles::seats_on(rules.game);
  }

  double thinking_ms(const league::Entrant& entrant) const override {
    const nibbles::Driver driver = nibbles::parse_driver(entrant.url);
    const auto* const builtin = std::get_if<nibbles::Builtin>(&driver);
    if (builtin == nullptr || *builtin < nibbles::Builtin::champion_easy) return 0;
    return *builtin == nibbles::Builtin::champion_easy ? 1
           : *builtin == nibbles::Builtin::champion    ? 10
                                                       : 100;
  }

  MatchTime match_time(JsonView json, int seats, double move_ms) const override {
    const fixtures::NibblesRules rules = fixtures::read_nibbles_rules(json);
    // A game lasts about until a tenth of the board is covered.
    const double growth = rules.game.preset == nibbles::Preset::classic ? 0.2 : 0.9;
    const double turns = rules.game.width * rules.game.height * 0.1 / growth / seats;
    const int games = (rules.games + seats - 1) / seats * seats;
    const double game_seconds = pace::game_start_seconds + pace::game_end_seconds +
                                std::min(pace::longest_game_seconds, turns / pace::turns_a_second);
    return {games * turns * (0.05 + seats * move_ms) / 1000, games * game_seconds};
  }

  std::unique_ptr<Playback> make_playback(const league::League& league, const league::Match& match,
                                          Json record, std::vector<Look> looks) const override {
    const nibbles::Rules rules = fixtures::read_nibbles_rules(league.settings().rules.view()).game;
    return std::make_unique<NibblesPlayback>(
        fixtures::unpack_games(record.view(), rules, fixtures::players_of(league, match.seats)),
        std::move(looks));
  }
};

}  // namespace

std::unique_ptr<GameView> make_nibbles_view() {
  return std::make_unique<NibblesView>();
}

}  // namespace palestra::page
