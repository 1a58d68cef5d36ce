#include "wasm/battlesnake/battlesnake_timeline.hpp"

#include <set>

#include <fmt/core.h>

#include "core/battlesnake/builtins.hpp"
#include "core/battlesnake/outcome.hpp"
#include "core/battlesnake/protocol.hpp"
#include "core/battlesnake/territory.hpp"
#include "core/common/text.hpp"
#include "core/games/series.hpp"
#include "wasm/battlesnake/board_drawing.hpp"
#include "wasm/players/bot_state.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

Timeline::Answer answer_of(battlesnake::Move move) {
  return {name_of(move), heading_of(move)};
}

/// Bots that began as one starter all ask for its colour. Only the first gets it, and nobody the protocol's
/// grey.
std::vector<league::Entrant> players_of(const battlesnake::Replay& replay) {
  std::set<std::string> taken{std::string(battlesnake::default_color)};
  std::vector<league::Entrant> players;
  for (const battlesnake::Player& player : replay.players) {
    const bool is_new = taken.insert(lower_case(player.looks.color)).second;
    players.push_back({.name = player.name, .url = player.url, .color = is_new ? player.looks.color : ""});
  }
  return players;
}

class BattlesnakeTimeline : public Timeline {
 public:
  explicit BattlesnakeTimeline(battlesnake::Replay replay)
      : Timeline(players_of(replay), replay.seed), replay_(std::move(replay)), latest_(last_board(replay_)) {}

  void append(JsonView turn) override {
    play_recorded(latest_, replay_.turns.emplace_back(read_turn(turn, replay_)));
    replay_.result.reset();
  }

  Json replay() const override { return to_json(replay_); }
  int turn_count() const override { return latest_.turn(); }
  bool over() const override { return latest_.over(); }
  Json inspected_state() const override {
    return Json::object({{"outcome", outcome_json(replay_, latest_)}, {"hash", hash_of(replay_)}});
  }

  std::vector<double> scores() const override {
    std::vector<int> places(latest_.snake_count());
    for (int seat = 0; seat < latest_.snake_count(); ++seat) places[seat] = latest_.place_of(seat);
    return games::scores_of_places(places);
  }

  std::vector<Loss> losses() const override {
    std::vector<Loss> losses;
    for (const int seat : seats_out(latest_)) {
      std::string text =
          ui::tr(describe_exit(replay_, latest_, seat, [this](int each) { return looks()[each].name; }));
      // The screen's lines have no full stop.
      text.pop_back();
      losses.push_back({seat, latest_.snake(seat).exit.turn, std::move(text)});
    }
    return losses;
  }

  std::string result() const override {
    if (const std::optional<int> winner = latest_.winner())
      return ui::tr("result.winner", {{"name", looks()[*winner].name}});
    if (latest_.snake_count() > 1) return ui::tr("result.draw");
    return ui::tr("result.lasted", {{"name", looks()[0].name}, {"turns", turn_count()}});
  }

  std::string rules_in_words() const override {
    const battlesnake::Rules& rules = replay_.rules;
    const std::string map =
        rules.foreign_map.empty() ? ui::tr("rules.map.", rules.map_name()) : printable(rules.foreign_map);
    return fmt::format("{} · {} × {} · {}: {}", ui::tr("rules.mode.", name_of(rules.mode)), rules.width,
                       rules.height, ui::tr("rules.map"), map);
  }

  Answer answer(int turn, int seat) const override {
    const battlesnake::Turn& played = replay_.turns[turn];
    const std::optional<battlesnake::Move> move = played.moves[seat];
    Answer answer = move ? answer_of(*move) : Answer{};
    answer.latency_ms = played.latency_ms[seat];
    if (const battlesnake::Fault* const fault = played.fault_of(seat)) {
      answer.fault = name_of(fault->kind);
      answer.detail = fault->detail;
    }
    if (replay_.doubt_of(seat) && turn + 1 == latest_.snake(seat).exit.turn)
      answer.detail = ui::tr("why.likeliest");
    return answer;
  }

  void view(int turn) override {
    if (turn >= turn_count()) return earlier_.reset();
    if (!earlier_ || earlier_->turn() > turn) earlier_ = board_after(replay_, turn);
    while (earlier_->turn() < turn) play_recorded(*earlier_, replay_.turns[earlier_->turn()]);
  }

  int turn_in_view() const override { return board().turn(); }
  bool is_alive(int seat) const override { return board().snake(seat).alive; }

  std::string describe_snake(int seat) const override {
    const battlesnake::Snake& snake = board().snake(seat);
    if (!snake.alive) return ui::tr("game.out");
    return ui::tr("game.health", {{"count", snake.health}}) + " · " +
           ui::tr("game.length", {{"count", snake.length}});
  }

  Request request(int seat, const league::Entrant& player) const override {
    std::optional<net::Url> url = bot_url(player);
    if (url) url = battlesnake::routes_of(*url)[static_cast<int>(battlesnake::Route::move)];
    return {url, recorded_request(replay_, board(), seat)};
  }

  Answer judge(const net::Reply& reply, int /*seat*/) const override {
    const battlesnake::Answer judged = battlesnake::judge_move(reply);
    if (judged.fault) return {.fault = name_of(judged.fault->kind), .detail = judged.fault->detail};
    Answer answer = answer_of(judged.move.value_or(battlesnake::Move::up));
    answer.latency_ms = judged.latency_ms;
    return answer;
  }

  Answer champions_move(int seat) const override {
    return answer_of(choose_move(battlesnake::Builtin::champion, board(), seat, {replay_.seed.value_or(0)}));
  }

  std::vector<int> territory() const override {
    const battlesnake::Territory territory(board());
    std::vector<int> owners;
    for (int y = board().height() - 1; y >= 0; --y) {
      for (int x = 0; x < board().width(); ++x) owners.push_back(territory.owner(board().index_of({x, y})));
    }
    return owners;
  }

  BoardFrame frame(ui::Rect area) const override { return {area, board().width(), board().height()}; }
  ImVec2 head_of(const BoardFrame& frame, int seat) const override {
    return center_of(frame, board().snake(seat).head);
  }

  void draw(const BoardFrame& frame, bool name_tags) const override {
    const int turn = turn_in_view();
    draw_position(frame, board(), turn > 0 ? &replay_.turns[turn - 1] : nullptr, looks(), name_tags);
  }

 private:
  const battlesnake::Board& board() const { return earlier_ ? *earlier_ : latest_; }

  std::optional<int> find_shut_in_turn(int seat) const override {
    return battlesnake::shut_in_turn(replay_, seat, latest_.snake(seat).exit);
  }

  battlesnake::Replay replay_;
  battlesnake::Board latest_;
  std::optional<battlesnake::Board> earlier_;
};

}  // namespace

std::unique_ptr<Timeline> make_battlesnake_timeline(battlesnake::Replay replay) {
  return std::make_unique<BattlesnakeTimeline>(std::move(replay));
}

}  // namespace palestra::page
